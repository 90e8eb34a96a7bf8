#include "engine/core/convex.hpp"

#include <cassert>
#include <utility>

namespace engine {
namespace {

/// Leaves what is to the left of `line`.
void cut_along(ConvexPart& part, const Segment& line) {
  const auto side = [&](Vec2 point) { return cross(line.b - line.a, point - line.a); };
  if (std::ranges::all_of(part.corners(), [&](Vec2 corner) { return side(corner) >= 0; })) return;
  const ConvexPart whole = std::exchange(part, {});
  const auto keep = [&](Vec2 corner) {
    if (part.count < part.room.size()) part.room[part.count++] = corner;
  };
  for (std::size_t i = 0; i < whole.count; ++i) {
    const auto [a, b] = polygon_edge(whole.corners(), i);
    if (side(a) >= 0) keep(a);
    const bool retraces = whole.count == 2 && i == 1;
    if (side(a) * side(b) < 0 && !retraces) keep(mix(a, b, side(a) / (side(a) - side(b))));
  }
}

}  // namespace

ConvexPart part_within(std::span<const Vec2> corners, const Trapezoid& frame) {
  assert(corners.size() <= 4);
  const auto& [bottom, top] = frame;
  ConvexPart part{.count = corners.size()};
  std::ranges::copy(corners, part.room.begin());
  for (const Segment& side :
       {{top.a, top.a - Vec2{0, 1}}, {top.b, top.b + Vec2{0, 1}}, bottom, {top.b, top.a}})
    cut_along(part, side);
  return part;
}

}  // namespace engine
