#include "engine/input/gamepad.hpp"

#include <algorithm>

namespace engine {
namespace {

/// Rises from 0 at the dead zone's edge, so that there is no jump there, and reaches 1 short of the stop.
double past_dead_zone(double travel, double dead_zone) {
  constexpr double full_travel = 0.97;
  return std::clamp((travel - dead_zone) / (full_travel - dead_zone), 0.0, 1.0);
}

}  // namespace

Gamepads::Levels Gamepads::levels_of(std::span<const GamepadReading> connected) {
  Levels levels{};
  for (const GamepadReading& pad : connected) {
    std::size_t next = 0;
    const auto raise = [&](double level) {
      levels[next] = std::max(levels[next], level);
      ++next;
    };
    for (const bool down : pad.buttons) raise(down ? 1 : 0);
    for (const double axis : std::span(pad.axes).first<4>()) {
      raise(past_dead_zone(-axis, stick_dead_zone));
      raise(past_dead_zone(axis, stick_dead_zone));
    }
    for (const double axis : std::span(pad.axes).last<2>())
      raise(past_dead_zone((axis + 1) / 2, trigger_dead_zone));
  }
  return levels;
}

}  // namespace engine
