#include "engine/draw/concave_shape.hpp"

#include <fmt/format.h>

#include "engine/core/polygon.hpp"

namespace engine {

ConcaveShape::ConcaveShape(std::vector<Vec2> corners) : corners_(std::move(corners)) {
  for (const auto& [bottom, top] : trapezoids_of(corners_))
    quads_.push_back({bottom.a, bottom.b, top.b, top.a});
}

Result<ConcaveShape> ConcaveShape::of(std::vector<Vec2> corners) {
  if (!std::ranges::all_of(corners, [](Vec2 p) { return std::isfinite(p.x) && std::isfinite(p.y); }))
    return Failure{"a corner of the shape is not a finite number"};
  corners = distinct_corners(std::move(corners));
  if (corners.size() < 3) return Failure{"a shape needs three different corners"};
  if (const auto edges = find_crossing(corners)) {
    const Vec2 first = corners[edges->front()];
    const Vec2 second = corners[edges->back()];
    return Failure{fmt::format("the shape's edge from [{}, {}] meets its edge from [{}, {}]", first.x,
                               first.y, second.x, second.y)};
  }
  return ConcaveShape(std::move(corners));
}

}  // namespace engine
