#include "game/sim/verdict.hpp"

namespace lander {

Verdict judge(const Limits& limits, const State& state) {
  return {.on_pad = state.pad != State::no_pad,
          .vertical_speed = std::abs(state.velocity.y) <= limits.max_vertical_speed,
          .horizontal_speed = std::abs(state.velocity.x) <= limits.max_horizontal_speed,
          .angle = std::abs(state.angle) <= limits.max_angle};
}

std::int64_t whole_fuel(double fuel) {
  return static_cast<std::int64_t>(fuel + 1e-9);
}

Score score_of(const Rules& rules, const State& state) {
  if (state.phase != Phase::landed) return {};
  const auto whole = [](double value) { return static_cast<std::int64_t>(std::floor(value)); };
  const double speed = engine::length(state.velocity);
  const double limit = engine::length({rules.limits.max_horizontal_speed, rules.limits.max_vertical_speed});
  return {.base = rules.scoring.base,
          .fuel = whole_fuel(state.fuel) * rules.scoring.per_fuel,
          .softness = whole(static_cast<double>(rules.scoring.softness) * (1 - speed / limit)),
          .multiplier = rules.ground.pads()[static_cast<std::size_t>(state.pad)].multiplier};
}

}  // namespace lander
