#pragma once

#include "engine/data/diagnostic.hpp"
#include "engine/draw/draw_list.hpp"

namespace engine {

/// A file's diagnostics on screen, in the words and the form that a terminal gets.
class ProblemPanel {
 public:
  void show(std::span<const Diagnostic> diagnostics, std::string_view file);

  bool empty() const { return lines_.empty(); }
  bool has_errors() const { return has_errors_; }

  /// Draws as many as fit, from the top left of `area`, and returns the height that they took.
  double draw(DrawList& list, const Box& area, double text_size) const;

 private:
  std::vector<DiagnosticLine> lines_;
  bool has_errors_ = false;
};

}  // namespace engine
