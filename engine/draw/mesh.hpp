#pragma once

#include <array>

#include "engine/draw/draw_list.hpp"

// Triangles whose colour runs smoothly from corner to corner.
namespace engine {

struct Corner {
  Vec2 at{0, 0};
  Colour colour;
};

/// A sheet of triangles, whose corners are added row after row. Each row is joined to the one before it. A
/// fan is a mesh whose rows all begin at the same place.
class Mesh {
 public:
  /// `width` is the number of corners in a row, and at most 20.
  Mesh(DrawList& list, std::size_t width);

  void add(Vec2 at, Colour colour);

 private:
  DrawList& list_;
  std::size_t width_;
  std::size_t column_ = 0;
  bool in_first_row_ = true;
  std::array<Corner, 20> latest_{};  ///< In each column.
  Corner above_left_;
};

/// Fills a convex polygon. `corner_at(point)` gives the place on screen and the colour of each of its points.
template <class CornerAt>
void shade_polygon(DrawList& list, std::span<const Vec2> points, const CornerAt& corner_at) {
  if (points.size() < 3) return;
  const Corner first = corner_at(points[0]);
  Corner from = corner_at(points[1]);
  for (const Vec2 point : points.subspan(2)) {
    const Corner to = corner_at(point);
    list.triangle(first.at, from.at, to.at, first.colour, from.colour, to.colour);
    from = to;
  }
}

struct Ring {
  double radius;
  Colour colour;
};

/// A disc that shades from each ring to the next. `stretch` makes an ellipse of it.
void shade_rings(DrawList& list, Vec2 centre, int slices, std::initializer_list<Ring> rings,
                 Vec2 stretch = {1, 1});

}  // namespace engine
