#pragma once

#include "engine/core/polygon.hpp"

namespace engine {

inline std::array<Vec2, 4> corners_of(const Trapezoid& shape) {
  return {shape.bottom.a, shape.bottom.b, shape.top.b, shape.top.a};
}

/// What is left of a shape that has been cut. It allocates nothing.
struct ConvexPart {
  std::array<Vec2, 8> room{};
  std::size_t count = 0;

  std::span<const Vec2> corners() const { return std::span(room).first(count); }
};

/// The part of a segment, a triangle or a convex quadrilateral that is within `frame`, whose top has the
/// greater y.
ConvexPart part_within(std::span<const Vec2> corners, const Trapezoid& frame);

}  // namespace engine
