#pragma once

#include <optional>

#include "engine/input/control.hpp"

// From GLFW's keys to the engine's controls.
namespace engine {

/// Nothing for a key that has no control.
std::optional<ControlChanged> key_change(int key, int action, int modifiers);

/// Fills in what the keyboard's layout prints on each key.
void read_key_labels(ControlLabels& labels);

}  // namespace engine
