#pragma once

#include <utility>

#include "engine/core/steps.hpp"
#include "game/pilots/bulk.hpp"
#include "game/sim/hull_sweep.hpp"
#include "game/sim/step.hpp"

namespace lander {

/// A limit on looking ahead. It counts work and never reads the clock, so it ends at the same point on every
/// machine. One unit of work is a tick of flight in open air.
class Budget {
 public:
  explicit Budget(std::int64_t allowed) : allowed_(allowed) {}

  std::int64_t used() const { return used_; }
  std::int64_t left() const { return allowed_ - used_; }
  bool spent() const { return used_ >= allowed_; }
  void spend(std::int64_t work) { used_ += work; }

  /// The work since the last call, for a coroutine to yield.
  std::int64_t newly_used() { return used_ - std::exchange(reported_, used_); }

  /// The same, with the share that is used as the progress.
  engine::Step progress() {
    return {newly_used(), static_cast<int>(std::min<std::int64_t>(100 * used_ / allowed_, 99))};
  }

  /// Flies one tick, and pays for it. A tick near the ground costs more, by the outlines that it searches,
  /// and so does one with a swing.
  void step(const Rules& rules, State& state, Command command) {
    lander::step(rules, state, command);
    const bool is_close = !rules.ground.clears(state.position, {0, 0});
    if (is_close && close_ticks_++ % 16 == 0) close_cost_ = cost_near_ground(rules, state);
    used_ += (is_close ? close_cost_ : 1) + (swings(state) ? 3 : 0);
  }

 private:
  static int cost_near_ground(const Rules& rules, const State& state) {
    const HullSweep sweep(hull_at(rules.craft.size, state.angle), state.position,
                          state.velocity * tick_seconds);
    int looks = 0;
    rules.ground.outlines().search(
        [&](const engine::Box& box) {
          ++looks;
          return sweep.may_reach(box, 1);
        },
        [&](std::size_t, const engine::Segment&) { looks += 2; });
    return 2 + looks / 12;
  }

  std::int64_t allowed_;
  std::int64_t used_ = 0;
  std::int64_t reported_ = 0;
  std::uint32_t close_ticks_ = 0;
  int close_cost_ = 0;
};

}  // namespace lander
