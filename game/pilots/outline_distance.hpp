#pragma once

#include "engine/core/segment_tree.hpp"

namespace lander {

/// The distance to the nearest outline, to within 3%, or `at_most` where that is less. Its work is bounded.
double distance_to_outlines(const engine::SegmentTree& outlines, engine::Vec2 point, double at_most);

}  // namespace lander
