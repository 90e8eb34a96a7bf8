#pragma once

#include "game/view/canvas.hpp"

// Small figures of lines, in pixels.
namespace lander {

/// Calls `visit(start, end)` for each dash. They are counted from `from`, and only those in the picture cost
/// anything.
template <class Visit>
void for_each_dash(const Canvas& canvas, Vec2 from, Vec2 to, Visit visit) {
  if (!Box::around(from, to).overlaps(canvas.picture())) return;
  const double pitch = 12 * canvas.ui_scale;
  const Vec2 way = engine::direction(to - from);
  const double middle = engine::dot(canvas.size * 0.5 - from, way);
  const double reach = engine::length(canvas.size) / 2;
  const double first = std::floor(std::max(middle - reach, 0.0) / pitch) * pitch;
  const double last = std::min(middle + reach, engine::length(to - from));
  for (int i = 0; first + i * pitch < last; ++i) {
    const double along = first + i * pitch;
    visit(from + way * along, from + way * std::min(along + pitch / 2, last));
  }
}

void draw_dashes(const Canvas& canvas, Vec2 from, Vec2 to, Colour colour);
/// Triangles, so that what is filled later hides it.
void fill_dashed_box(const Canvas& canvas, const Box& box, Colour colour);
void draw_dashed_box(const Canvas& canvas, const Box& box, Colour colour);

/// An open arrowhead with its tip at `tip`. `way` has length 1.
void draw_chevron(const Canvas& canvas, Vec2 tip, Vec2 way, double size, Colour colour);

/// Clockwise from the top, for `share` of a turn.
void draw_arc(const Canvas& canvas, Vec2 centre, double radius, double share, Colour colour);

inline Box on_screen(const Camera& camera, const Box& box) {
  return Box::around(camera.to_screen(box.min), camera.to_screen(box.max));
}

/// A direction in the world, as it points on screen.
inline Vec2 way_on_screen(Vec2 way) {
  return engine::direction(way) * Vec2{1, -1};
}

}  // namespace lander
