#include "game/search/leg_problem.hpp"

#include <utility>

#include "game/pilots/steering.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

double excess(double value, double limit) {
  return std::max(std::abs(value) - limit, 0.0);
}

/// To the nearest part of the goal, round what is in the way.
double distance_left(const LegProblem& problem, const State& state) {
  const Pad pad = problem.goal.is_pad() ? problem.pad() : Pad{};
  const Vec2 offset = problem.offset_from(state);
  const double straight = engine::length({excess(offset.x, pad.width() / 2), offset.y});
  const double slack = pad.width() / 2 + 2 * hull_radius(problem.rules.craft.size) +
                       engine::length(pad.motion.track_of({}).size());
  return std::max(straight, problem.map.distance(problem.goal_index, state.position) - slack);
}

double multiplier_of(const LegProblem& problem) {
  return problem.rules.stops.empty() && problem.goal.is_pad() ? static_cast<double>(problem.pad().multiplier)
                                                              : 1;
}

double worth_of(const LegProblem& problem, const State& end) {
  const Rules& rules = problem.rules;
  const Scoring& scoring = rules.scoring;
  const auto per_fuel = static_cast<double>(scoring.per_fuel);
  const double under_par = std::max(scoring.par.value_or(0) - end.time(), 0.0);
  double worth = static_cast<double>(scoring.base + points_earned(rules, end)) + end.fuel * per_fuel +
                 under_par * static_cast<double>(scoring.per_second);
  if (problem.goal.ends_flight(rules, problem.lift_off.end)) {
    const double speed = engine::length(velocity_relative_to(problem.pad(), end));
    const double limit = engine::length({rules.limits.max_horizontal_speed, rules.limits.max_vertical_speed});
    worth += static_cast<double>(scoring.softness) * std::max(1 - speed / limit, 0.0);
  } else if (rules.craft.burn_rate > 0) {
    // Later legs need fuel, whether or not it scores.
    worth += end.fuel * std::max(problem.price_of_a_second / rules.craft.burn_rate / 2 - per_fuel, 0.0);
  }
  // Of two flights that score alike, the quicker is better.
  return worth * multiplier_of(problem) - end.time() * problem.price_of_a_second / 500;
}

}  // namespace

bool LegResult::beats(const LegResult& other) const {
  if (arrived != other.arrived) return arrived;
  return arrived ? std::pair(score, worth) > std::pair(other.score, other.worth) : miss() < other.miss();
}

LegProblem::LegProblem(const Rules& level_rules, const NavMap& level_map, const PlannedLeg& leg)
    : rules(level_rules),
      map(leg.map(level_map)),
      goal_index(leg.trial.leg.goal),
      goal(map.targets[goal_index]),
      lift_off{.end = leg.from},
      planned{.end = leg.trial.end} {
  const State& from = lift_off.end;
  for (const Command command : flight_of(rules, level_map, leg).commands) {
    if (from.stance == Stance::airborne) {
      planned.commands.push_back(command);
    } else {
      lift_off.add(rules, command);
    }
  }
  power = std::max({power_of(rules, from), rules.world.gravity / 2, 1e-3});
  distance = distance_left(*this, from) + hull_radius(rules.craft.size);
  seconds = std::clamp(2.2 * std::sqrt(distance / power) + 0.5 * engine::length(from.velocity) / power +
                           seconds_to_turn(rules.craft, 45),
                       1.0, 300.0);
  ticks_held = static_cast<std::uint32_t>(std::clamp(seconds * ticks_per_second / 140, 3.0, 10.0));

  const Scoring& scoring = rules.scoring;
  const double fuel = rules.craft.burn_rate * static_cast<double>(scoring.per_fuel);
  const double softness = static_cast<double>(scoring.softness) / seconds / 4;
  price_of_a_second =
      std::max({fuel + static_cast<double>(scoring.per_second), softness, 1.0}) * multiplier_of(*this);
}

bool LegProblem::pays_to_land_softly() const {
  const double softness = static_cast<double>(rules.scoring.softness) * multiplier_of(*this);
  return planned.end.phase == Phase::landed &&
         softness > price_of_a_second * rules.limits.max_vertical_speed / power;
}

bool LegProblem::has_arrived(const State& state) const {
  return !is_spoilt(state) && goal.is_reached_since(lift_off.end.stops_made, state);
}

Vec2 LegProblem::offset_from(const State& state) const {
  const Vec2 place = goal.is_pad() ? pad().centre() + pad().motion.offset_at(state) : goal.gate;
  return offset_between(rules.world, state.position, place);
}

LegResult LegProblem::result_of(const State& end) const {
  LegResult result{has_arrived(end), score_of(rules, end).total(), worth_of(*this, end)};
  if (result.arrived) return result;
  const bool hit_pad = end.ended() && std::cmp_equal(end.pad, goal_index);
  result.too_far = hit_pad ? 0 : distance_left(*this, end) / distance * seconds;
  if (!goal.is_pad()) return result;
  const Limits& limits = rules.limits;
  const Vec2 velocity = velocity_relative_to(pad(), end);
  const Vec2 too_fast{excess(velocity.x, limits.max_horizontal_speed),
                      excess(velocity.y, limits.max_vertical_speed)};
  result.too_hard =
      engine::length(too_fast) / power + excess(end.angle, limits.max_angle) / rules.craft.turn_rate / 3;
  return result;
}

}  // namespace lander
