#pragma once

#include "game/search/plan.hpp"

namespace lander {

/// Turns a plan into commands. Coming down on the pad, it also straightens up and brakes in time, so that
/// a search need not hit on both by chance.
class PlanPilot {
 public:
  explicit PlanPilot(Plan plan) : plan_(std::move(plan)) {}

  /// Call it once a beat.
  Command command(const Hop& hop, const State& state);

  /// Whether the hop is over, or has gone on so long that it is lost.
  bool is_done(const Hop& hop, const State& state) const;

 private:
  Plan plan_;
  double duration_ = plan_.seconds();
  std::size_t current_ = 0;
  double began_ = 0;  ///< The current manoeuvre, in seconds from the start of the hop.
};

Flight fly_plan(const Hop& hop, const Plan& plan);

}  // namespace lander
