#pragma once

#include "game/sim/step.hpp"

namespace lander {

/// A bound on looking ahead that never reads the clock, and so ends at the same point on every machine.
///
/// Its unit is a tick of open flight. A tick among outlines costs more, by how many have to be searched.
class Budget {
 public:
  explicit Budget(std::uint32_t allowed) : allowed_(allowed) {}

  std::uint32_t used() const { return used_; }
  bool spent() const { return used_ >= allowed_; }

  /// Flies one tick, and pays for it.
  void step(const Rules& rules, State& state, Command command) {
    lander::step(rules, state, command);
    if (rules.ground.clears(state.position, {0, 0})) {
      ++used_;
      return;
    }
    if (close_ticks_++ % 16 == 0) close_cost_ = cost_among_outlines(rules, state);
    used_ += close_cost_;
  }

 private:
  static std::uint32_t cost_among_outlines(const Rules& rules, const State& state);

  std::uint32_t allowed_;
  std::uint32_t used_ = 0;
  std::uint32_t close_ticks_ = 0;
  std::uint32_t close_cost_ = 0;
};

}  // namespace lander
