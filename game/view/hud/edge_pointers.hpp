#pragma once

#include "game/view/shot.hpp"

namespace lander {

/// Draws arrows with words at the edge of the stage. They keep clear of each other, of the `clearings`, and
/// of every pad that is in view.
class EdgePointers {
 public:
  using Boxes = std::array<Box, 6>;

  EdgePointers(const Canvas& canvas, const Shot& shot, const Box& stage, std::span<const Box> clearings)
      : canvas_(canvas), shot_(shot), stage_(stage), clearings_(clearings) {}

  /// Whether a box in the world is out of the picture, or behind the instruments or a replay's controls.
  bool is_hidden(const Box& target) const;
  /// Only if it is hidden. One that finds no room is left out.
  void point_at(const Box& target, std::string_view words, Colour colour);
  /// Where they have been drawn. The rest are empty.
  const Boxes& boxes() const { return taken_; }

 private:
  bool is_free(const Box& box) const;

  const Canvas& canvas_;
  const Shot& shot_;
  Box stage_;
  std::span<const Box> clearings_;
  Boxes taken_{};
  std::size_t count_ = 0;
};

/// A filled arrowhead. `way` is a direction on screen.
void draw_arrow(const Canvas& canvas, Vec2 at, Vec2 way, Colour colour);

}  // namespace lander
