#include "game/pilots/trial.hpp"

#include "game/pilots/itinerary.hpp"
#include "game/pilots/leg_pilot.hpp"
#include "game/pilots/steering.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

constexpr std::uint32_t ticks_per_look = 16;

/// Several times what steady flying and the leg's waits would take. Thick air and tight limits slow a flight
/// in ways that the estimate leaves out.
std::uint32_t last_tick_of(const Rules& rules, const NavMap& map, const State& from, const Leg& leg) {
  const auto seconds_to = [&](std::size_t target) {
    return seconds_for(rules, from, map.distance(target, from.position));
  };
  double seconds = seconds_to(leg.goal);
  for (std::size_t i = map.pad_count; i < map.targets.size(); ++i)
    seconds += leg.waypoints[i] ? 2 * seconds_to(i) : 0;
  seconds = 30 + 6 * seconds * (1 + rules.world.drag) + 2 * map.longest_period;
  std::uint32_t last_wait =
      std::max({from.tick, leg.departure, std::ranges::max(leg.hovers, {}, &Hover::until).until,
                map.prospect.ready_at});
  for (const Hold& hold : map.prospect.holds) last_wait = std::max(last_wait, hold.until);
  return static_cast<std::uint32_t>(
      std::min<double>(last_wait + seconds * ticks_per_second, from.tick + longest_flight));
}

/// How far a leg ended from its goal, and how hard. It gives the search a slope to follow.
double cost_of_miss(const Rules& rules, const NavMap& map, const Leg& leg, const State& last) {
  const State end = relative_to_pad(rules, last);
  const bool on_goal = leg.goal < map.pad_count && std::cmp_equal(end.pad, leg.goal);
  double distance = on_goal ? 0 : map.distance(leg.goal, end.position);
  if (const auto waypoint = map.next_waypoint(leg.waypoints, end))
    distance = map.distance_by(*waypoint, leg.goal, end.position);
  const auto excess = [](double value, double limit) { return std::max(std::abs(value) / limit - 1, 0.0); };
  const Limits& limits = rules.limits;
  const double too_hard = excess(end.velocity.y, limits.max_vertical_speed) +
                          excess(end.velocity.x, limits.max_horizontal_speed) +
                          excess(end.angle, limits.max_angle) / 4;
  return distance / hull_radius(rules.craft.size) + (end.ended() && leg.goal < map.pad_count ? too_hard : 0);
}

/// Of two landings that score nearly alike the quicker is better, so a slow one loses up to a twentieth.
double cost_of_landing(const Rules& rules, const State& end) {
  const double worth = static_cast<double>(score_of(rules, end).total()) + end.fuel / (rules.start.fuel + 1);
  return -worth * (1 - 0.05 * end.time() / (end.time() + 100));
}

/// Later legs may need the fuel. Time counts as the level scores it, within limits, and being `hurried` off
/// the pad counts a lot. So does time, while something counts down.
double cost_of_arrival(const Rules& rules, const NavMap& map, const State& end, double hurried) {
  const double hovering = 1e-5 + rules.craft.burn_rate * rules.world.gravity / power_of(rules, end);
  const Scoring& scoring = rules.scoring;
  const double fuel_per_second =
      scoring.per_fuel > 0 ? static_cast<double>(scoring.per_second) / static_cast<double>(scoring.per_fuel)
                           : 0;
  const double per_second =
      map.prospect.is_urgent ? 2 * hovering : std::clamp(fuel_per_second, 0.1 * hovering, hovering);
  return per_second * end.time() + 10 * hovering * hurried - end.fuel;
}

/// How many of the next few seconds a resting lander would lack, because something runs into it before then.
double seconds_short_to_leave(const Rules& rules, const State& rested) {
  constexpr std::uint32_t wanted = 6 * ticks_per_second;
  const Motion& motion = pad_of(rules, rested).motion;
  State later = rested;
  for (std::uint32_t ticks = 0; ticks < wanted; ticks += ticks_per_look) {
    let_time_pass(rules, later, rested.tick + ticks);
    later.position = rested.position + (motion.offset_at(later) - motion.offset_at(rested));
    if (!has_room(rules, later)) return (wanted - ticks) * tick_seconds;
  }
  return 0;
}

/// The same for a leg that ends in the air, where the lander then tries to come to a hover.
double seconds_short_to_stop(const Rules& rules, const NavMap& map, State state, Leg leg, Budget& budget) {
  const std::uint32_t last_tick = state.tick + (swings(state) ? 5 : 3) * ticks_per_second;
  const std::uint8_t knocks = state.knocks;
  leg.hovers.front() = {0, last_tick};
  leg.style = stock_styles(rules).front();
  LegPilot pilot(leg);
  while (state.in_air() && state.knocks == knocks && state.tick < last_tick) {
    if (!swings(state) && engine::length(state.velocity) < rules.limits.max_horizontal_speed / 2) return 0;
    budget.step(rules, state, pilot.command(rules, map, state));
  }
  return state.phase == Phase::crashed || state.knocks != knocks ? 1 + (last_tick - state.tick) * tick_seconds
                                                                 : 0;
}

/// Whether the lander could come to a hover from here, clear of hazards.
bool could_wait(const Rules& rules, const NavGrid& grid, const State& state) {
  if (state.resting()) return true;
  const double power = power_of(rules, state);
  const double braking =
      std::clamp(power - rules.world.gravity, power / 20, std::max(rules.world.gravity, power / 8));
  const Vec2 overrun = state.velocity * (0.6 + engine::length(state.velocity) / (1.4 * braking));
  return std::ranges::none_of(std::array{0.0, 0.33, 0.67, 1.0},
                              [&](double share) { return grid.is_risky(state.position + overrun * share); });
}

}  // namespace

Trial try_leg(const Rules& rules, const NavMap& map, State state, const Leg& leg, Budget& budget) {
  using enum Trial::Outcome;
  const bool is_timed = map.longest_period > 0;
  const std::uint32_t last_tick = last_tick_of(rules, map, state, leg);
  std::uint32_t clear_tick = state.tick;
  const std::uint8_t knocks = state.knocks;
  LegPilot pilot(leg);
  while (!state.ended() && !pilot.has_arrived(map, state) && state.tick < last_tick && !budget.spent()) {
    if (is_timed && state.tick % ticks_per_look == 0 && state.knocks == knocks &&
        could_wait(rules, map.grid, state))
      clear_tick = state.tick;
    budget.step(rules, state, pilot.command(rules, map, state));
  }
  budget.spend(pilot.work_done());
  Trial trial{.leg = leg, .end = state, .was_knocked = state.knocks != knocks};
  const bool was_hit = is_timed && state.fuel > 0 && (state.phase == Phase::crashed || trial.was_knocked) &&
                       clear_tick + ticks_per_look < state.tick;
  double hurried = 0;
  if (!pilot.has_arrived(map, state) || (state.phase == Phase::crashed && map.is_eventful())) {
    trial.outcome = !state.ended() && state.fuel > 0 ? unfinished : crashed;
    trial.cost = cost_of_miss(rules, map, leg, state);
  } else if (state.phase == Phase::landed) {
    trial.outcome = landed;
    trial.cost = cost_of_landing(rules, state);
  } else {
    hurried = is_timed && state.resting() ? seconds_short_to_leave(rules, state) : 0;
    const double overrun =
        map.is_eventful() && state.in_air() ? seconds_short_to_stop(rules, map, state, leg, budget) : 0;
    trial.outcome = arrived;
    trial.is_reckless = overrun > 0;
    trial.cost = cost_of_arrival(rules, map, state, hurried + overrun);
  }
  if (hurried > 0 || (was_hit && (trial.was_knocked || !trial.arrived()))) trial.blocked_after = clear_tick;
  return trial;
}

bool could_beat(const Rules& rules, const Pad& pad, double fuel, const Trial& best) {
  const Scoring& scoring = rules.scoring;
  const std::int64_t extras = points_on_offer(rules) + time_bonus(scoring, 0);
  const double most = static_cast<double>(scoring.base + scoring.softness + extras) +
                      fuel * static_cast<double>(scoring.per_fuel);
  return !best.landed() || most * static_cast<double>(pad.multiplier) + 1 > -best.cost;
}

}  // namespace lander
