#pragma once

#include <span>

#include "game/pilots/planner.hpp"

// One leg hands its fuel and its time to the next, and perhaps its speed and its swing. So legs are judged by
// how the whole flight ends.
namespace lander {

/// Flies the legs from another state than they were planned for, up to the first that fails.
engine::Steps<Legs> fly_again(const Rules& rules, const NavMap& map, std::span<const PlannedLeg> legs,
                              State from, Budget& budget);

/// A landing is better with fewer knocks, then with a higher score, and then with more fuel.
bool lands_better(const Rules& rules, const State& end, const State& other);

/// Varies the style and the timing of one leg after another for that much `work`, and keeps each change that
/// makes the flight end better.
engine::Steps<Legs> retune(const Rules& rules, const NavMap& map, Legs legs, std::int64_t work,
                           bool stops_at_landing, Budget& budget);

}  // namespace lander
