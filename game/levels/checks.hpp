#pragma once

#include "game/levels/level.hpp"

// The checks that `build_level` makes, in its order.
namespace lander {

/// Errors in the terrain, pads, rocks and hull. Without any, ground can be made.
std::vector<Problem> check_layout(const Design& design, const WasReadWell& read_well);

/// Errors in floating pads, motion, stops, pickups, the tank and colours.
std::vector<Problem> check_mission(const Design& design, const WasReadWell& read_well);

/// Errors in where the lander starts.
std::vector<Problem> check_start(const Design& design, const Rules& rules);

/// What is legal, but surely unmeant.
std::vector<Problem> find_warnings(const Design& design, const Rules& rules);
std::vector<Problem> find_mission_warnings(const Design& design, const Rules& rules);

/// The part of `find_warnings` for a hull that can turn past a rock between two ticks.
std::optional<Problem> find_spin_warning(const Design& design);

}  // namespace lander
