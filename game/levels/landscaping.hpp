#pragma once

#include "engine/core/random.hpp"
#include "game/levels/design.hpp"

// What the daily level and the arcade's sites share. Players compare scores on both, so none of it may
// change.
namespace lander {

inline double whole_between(engine::Random& random, double low, double high) {
  return std::round(random.between(low, high));
}

inline double either_way(engine::Random& random) {
  return random.below(2) == 0 ? -1 : 1;
}

/// Eases the ground towards the pad's height over `apron`, so that the pad lies in the land and not in a
/// slot.
inline void settle_pad(std::vector<Vec2>& points, const PadDesign& pad, double height, double apron) {
  for (Vec2& point : points) {
    const double distance = std::max({pad.left - point.x, point.x - pad.right, 0.0});
    point.y = engine::mix(height, point.y, engine::smooth_step(distance / apron));
  }
}

}  // namespace lander
