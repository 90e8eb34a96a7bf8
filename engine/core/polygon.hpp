#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

// A polygon is its corners in either winding. Edge i runs from corner i to the next.
namespace engine {

inline Segment polygon_edge(std::span<const Vec2> corners, std::size_t index) {
  return {corners[index], corners[(index + 1) % corners.size()]};
}

/// The smallest box round one or more points.
Box bounds_of(std::span<const Vec2> points);

/// Positive where the corners run anticlockwise.
double polygon_area(std::span<const Vec2> corners);

bool polygon_contains(std::span<const Vec2> corners, Vec2 point);

/// Without any corner that equals the one before it, the last one counting as before the first.
std::vector<Vec2> distinct_corners(std::vector<Vec2> corners);

/// Two edges that cross, touch or double back, if any do. No corner may equal the next. O(n log n).
std::optional<std::array<std::size_t, 2>> find_crossing(std::span<const Vec2> corners);

/// A strip of a polygon between two vertical lines. Both segments run left to right.
struct Trapezoid {
  Segment bottom;
  Segment top;
};

/// Cuts a polygon that does not cross itself into pieces that fill it exactly. O(n log n).
std::vector<Trapezoid> trapezoids_of(std::span<const Vec2> corners);

}  // namespace engine
