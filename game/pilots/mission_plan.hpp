#pragma once

#include "game/pilots/trial.hpp"

namespace lander {

/// One leg of a mission, as it was simulated.
struct PlannedLeg {
  State from;
  Trial trial;
  Leg steady;  ///< The first way of flying it that arrived, which has most in hand.
};

/// The legs from the level's start to a landing, or else to the furthest failure. A plan that lands then
/// takes the pickups whose points are worth the detour. Its work is bounded.
engine::Steps<std::vector<PlannedLeg>> plan_mission(const Rules& rules, const Atlas& atlas);

/// A steady way to fly the next leg from `state`, chosen without simulating anything. It borrows the style
/// and the timing of a like leg of the plan.
Leg guess_leg(const Rules& rules, const Atlas& atlas, std::span<const PlannedLeg> plan, const State& state);

}  // namespace lander
