#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>

namespace engine {

using Duration = std::chrono::nanoseconds;
using Instant = std::chrono::steady_clock::time_point;

inline double seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

/// Turns frames of any length into ticks of one length. It counts in integers, so that nothing drifts.
class FixedClock {
 public:
  /// A longer frame is a stall: the rest of it is dropped, and the game does not race to catch up.
  static constexpr Duration longest_frame = std::chrono::milliseconds(100);

  /// How many ticks are due after `elapsed` more real time.
  int advance(Duration elapsed, double ticks_per_second) {
    const Duration counted = std::clamp(elapsed, Duration{0}, longest_frame);
    owed_ += counted.count() * std::llround(ticks_per_second * rate_steps);
    const std::int64_t ticks = owed_ / one_tick;
    owed_ %= one_tick;
    return static_cast<int>(ticks);
  }

  /// How far the present is from the last tick to the next, in [0, 1).
  double blend() const { return static_cast<double>(owed_) / one_tick; }

 private:
  static constexpr std::int64_t rate_steps = 1000;
  static constexpr std::int64_t one_tick = rate_steps * 1'000'000'000;

  std::int64_t owed_ = 0;
};

}  // namespace engine
