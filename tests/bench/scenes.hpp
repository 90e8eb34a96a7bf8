#pragma once

#include <string>

#include "game/levels/level.hpp"

namespace lander::bench {

LevelPtr classic();

/// `classic` with its ground redrawn in 100,000 points, rough by a unit or two.
LevelPtr largest();

/// `classic` with that many spinning, travelling rocks in its sky, and as many triggers.
LevelPtr machinery(int count);

}  // namespace lander::bench
