#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/input/control.hpp"

namespace engine {

/// One mapped gamepad as the system reports it. Sticks and triggers both run from -1 to 1.
struct GamepadReading {
  std::array<bool, 15> buttons{};                 ///< From `pad_a` to `pad_left`.
  std::array<float, 6> axes{0, 0, 0, 0, -1, -1};  ///< Left x and y, right x and y, left and right trigger.
};

/// Merges all connected gamepads into one set of controls. One that is unplugged reads as neutral.
class Gamepads {
 public:
  static constexpr double stick_dead_zone = 0.2;
  static constexpr double trigger_dead_zone = 0.08;

  /// Calls `emit(ControlChanged)` for each control that differs from the last time.
  template <class Emit>
  void update(std::span<const GamepadReading> connected, Emit emit) {
    const Levels now = levels_of(connected);
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (now[i] != levels_[i]) emit(ControlChanged{.control = control("pad_a") + i, .level = now[i]});
    }
    levels_ = now;
  }

 private:
  using Levels = std::array<double, control_names.size() - index_of(control("pad_a"))>;

  static Levels levels_of(std::span<const GamepadReading> connected);

  Levels levels_{};
};

}  // namespace engine
