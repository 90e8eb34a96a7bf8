#include "game/python/expert.hpp"

#include <cmath>
#include <numbers>

#include "game/pilots/autopilot.hpp"
#include "game/pilots/bulk.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// With coarse actions, one step in this many is kept for turning.
constexpr std::uint32_t steps_per_turn = 3;
/// The share of its spare thrust, and of the landing's limits, that the autopilot may then count on.
constexpr double coarse_margin = 0.6;

/// Makes the lander weaker and slower to turn, and the landing stricter. Returns the share of thrust left.
double weaken(Rules& rules, const State& state) {
  Craft& craft = rules.craft;
  const double weight = whole_mass(rules, state) * rules.world.gravity;
  const double power = craft.thrust > weight ? engine::mix(weight / craft.thrust, 1, coarse_margin) : 1;
  craft.thrust *= power;
  craft.burn_rate *= power;
  craft.turn_rate /= steps_per_turn;
  craft.turn_acceleration /= steps_per_turn;
  rules.limits.max_angle *= coarse_margin;
  rules.limits.max_horizontal_speed *= coarse_margin;
  rules.limits.max_vertical_speed *= coarse_margin;
  return power;
}

/// Full in that share of the steps, and otherwise off. The golden ratio spreads them most evenly.
double pulsed(double throttle, std::uint32_t step_number) {
  return throttle > std::fmod(step_number * std::numbers::phi, 1.0) ? 1 : 0;
}

}  // namespace

LevelPlanPtr Expert::plan_for(const Episodes& episodes, std::size_t lane) {
  // New ground brings a level for each episode, so old plans must go.
  if (plans_.size() > 2 * episodes.size() + episodes.tasks().tasks().size()) plans_.clear();
  const Level& level = episodes.task(lane).level();
  LevelPlanPtr& plan = plans_[level.fingerprint];
  if (!plan) plan = make_level_plan(level.rules);
  return plan;
}

Advice Expert::advise(const Episodes& episodes, std::size_t lane, bool coarse) {
  State state = episodes.state(lane);
  Rules rules = episodes.task(lane).rules();
  rules.seed = episodes.gust_seed(lane);
  const double power = coarse ? weaken(rules, state) : 1;
  Autopilot autopilot(plan_for(episodes, lane), Autopilot::Foresight::none);
  if (!state.in_air()) return {.throttle = autopilot.command(rules, state).throttle_share()};

  // The autopilot decides at every tick, so this flies it on and takes the means. A turn of the weakened
  // lander over several steps is as far as one of the real lander in one.
  const std::uint32_t ticks = episodes.tasks().options().ticks_per_step;
  const std::uint32_t turning_ticks = coarse ? steps_per_turn * ticks : ticks;
  Advice advice{.turn_first = state.tick / ticks % steps_per_turn == 0};
  Command command;
  for (std::uint32_t tick = 0; tick < turning_ticks; ++tick) {
    // After a touch the last thrust goes on, since the real lander may be a little behind.
    command = state.in_air() ? autopilot.command(rules, state) : Command{.throttle = command.throttle};
    step(rules, state, command);
    advice.turn += command.turn_share() / turning_ticks;
    if (tick >= ticks) continue;
    advice.throttle += power * command.throttle_share() / ticks;
    advice.retro += command.retro ? 1.0 / ticks : 0;
  }
  // A hanging load needs a steady pull, which an engine that is only on or off can give only in pulses.
  if (coarse && swings(state)) advice.throttle = pulsed(advice.throttle, episodes.state(lane).tick / ticks);
  return advice;
}

}  // namespace lander
