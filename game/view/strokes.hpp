#pragma once

#include "game/view/canvas.hpp"

// Small figures, in pixels.
namespace lander {

inline Box on_screen(const Camera& camera, const Box& box) {
  return Box::around(camera.to_screen(box.min), camera.to_screen(box.max));
}

/// A direction in the world, as it points on screen.
inline Vec2 way_on_screen(Vec2 way) {
  return engine::direction(way) * Vec2{1, -1};
}

// These are triangles whose edges fade over a pixel. They are as smooth as lines, but the ground can be
// painted over them without another draw call.

void soft_line(const Canvas& canvas, Vec2 from, Vec2 to, double width, Colour colour);

/// Every corner must be in sight of the middle of them all, as it is in a convex shape or a star.
void soft_polygon(const Canvas& canvas, std::span<const Vec2> corners, Colour colour);

void soft_disc(const Canvas& canvas, Vec2 centre, double radius, Colour colour);

/// An arc clockwise from the top, for `share` of a full turn.
void soft_ring(const Canvas& canvas, Vec2 centre, double radius, double width, Colour colour,
               double share = 1);

/// An open arrowhead with its tip at `tip`. `way` has length 1.
void soft_chevron(const Canvas& canvas, Vec2 tip, Vec2 way, double size, Colour colour);

/// It fades to nothing over `feather` outside the box.
void soft_box(const Canvas& canvas, const Box& box, double feather, Colour colour);

void draw_dashes(const Canvas& canvas, Vec2 from, Vec2 to, Colour colour);
void draw_dashed_box(const Canvas& canvas, const Box& box, Colour colour);
void draw_dashed_ring(const Canvas& canvas, Vec2 centre, double radius, Colour colour);

/// Lines: the same arrowhead as `soft_chevron`.
void draw_chevron(const Canvas& canvas, Vec2 tip, Vec2 way, double size, Colour colour);

/// Lines: rays that spread from a circle, for something that was won `seconds` ago.
void draw_rays(const Canvas& canvas, Vec2 centre, double radius, Colour colour, double seconds);

/// Text: what was won, which rises and fades as `life` goes from 0 to 1.
void write_winnings(const Canvas& canvas, Vec2 at, std::string_view words, const TextStyle& style,
                    double life);

}  // namespace lander
