#include "game/pilots/outline_distance.hpp"

namespace lander {
namespace {

using engine::Vec2;

double squared_distance(const engine::Box& box, Vec2 point) {
  const Vec2 gap{std::max({box.min.x - point.x, point.x - box.max.x, 0.0}),
                 std::max({box.min.y - point.y, point.y - box.max.y, 0.0})};
  return engine::dot(gap, gap);
}

}  // namespace

double distance_to_outlines(const engine::SegmentTree& outlines, Vec2 point, double at_most) {
  double nearest = at_most * at_most;
  int boxes_left = 120;
  outlines.search(
      [&](const engine::Box& box) {
        const double to_box = squared_distance(box, point);
        if (to_box >= nearest * 0.95) return false;
        if (--boxes_left > 0) return true;
        nearest = to_box;  // The search is over its budget, so the whole box counts as solid.
        return false;
      },
      [&](std::size_t, const engine::Segment& segment) {
        const Vec2 gap = segment.nearest_to(point) - point;
        nearest = std::min(nearest, engine::dot(gap, gap));
      });
  return std::sqrt(nearest);
}

}  // namespace lander
