#include "game/pilots/trial.hpp"

#include "game/sim/step.hpp"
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

/// What a tick costs when the ground has to be searched, which takes longer the more outlines there are.
std::uint32_t close_tick_work(const Ground& ground) {
  return ground.profile().size() + 8 * ground.rocks().size() > 2000 ? 8 : 2;
}

}  // namespace

Trial try_approach(const Rules& rules, const Atlas& atlas, State state, const Approach& approach,
                   std::uint32_t most_ticks, std::uint32_t most_work) {
  Trial trial{approach};
  const std::uint32_t close_work = close_tick_work(rules.ground);
  for (Approach flown = approach; state.flying() && trial.ticks < most_ticks && trial.work < most_work;) {
    step(rules, state, flown.command(rules, atlas, state));
    ++trial.ticks;
    trial.work += rules.ground.clears(state.position, {0, 0}) ? 1 : close_work;
  }
  trial.fuel = state.fuel;
  if (state.phase == Phase::landed) {
    trial.outcome = Trial::Outcome::landed;
    trial.merit = static_cast<double>(score_of(rules, state).total()) + state.fuel / (rules.start.fuel + 1);
  } else {
    trial.outcome = state.flying() && state.fuel > 0 ? Trial::Outcome::unfinished : Trial::Outcome::crashed;
    trial.merit = -shortfall(rules, atlas, approach.harbour(), state);
  }
  return trial;
}

bool could_beat(const Rules& rules, const Pad& pad, double fuel, const Trial& best) {
  const Scoring& scoring = rules.scoring;
  const double most =
      static_cast<double>(scoring.base + scoring.softness) + fuel * static_cast<double>(scoring.per_fuel);
  return !best.landed() || most * static_cast<double>(pad.multiplier) + 1 > best.merit;
}

}  // namespace lander
