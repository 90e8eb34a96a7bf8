#pragma once

#include "game/levels/level.hpp"

// Random levels that are each made hard in one way, yet can be landed. docs/pilots.md lists how.
namespace lander::test {

LevelPtr weak_engine_level(std::uint32_t seed);
LevelPtr slow_turning_level(std::uint32_t seed);
LevelPtr steep_start_level(std::uint32_t seed);

/// It takes a short search, to find how little fuel will do.
LevelPtr tight_tank_level(std::uint32_t seed);

}  // namespace lander::test
