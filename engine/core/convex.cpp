#include "engine/core/convex.hpp"

namespace engine {
namespace {

ConvexPart part_left_of(std::span<const Vec2> corners, const Segment& line) {
  const auto side = [&](Vec2 point) { return cross(line.b - line.a, point - line.a); };
  ConvexPart part;
  const auto keep = [&](Vec2 corner) {
    if (part.count < part.room.size()) part.room[part.count++] = corner;
  };
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const auto [a, b] = polygon_edge(corners, i);
    if (side(a) >= 0) keep(a);
    const bool retraces = corners.size() == 2 && i == 1;
    if (side(a) * side(b) < 0 && !retraces) keep(mix(a, b, side(a) / (side(a) - side(b))));
  }
  return part;
}

}  // namespace

ConvexPart part_within(std::span<const Vec2> corners, const Trapezoid& frame) {
  const auto& [bottom, top] = frame;
  ConvexPart part = part_left_of(corners, {top.a, top.a - Vec2{0, 1}});
  for (const Segment& side : {Segment{top.b, top.b + Vec2{0, 1}}, bottom, Segment{top.b, top.a}})
    part = part_left_of(part.corners(), side);
  return part;
}

}  // namespace engine
