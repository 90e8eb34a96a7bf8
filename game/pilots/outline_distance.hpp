#pragma once

#include "engine/core/segment_tree.hpp"

namespace lander {

/// 0 within the box.
inline double squared_distance(const engine::Box& box, engine::Vec2 point) {
  const engine::Vec2 gap{std::min(std::max(point.x, box.min.x), box.max.x) - point.x,
                         std::min(std::max(point.y, box.min.y), box.max.y) - point.y};
  return engine::dot(gap, gap);
}

/// The distance to the nearest outline, to within 3%, or `at_most` where that is less. Its work is bounded.
double distance_to_outlines(const engine::SegmentTree& outlines, engine::Vec2 point, double at_most);

}  // namespace lander
