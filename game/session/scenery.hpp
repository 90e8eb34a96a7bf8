#pragma once

#include <memory>
#include <vector>

#include "engine/core/polygon.hpp"
#include "game/levels/level.hpp"

namespace lander {

/// Where its travel begins.
struct MovingRock {
  Motion motion;
  std::vector<Vec2> corners;
  engine::Box bounds;
  std::vector<engine::Trapezoid> fill;
};

/// A level's solid shapes, cut up for drawing. For a large level that takes a while, so it is made once,
/// wherever the level was read.
struct Scenery {
  LevelPtr level;
  std::vector<engine::Trapezoid> rock_fill;
  /// Where solid meets sky, but for the terrain's own outline where `whole_profile` says that all of it
  /// shows.
  std::vector<std::vector<Vec2>> edges;
  bool whole_profile = true;
  std::vector<MovingRock> moving_rocks;
};

using SceneryPtr = std::shared_ptr<const Scenery>;

SceneryPtr scenery_of(LevelPtr level);

}  // namespace lander
