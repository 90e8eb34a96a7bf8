#pragma once

#include <functional>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/input/gamepad.hpp"

namespace engine {

/// GLFW's joysticks, and the mappings that make gamepads of them. GLFW must be running.
class Joysticks {
 public:
  /// Adds the mappings in `file`, if there is one, and then those in `SDL_GAMECONTROLLERCONFIG`. `tell` gets
  /// each message for the player, about a joystick with no mapping or a file that cannot be read.
  Joysticks(std::optional<Path> file, std::function<void(std::string)> tell);

  /// Those that are mapped as gamepads, which leaves out keyboards that pose as one.
  std::span<const GamepadReading> read();
  bool any_gamepad() const { return !readings_.empty(); }

 private:
  void tell_if_unmapped(int joystick);

  std::optional<Path> file_;
  std::function<void(std::string)> tell_;
  std::vector<GamepadReading> readings_;
  std::bitset<most_gamepads> present_;
};

}  // namespace engine
