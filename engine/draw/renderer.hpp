#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/draw/draw_list.hpp"

namespace engine {

/// Paints a draw list on a picture of `size` pixels.
class Renderer {
 public:
  virtual ~Renderer() = default;
  virtual void render(const DrawList& list, Vec2 size) = 0;
};

/// Paints nothing, and keeps the last picture for a test to read.
class NullRenderer final : public Renderer {
 public:
  void render(const DrawList& list, Vec2) override { picture_ = list; }

  const DrawList& picture() const { return picture_; }

  /// Every text in the picture, in the order drawn.
  std::vector<std::string> texts() const {
    std::vector<std::string> all;
    for (const DrawList::Text& text : picture_.texts()) all.emplace_back(picture_.characters_of(text));
    return all;
  }

  /// The texts that have a label, by that, without the spaces round them.
  std::map<std::string, std::string> labelled_texts() const {
    std::map<std::string, std::string> all;
    for (const DrawList::Text& text : picture_.texts()) {
      if (!text.style.label.empty()) all.emplace(text.style.label, trimmed(picture_.characters_of(text)));
    }
    return all;
  }

 private:
  DrawList picture_;
};

}  // namespace engine
