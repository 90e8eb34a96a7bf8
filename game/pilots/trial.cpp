#include "game/pilots/trial.hpp"

#include "game/pilots/budget.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

constexpr std::uint32_t ticks_per_look = 16;

/// 0 for a landing, and more the further a flight ended from one. It gives a search a slope to climb.
double shortfall(const Rules& rules, const Atlas& atlas, const Leg& leg, const State& last) {
  const State end = relative_to_pad(rules, last);
  const auto excess = [](double value, double limit) { return std::max(std::abs(value) / limit - 1, 0.0); };
  const Limits& limits = rules.limits;
  const bool on_pad =
      end.pad != State::no_pad &&
      (rules.stops.empty() || static_cast<std::uint8_t>(end.pad) == atlas.sites[leg.site].index);
  double distance = on_pad ? 0 : atlas.distance(rules.world, leg.site, end.position);
  if (const auto pickup = atlas.nearest_pickup(rules.world, leg.pickups & ~end.pickups, end.position)) {
    distance = atlas.distance(rules.world, *pickup, end.position) +
               atlas.distance(rules.world, leg.site, atlas.sites[*pickup].gate);
  }
  const double too_hard = excess(end.velocity.y, limits.max_vertical_speed) +
                          excess(end.velocity.x, limits.max_horizontal_speed) +
                          excess(end.angle, limits.max_angle) / 4;
  return distance / hull_radius(rules.craft.size) + (end.ended() ? too_hard : 0);
}

/// Of two landings that score nearly alike the quicker is better, so a slow one loses up to a twentieth.
double merit_of_landing(const Rules& rules, const State& end) {
  const double worth = static_cast<double>(score_of(rules, end).total()) + end.fuel / (rules.start.fuel + 1);
  return worth * (1 - 0.05 * end.time() / (end.time() + 100));
}

/// How many of the next few seconds a resting lander would lack, because something runs into it before then.
double seconds_short_to_leave(const Rules& rules, const State& rested) {
  constexpr std::uint32_t wanted = 6 * ticks_per_second;
  const Motion& motion = pad_of(rules, rested).motion;
  State later = rested;
  for (std::uint32_t ticks = 0; ticks < wanted && !rules.ground.movers().empty(); ticks += ticks_per_look) {
    later.tick = rested.tick + ticks;
    later.position = rested.position + (motion.offset_at(later.tick) - motion.offset_at(rested.tick));
    if (!has_room(rules, later)) return (wanted - ticks) * tick_seconds;
  }
  return 0;
}

/// Fuel, because the legs that follow may need it, less some for the time taken and much for being `hurried`.
double merit_of_rest(const Rules& rules, const State& end, double hurried) {
  const double hovering =
      rules.craft.burn_rate * rules.world.gravity * mass_of(rules, end) / (rules.craft.thrust + 1e-9);
  return end.fuel - (hovering + 1e-5) * (0.1 * end.time() + 10 * hurried);
}

/// Whether the lander could come to a hover from here, clear of movers and strong fields.
bool could_wait(const Rules& rules, const Lattice& lattice, const State& state) {
  if (state.resting()) return true;
  const double power = rules.craft.thrust / mass_of(rules, state);
  const double braking =
      std::clamp(power - rules.world.gravity, power / 20, std::max(rules.world.gravity, power / 8));
  const Vec2 overrun = state.velocity * (0.6 + engine::length(state.velocity) / (1.4 * braking + 1e-9));
  return std::ranges::none_of(std::array{0.0, 0.33, 0.67, 1.0}, [&](double share) {
    return lattice.is_risky(state.position + overrun * share);
  });
}

}  // namespace

Trial try_approach(const Rules& rules, const Atlas& atlas, State state, const Approach& approach,
                   std::uint32_t most_ticks, std::uint32_t most_work) {
  Trial trial{approach};
  Budget budget(most_work);
  Approach flown = approach;
  const bool is_timed = atlas.longest_period > 0;
  std::uint32_t clear_tick = state.tick;
  for (; !state.ended() && !flown.has_arrived(atlas, state) && trial.ticks < most_ticks && !budget.spent();
       ++trial.ticks) {
    if (is_timed && state.tick % ticks_per_look == 0 && could_wait(rules, atlas.lattice, state))
      clear_tick = state.tick;
    budget.step(rules, state, flown.command(rules, atlas, state));
  }
  trial.work = budget.used();
  trial.fuel = state.fuel;
  if (state.phase == Phase::landed) {
    trial.outcome = Trial::Outcome::landed;
    trial.merit = merit_of_landing(rules, state);
  } else if (flown.has_arrived(atlas, state)) {
    trial.outcome = Trial::Outcome::rested;
    const double hurried = seconds_short_to_leave(rules, state);
    trial.merit = merit_of_rest(rules, state, hurried);
    if (hurried > 0) trial.blocked_after = clear_tick;
  } else {
    if (is_timed && state.fuel > 0 && state.phase == Phase::crashed &&
        clear_tick + ticks_per_look < state.tick)
      trial.blocked_after = clear_tick;
    trial.outcome = !state.ended() && state.fuel > 0 ? Trial::Outcome::unfinished : Trial::Outcome::crashed;
    trial.merit = -shortfall(rules, atlas, approach.leg(), state);
  }
  return trial;
}

Style style_to_try(const Rules& rules, std::size_t round, const Trial& so_far, engine::Random& random) {
  const auto stock = stock_styles(rules);
  if (round < stock.size()) return stock[round];
  // Until there is a landing, every other try starts afresh, in case the best so far is a dead end.
  if (!so_far.landed() && round % 2 == 0) return varied(stock[round / 2 % stock.size()], random, 0.5);
  return varied(so_far.approach.style(), random, 0.25);
}

bool could_beat(const Rules& rules, const Pad& pad, double fuel, const Trial& best) {
  const Scoring& scoring = rules.scoring;
  const std::int64_t extras = pickup_points(rules, {.pickups = ~std::uint64_t{0}}) + time_bonus(scoring, 0);
  const double most = static_cast<double>(scoring.base + scoring.softness + extras) +
                      fuel * static_cast<double>(scoring.per_fuel);
  return !best.landed() || most * static_cast<double>(pad.multiplier) + 1 > best.merit;
}

}  // namespace lander
