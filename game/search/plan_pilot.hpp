#pragma once

#include "game/search/plan.hpp"

namespace lander {

/// Turns a plan into commands. Coming down on the pad, it also straightens up and brakes in time, so that
/// a search need not hit on both by chance.
class PlanPilot {
 public:
  explicit PlanPilot(Plan plan) : plan_(std::move(plan)) {}

  const Plan& plan() const { return plan_; }
  double seconds() const { return seconds_; }

  /// The command for the next `LegProblem::ticks_held`. There is none once the leg is over, or has gone on so
  /// long that it is lost.
  std::optional<Command> command(const LegProblem& problem, const State& state);

 private:
  Plan plan_;
  double seconds_ = plan_.seconds();
  std::size_t current_ = 0;
  double began_ = 0;      ///< When the current manoeuvre did, in seconds from the start of the plan.
  double turn_owed_ = 0;  ///< What rounding took from the last command.
};

/// The flight from the end of the problem's lift-off.
Flight fly_plan(const LegProblem& problem, const Plan& plan);

}  // namespace lander
