#pragma once

#include "game/levels/level.hpp"

// Seeded levels for measuring the autopilot. docs/pilots.md lists what they vary. None is ever picked or
// dropped by whether the autopilot lands it.
namespace lander::test {

/// Open sky over rough ground, with thrust of twice the weight or more, and ample fuel.
LevelPtr random_level(std::uint32_t seed);

/// The same, with one pad, which has a slab, an overhang or a cave's roof above it.
LevelPtr roofed_level(std::uint32_t seed);

/// The lander starts at rest and upright in still air, over the only pad.
LevelPtr drop_level(std::uint32_t seed);

/// The fuel for a free fall and one full burn that touches down at the speed limit. It is worked out from the
/// equations of motion, without `step`.
double least_fuel_for_drop(const Rules& rules);

}  // namespace lander::test
