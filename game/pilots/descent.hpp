#pragma once

#include "game/pilots/guidance.hpp"

namespace lander {

/// Flies the descent that takes least fuel, to just above a pad: full thrust, a coast, and full thrust again.
///
/// Optimal control says that the engine points along a "primer vector", which changes linearly with time, and
/// burns wherever that is longer than 1. The descent solves for the primer, and does so again as it flies,
/// which corrects for all that its model leaves out: turning, gusts and drag.
class Descent {
 public:
  /// The primer, as a function of the time to go.
  struct Primer {
    /// Its last value (x, y), its change in each second (x, y), and the extra lift in each second before
    /// `lowest_at`, which keeps the path above the ground.
    std::array<double, 5> terms{0, 1.1, 0, 0, 0};
    double lowest_at = 0;

    Vec2 at(double to_go) const {
      return {terms[0] + terms[2] * to_go,
              terms[1] + terms[3] * to_go + terms[4] * std::max(to_go - lowest_at, 0.0)};
    }
  };

  /// The command to hold for `seconds`. It gives none once the lander is ready to touch down by sight.
  std::optional<Command> command(const Rules& rules, const State& state, const Deck& deck, const Style& style,
                                 double seconds);

  /// All its solving, in a `Budget`'s units.
  std::int64_t work_done() const { return work_done_; }

 private:
  Primer primer_;
  double aim_ = 0;       ///< How far to the right of the deck's centre it ends.
  double end_time_ = 0;  ///< 0 before it has begun.
  double next_solve_ = 0;
  double throttle_ = 0;
  std::int64_t work_done_ = 0;
};

}  // namespace lander
