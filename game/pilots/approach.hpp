#pragma once

#include "game/pilots/atlas.hpp"
#include "game/pilots/style.hpp"
#include "game/sim/command.hpp"

namespace lander {

/// Flies to one harbour in one style, by feedback alone: along the route, and then by sight down to the pad.
/// A copy flies exactly as the original will, which is how the autopilot looks ahead.
class Approach {
 public:
  Approach() = default;
  Approach(std::size_t harbour, const Style& style)
      : style_(style), harbour_(static_cast<std::uint8_t>(harbour)) {}

  std::size_t harbour() const { return harbour_; }
  const Style& style() const { return style_; }

  /// Call it once a tick.
  Command command(const Rules& rules, const Atlas& atlas, const State& state) {
    if (ticks_held_ == 0) decide(rules, atlas, state);
    --ticks_held_;
    return held_;
  }

 private:
  void decide(const Rules& rules, const Atlas& atlas, const State& state);

  Style style_;
  std::uint8_t harbour_ = 0;
  bool by_sight_ = false;
  std::uint8_t decisions_ = 0;
  std::uint8_t ticks_held_ = 0;
  Command held_;
};

}  // namespace lander
