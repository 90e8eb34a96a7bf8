#include "game/pilots/trial.hpp"

#include "game/pilots/budget.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

/// 0 for a landing, and more the further a flight ended from one. It gives a search a slope to climb.
double shortfall(const Rules& rules, const Atlas& atlas, std::size_t harbour, const State& end) {
  const auto excess = [](double value, double limit) { return std::max(std::abs(value) / limit - 1, 0.0); };
  const Limits& limits = rules.limits;
  const double distance = end.pad == State::no_pad ? atlas.distance(rules.world, harbour, end.position) : 0;
  const double too_hard = excess(end.velocity.y, limits.max_vertical_speed) +
                          excess(end.velocity.x, limits.max_horizontal_speed) +
                          excess(end.angle, limits.max_angle) / 4;
  return distance / hull_radius(rules.craft.size) + (end.flying() ? 0 : too_hard);
}

/// Of two landings that score nearly alike the quicker is better, so a slow one loses up to a twentieth.
double merit_of_landing(const Rules& rules, const State& end) {
  const double worth = static_cast<double>(score_of(rules, end).total()) + end.fuel / (rules.start.fuel + 1);
  return worth * (1 - 0.05 * end.time() / (end.time() + 100));
}

}  // namespace

Trial try_approach(const Rules& rules, const Atlas& atlas, State state, const Approach& approach,
                   std::uint32_t most_ticks, std::uint32_t most_work) {
  Trial trial{approach};
  Budget budget(most_work);
  for (Approach flown = approach; state.flying() && trial.ticks < most_ticks && !budget.spent();
       ++trial.ticks)
    budget.step(rules, state, flown.command(rules, atlas, state));
  trial.work = budget.used();
  trial.fuel = state.fuel;
  if (state.phase == Phase::landed) {
    trial.outcome = Trial::Outcome::landed;
    trial.merit = merit_of_landing(rules, state);
  } else {
    trial.outcome = state.flying() && state.fuel > 0 ? Trial::Outcome::unfinished : Trial::Outcome::crashed;
    trial.merit = -shortfall(rules, atlas, approach.harbour(), state);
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
  const double most =
      static_cast<double>(scoring.base + scoring.softness) + fuel * static_cast<double>(scoring.per_fuel);
  return !best.landed() || most * static_cast<double>(pad.multiplier) + 1 > best.merit;
}

}  // namespace lander
