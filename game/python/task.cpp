#include "game/python/task.hpp"

#include <cassert>

#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr double speed_limit_reads_as = 0.4;
constexpr double spin_scale = 0.4;

constexpr float stop_reward = 100;
constexpr float failure_reward = -100;
constexpr float pickup_reward = 10;
constexpr float thrust_cost_per_second = 5;
constexpr float turn_cost_per_second = 0.5F;

/// Speed counts from a glide to the pad, not from rest: otherwise a learner hovers until its tank is dry.
inline float potential_of(const Observation& seen) {
  const auto [x, y, vx, vy, angle, spin, left_leg, right_leg] = seen;
  const float drift = vx + 3 * x;
  const float climb = vy + 0.2F + 0.5F * y - std::abs(x);
  return -100 * (std::sqrt(x * x + y * y) + std::sqrt(drift * drift + climb * climb)) - 50 * std::abs(angle) +
         10 * (left_leg + right_leg);
}

inline float cost_per_second(Command command) {
  return static_cast<float>(command.throttle) * (thrust_cost_per_second / Command::full_throttle) +
         static_cast<float>(std::abs(command.turn)) * (turn_cost_per_second / Command::full_turn);
}

inline Vec2 centre_at(const Pad& pad, std::uint32_t tick) {
  return pad.motion.moves() ? pad.at(tick).centre() : pad.centre();
}

/// As `offset_between`, without its division: this runs for every lander in every step.
inline Vec2 offset_from(const World& world, Vec2 from, Vec2 to) {
  Vec2 offset = to - from;
  if (world.edges == Edges::wrap && std::abs(offset.x) > world.width / 2)
    offset.x -= std::copysign(world.width, offset.x);
  return offset;
}

const Pad& pad_for(const Rules& rules, std::size_t stop) {
  return rules.ground.pads()[static_cast<std::size_t>(rules.stops[stop].pad)];
}

}  // namespace

Command continuous_command(float main, float side) {
  // `Command::nearest` and branches on random actions would take a third of a whole step.
  const float turn = std::clamp(side, -1.0F, 1.0F) * Command::full_turn;
  const float throttle = (std::clamp(main, 0.0F, 1.0F) + 1) / 2 * Command::full_throttle;
  const auto rounded = [](float value) { return static_cast<int>(value + std::copysign(0.5F, value)); };
  return {static_cast<std::int8_t>(rounded(turn) * static_cast<int>(std::abs(side) > 0.5F)),
          static_cast<std::uint8_t>(rounded(throttle) * static_cast<int>(main > 0))};
}

Task::Task(LevelPtr level, TaskOptions options)
    : level_(std::move(level)),
      options_(options),
      position_scale_(2 / rules().world.width, 2 / rules().world.height),
      velocity_scale_(speed_limit_reads_as / std::max(rules().limits.max_horizontal_speed, 1e-3),
                      speed_limit_reads_as / std::max(rules().limits.max_vertical_speed, 1e-3)),
      ceiling_(std::max({rules().world.height, rules().start.position.y, rules().ground.highest()}) +
               rules().world.height / 2),
      seconds_per_step_(static_cast<float>(options.ticks_per_step * tick_seconds)) {
  assert(options.ticks_per_step > 0 && !rules().ground.pads().empty());
}

inline const Pad& Task::target_of(const State& state) const {
  const std::vector<Stop>& stops = rules().stops;
  if (!stops.empty()) return pad_for(rules(), std::min<std::size_t>(state.stops_made, stops.size() - 1));
  const std::span<const Pad> pads = rules().ground.pads();
  if (pads.size() == 1) return pads.front();
  if (state.pad != State::no_pad) return pad_of(rules(), state);
  return *std::ranges::min_element(pads, {}, [&](const Pad& pad) {
    const Vec2 offset = offset_from(rules().world, centre_at(pad, state.tick), state.position);
    return engine::dot(offset, offset);
  });
}

inline Observation Task::observe_from(const Pad& pad, const State& state) const {
  const Vec2 feet = state.position - Vec2{0, rules().craft.size.y / 2};
  const Vec2 place = offset_from(rules().world, centre_at(pad, state.tick), feet) * position_scale_;
  const Vec2 speed =
      (pad.motion.moves() ? velocity_relative_to(pad, state) : state.velocity) * velocity_scale_;
  const float legs = state.resting() || state.phase == Phase::landed ? 1 : 0;
  const auto within = [](double value, std::size_t index) {
    return std::min(std::max(static_cast<float>(value), -highest[index]), highest[index]);
  };
  // The game's angles go clockwise, and LunarLander's the other way.
  return {within(place.x, 0),
          within(place.y, 1),
          within(speed.x, 2),
          within(speed.y, 3),
          static_cast<float>(state.angle * -engine::radians_per_degree),
          within(state.spin * (-engine::radians_per_degree * spin_scale), 5),
          legs,
          legs};
}

Observation Task::observe(const State& state) const {
  return observe_from(target_of(state), state);
}

Progress Task::progress_of(const State& state) const {
  return {potential_of(observe(state)), state.stops_made, state.pickups};
}

Ending Task::ending_of(const State& state) const {
  if (state.ended() || (state.resting() && is_stranded(rules(), state))) return Ending::terminated;
  return state.tick >= options_.tick_limit || state.position.y > ceiling_ ? Ending::truncated : Ending::none;
}

// Flattened, and writing each number straight to its place, since a copy of fresh stores stalls the
// processor.
[[gnu::flatten]] Feedback Task::assess(const State& state, Command command, Progress& progress,
                                       std::span<float, 8> observation) const {
  const Observation seen = observe_from(target_of(state), state);
#pragma GCC unroll 8
  for (std::size_t i = 0; i < seen.size(); ++i) observation[i] = seen[i];
  const Ending ending = ending_of(state);
  const float potential = potential_of(seen);
  float reward = -progress.potential - cost_per_second(command) * seconds_per_step_;
  if (state.stops_made != progress.stops_made && state.phase != Phase::landed) {
    // Measured to the stop just made, so that the distance to the next is no loss.
    reward += stop_reward + potential_of(observe_from(pad_for(rules(), progress.stops_made), state));
  } else {
    reward += potential;
  }
  if (state.pickups != progress.pickups)
    reward += pickup_reward * static_cast<float>(std::popcount(state.pickups & ~progress.pickups));
  if (ending == Ending::terminated) reward += state.phase == Phase::landed ? stop_reward : failure_reward;
  progress = {potential, state.stops_made, state.pickups};
  return {reward, ending};
}

}  // namespace lander
