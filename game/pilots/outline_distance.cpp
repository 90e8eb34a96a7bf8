#include "game/pilots/outline_distance.hpp"

namespace lander {

double distance_to_outlines(const engine::SegmentTree& outlines, engine::Vec2 point, double at_most) {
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
        const engine::Vec2 gap = segment.nearest_to(point) - point;
        nearest = std::min(nearest, engine::dot(gap, gap));
      });
  return std::sqrt(nearest);
}

}  // namespace lander
