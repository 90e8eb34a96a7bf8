#pragma once

#include <array>
#include <vector>

#include "engine/core/result.hpp"
#include "engine/draw/shapes.hpp"

namespace engine {

/// Any polygon that does not cross itself. It is cut up once, so that filling it allocates nothing.
class ConcaveShape {
 public:
  /// The corners may run either way round. Fails where they are fewer than three, or the edges cross.
  static Result<ConcaveShape> of(std::vector<Vec2> corners);

  /// `place` takes a point of the shape to pixels. It may move, turn, scale and mirror.
  template <class Place>
  void fill(DrawList& list, Colour colour, Place place) const {
    for (const auto& [a, b, c, d] : quads_)
      quad(list, place(a), place(b), place(c), place(d), colour, colour);
  }

  /// A line round it, which also smooths the edge of the fill.
  template <class Place>
  void outline(DrawList& list, double width, Colour colour, Place place) const {
    for (std::size_t i = 0; i < corners_.size(); ++i)
      list.line(place(corners_[i]), place(corners_[(i + 1) % corners_.size()]), width, colour);
  }

 private:
  explicit ConcaveShape(std::vector<Vec2> corners);

  std::vector<Vec2> corners_;
  std::vector<std::array<Vec2, 4>> quads_;
};

}  // namespace engine
