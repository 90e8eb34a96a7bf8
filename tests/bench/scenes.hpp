#pragma once

#include <string>

#include "game/levels/level.hpp"

namespace lander::bench {

LevelPtr classic();

/// `classic` with its ground redrawn in 100,000 points, rough by a unit or two.
LevelPtr largest();

}  // namespace lander::bench
