#pragma once

#include "game/pilots/flight.hpp"

namespace lander {

/// How a flight of a leg ended.
struct LegResult {
  bool arrived = false;
  std::int64_t score = 0;  ///< Of a landing.
  double worth = 0;        ///< What it would add to the score if it had arrived, unrounded.
  // What kept it from arriving, each as the seconds that it would take to put right.
  double too_far = 0;
  double too_hard = 0;

  double miss() const { return too_far + too_hard; }
  bool beats(const LegResult& other) const;
};

/// A planned leg as the optimiser sees it. The wait on the pad and the lift-off stay as they were planned.
struct LegProblem {
  /// It keeps references to `level_rules` and `level_map`.
  LegProblem(const Rules& level_rules, const NavMap& level_map, const PlannedLeg& leg);

  const Pad& pad() const { return goal.pad(rules); }

  /// Whether softness scores more than the fuel that it takes, and the planner had that fuel.
  bool pays_to_land_softly() const;

  bool has_arrived(const State& state) const;
  /// Whether it has used more armour than the planner did.
  bool is_spoilt(const State& state) const { return state.knocks > planned.end.knocks; }
  bool is_over(const State& state) const { return !state.in_air() || has_arrived(state) || is_spoilt(state); }
  LegResult result_of(const State& end) const;

  /// From the lander's centre to the goal, as that is at the state's tick.
  Vec2 offset_from(const State& state) const;

  const Rules& rules;
  const NavMap& map;
  std::size_t goal_index;
  const Target& goal;
  Flight lift_off;   ///< Its end is where the optimiser takes over.
  Flight planned;    ///< The rest of the planner's flight.
  double power = 0;  ///< The acceleration at full throttle.
  double distance = 0;
  double seconds = 0;            ///< About how long the leg takes, which sets the scale of the search.
  double price_of_a_second = 0;  ///< About what a second of flight costs of `LegResult::worth`.
  std::uint32_t ticks_held = 0;  ///< How long each command lasts.
};

}  // namespace lander
