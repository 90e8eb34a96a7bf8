#pragma once

#include <optional>
#include <span>

#include "engine/input/gamepad.hpp"

// From GLFW's keys and joysticks to the engine's controls.
namespace engine {

/// Nothing for a key that has no control.
std::optional<ControlChanged> key_change(int key, int action, int modifiers);

/// Fills in what the keyboard's layout prints on each key.
void read_key_labels(ControlLabels& labels);

inline constexpr std::size_t most_gamepads = 16;

/// Reads the joysticks that are mapped as gamepads, which leaves out keyboards that pose as one.
std::span<const GamepadReading> read_gamepads(std::span<GamepadReading, most_gamepads> storage);

}  // namespace engine
