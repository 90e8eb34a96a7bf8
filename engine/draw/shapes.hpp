#pragma once

#include "engine/draw/draw_list.hpp"

// Shapes made of triangles alone, so that they batch with text. `ring` is the exception.
namespace engine {

/// Four corners in order. The first two have one colour and the last two another.
void quad(DrawList& list, Vec2 a, Vec2 b, Vec2 c, Vec2 d, Colour near, Colour far);

void rectangle(DrawList& list, const Box& box, Colour top, Colour bottom);
inline void rectangle(DrawList& list, const Box& box, Colour colour) {
  rectangle(list, box, colour, colour);
}

void convex_polygon(DrawList& list, std::span<const Vec2> corners, Colour colour);

/// A rectangle with smooth, round corners and a border one pixel wide.
void rounded_rectangle(DrawList& list, const Box& box, double radius, Colour fill, Colour border);

/// A disc that shades from `centre_colour` to `rim_colour`.
void disc(DrawList& list, Vec2 centre, double radius, Colour centre_colour, Colour rim_colour);

/// Light that fades to nothing at `radius`.
void glow(DrawList& list, Vec2 centre, double radius, Colour colour);

/// A soft band along a path, fading to nothing `reach` to each side. Its joints do not overlap.
void ribbon(DrawList& list, std::span<const Vec2> path, double reach, Colour colour);

/// A circle of lines.
void ring(DrawList& list, Vec2 centre, double radius, double width, Colour colour);

}  // namespace engine
