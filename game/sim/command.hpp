#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace lander {

/// What a pilot asks for in one tick. Whole numbers, so that a replay holds exactly what was flown.
/// The alignment lets a processor move it as one word.
struct alignas(4) Command {
  static constexpr std::int8_t full_turn = 127;
  static constexpr std::uint8_t full_throttle = 255;

  std::int8_t turn = 0;       ///< In 127ths; positive is clockwise.
  std::uint8_t throttle = 0;  ///< In 255ths.
  bool retro = false;

  /// The nearest command to a turn from -1 to 1 and a throttle from 0 to 1.
  static Command nearest(double turn, double throttle, bool retro = false) {
    return {static_cast<std::int8_t>(std::lround(std::clamp(turn, -1.0, 1.0) * full_turn)),
            static_cast<std::uint8_t>(std::lround(std::clamp(throttle, 0.0, 1.0) * full_throttle)), retro};
  }

  double turn_share() const { return std::max(turn / double{full_turn}, -1.0); }
  double throttle_share() const { return throttle / double{full_throttle}; }
  bool operator==(const Command&) const = default;
};

}  // namespace lander
