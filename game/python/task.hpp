#pragma once

#include <array>

#include "game/levels/level.hpp"
#include "game/sim/command.hpp"

// A level as a problem to learn from. docs/python.md gives every number here.
namespace lander {

using Observation = std::array<float, 8>;

struct TaskOptions {
  std::uint32_t ticks_per_step = 2;
  std::uint32_t tick_limit = 0;
  double scatter = 1;
};

enum class Ending : std::uint8_t { none, terminated, truncated };

/// What a step's reward is measured from.
struct Progress {
  float potential = 0;
  std::uint8_t stops_made = 0;
  std::uint64_t pickups = 0;
};

struct Feedback {
  float reward = 0;
  Ending ending = Ending::none;
};

inline constexpr std::array<Command, 4> discrete_commands{
    {{}, {.turn = -Command::full_turn}, {.throttle = Command::full_throttle}, {.turn = Command::full_turn}}};

/// With the dead zones of LunarLander-v3. Neither number is NaN.
Command continuous_command(float main, float side);

class Task {
 public:
  static constexpr Observation highest{2.5F, 2.5F, 10, 10, 2 * std::numbers::pi_v<float>, 10, 1, 1};

  Task(LevelPtr level, TaskOptions options);

  const Level& level() const { return *level_; }
  const Rules& rules() const { return level_->rules; }
  const TaskOptions& options() const { return options_; }

  Observation observe(const State& state) const;
  Progress progress_of(const State& state) const;
  Ending ending_of(const State& state) const;

  /// For a step of `command` that led to `state`. It moves `progress` on to there, and observes it.
  Feedback assess(const State& state, Command command, Progress& progress,
                  std::span<float, 8> observation) const;

 private:
  const Pad& target_of(const State& state) const;
  Observation observe_from(const Pad& pad, const State& state) const;

  LevelPtr level_;
  TaskOptions options_;
  Vec2 position_scale_;
  Vec2 velocity_scale_;
  double ceiling_;
  float seconds_per_step_;
};

}  // namespace lander
