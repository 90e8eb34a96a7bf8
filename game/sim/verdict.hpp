#pragma once

#include <cstdint>

#include "game/sim/rules.hpp"

namespace lander {

/// The four conditions of a landing. The instruments and the outcome both come from here, so they agree.
struct Verdict {
  bool on_pad = false;
  bool vertical_speed = false;
  bool horizontal_speed = false;
  bool angle = false;

  bool landed() const { return on_pad && vertical_speed && horizontal_speed && angle; }
};

Verdict judge(const Limits& limits, const State& state);

struct Score {
  std::int64_t base = 0;
  std::int64_t fuel = 0;
  std::int64_t softness = 0;
  std::int64_t multiplier = 0;

  std::int64_t total() const { return (base + fuel + softness) * multiplier; }
};

/// The units of fuel that score. A rounding error below a whole one does not lose it.
std::int64_t whole_fuel(double fuel);

/// All zero unless the lander has landed.
Score score_of(const Rules& rules, const State& state);

}  // namespace lander
