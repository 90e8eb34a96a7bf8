#pragma once

#include "game/levels/level.hpp"

// Seeded missions for measuring the autopilot. docs/pilots.md lists what they vary. None is ever picked or
// dropped by whether the autopilot lands it.
namespace lander::test {

/// Two to four stops with cargo, in a world that stands still. Most need refuelling or pickups on the way.
LevelPtr errand_level(std::uint32_t seed);

/// Up to three stops, among moving pads, pistons, hatches and fields. Each has a mover and a field at least.
LevelPtr moving_level(std::uint32_t seed);

}  // namespace lander::test
