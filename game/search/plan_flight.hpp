#pragma once

#include <functional>

#include "game/search/plan.hpp"

// Flies plans. Coming down on the pad, a plan with a `touch` also straightens up and brakes in time, so that
// a search need not hit on both by chance.
namespace lander {

/// The flight from the end of the problem's lift-off.
Flight fly_plan(const LegProblem& problem, const Plan& plan);

/// Is shown the state of one plan's flight each time that a command is due, and says whether to go on.
using PlanWatcher = std::function<bool(std::size_t plan, const State& state, bool is_over)>;

/// Flies them side by side on the batch step. Its progress is the share of the budget that is used.
engine::Steps<> fly_plans(const LegProblem& problem, const Rules& rules, State from,
                          std::span<const Plan> plans, const PlanWatcher& watcher, Budget& budget);

}  // namespace lander
