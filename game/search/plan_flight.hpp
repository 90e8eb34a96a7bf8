#pragma once

#include "game/search/plan.hpp"

// Flies plans. Coming down on the pad, a flight also straightens up and brakes in time, so that a
// search need not hit on both by chance.
namespace lander {

/// The flight from the end of the problem's lift-off.
Flight fly_plan(const LegProblem& problem, const Plan& plan);

/// How each ends, flown side by side on the batch step. Its progress is the share of the budget that is used.
engine::Steps<std::vector<State>> fly_plans(const LegProblem& problem, std::span<const Plan> plans,
                                            Budget& budget);

}  // namespace lander
