#include "game/sim/verdict.hpp"

namespace lander {

Verdict judge(const Limits& limits, const State& state) {
  return {.on_pad = state.pad != State::no_pad,
          .vertical_speed = std::abs(state.velocity.y) <= limits.max_vertical_speed,
          .horizontal_speed = std::abs(state.velocity.x) <= limits.max_horizontal_speed,
          .angle = std::abs(state.angle) <= limits.max_angle};
}

State relative_to_pad(const Rules& rules, State state) {
  if (state.pad != State::no_pad) state.velocity = velocity_relative_to(pad_of(rules, state), state);
  return state;
}

Verdict verdict_of(const Rules& rules, const State& state) {
  return judge(rules.limits, relative_to_pad(rules, state));
}

std::int64_t whole_fuel(double fuel) {
  return static_cast<std::int64_t>(fuel + 1e-9);
}

std::int64_t time_bonus(const Scoring& scoring, std::uint32_t ticks) {
  const double spare = scoring.par.value_or(0) - ticks / double{ticks_per_second};
  return static_cast<std::int64_t>(std::max(spare, 0.0) + 1e-9) * scoring.per_second;
}

std::int64_t points_earned(const Rules& rules, const State& state) {
  std::int64_t points = 0;
  for_each_list<&Roles::earned>(rules, [&](const auto& objects) { points += points_from(objects, state); });
  return points;
}

std::int64_t points_on_offer(const Rules& rules) {
  State all_earned;
  for_each_object<&Roles::earned>(
      rules, [&](const auto& object, std::size_t index) { object.earn(all_earned, index); });
  return points_earned(rules, all_earned);
}

Score score_of(const Rules& rules, const State& state) {
  if (state.phase != Phase::landed) return {};
  const auto whole = [](double value) { return static_cast<std::int64_t>(std::floor(value)); };
  const double speed =
      std::max(engine::length(relative_to_pad(rules, state).velocity), state.early_touchdown);
  const double limit = engine::length({rules.limits.max_horizontal_speed, rules.limits.max_vertical_speed});
  return {.base = rules.scoring.base,
          .fuel = whole_fuel(state.fuel) * rules.scoring.per_fuel,
          .softness =
              state.knocks > 0 ? 0 : whole(static_cast<double>(rules.scoring.softness) * (1 - speed / limit)),
          .multiplier = pad_of(rules, state).multiplier,
          .pickups = points_from(rules.pickups, state),
          .time = time_bonus(rules.scoring, state.tick),
          .loads = points_from(rules.loads, state)};
}

}  // namespace lander
