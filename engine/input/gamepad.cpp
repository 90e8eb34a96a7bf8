#include "engine/input/gamepad.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace engine {
namespace {

/// Rises from 0 at the dead zone's edge, so that there is no jump there, and reaches 1 short of the stop.
double past_dead_zone(double travel, double dead_zone) {
  constexpr double full_travel = 0.97;
  return std::clamp((travel - dead_zone) / (full_travel - dead_zone), 0.0, 1.0);
}

}  // namespace

void Gamepads::find_triggers(std::span<const GamepadReading> connected) {
  const auto known = std::exchange(has_trigger_, {});
  for (const GamepadReading& pad : connected) {
    assert(pad.slot < most_gamepads);
    for (const std::size_t side : {0U, 1U})
      has_trigger_[2 * pad.slot + side] = known[2 * pad.slot + side] || pad.axes[4 + side] != 0;
  }
}

Gamepads::Levels Gamepads::levels_of(std::span<const GamepadReading> connected) const {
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
    for (const std::size_t side : {0U, 1U}) {
      const double travel = has_trigger_[2 * pad.slot + side] ? (pad.axes[4 + side] + 1.0) / 2 : 0;
      raise(past_dead_zone(travel, trigger_dead_zone));
    }
  }
  return levels;
}

}  // namespace engine
