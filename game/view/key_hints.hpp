#pragma once

#include <initializer_list>

#include "game/profile/actions.hpp"
#include "game/view/canvas.hpp"

namespace lander {

/// Names the controls as they are bound now, on the device that the player last touched.
struct KeyNames {
  std::span<const engine::Binding> bindings;
  const engine::ControlLabels& labels;
  bool gamepad = false;

  std::string_view of(const engine::Binding& binding) const;

  /// Empty where the action has no control on this device.
  std::string_view first(Act act) const;

  /// All of an action's controls on one device, with commas between them.
  Label all(Act act, bool on_gamepad) const;
};

/// A key and what it does. One with no key is left out.
struct Hint {
  std::string_view key;
  std::string_view does;
};

/// Draws in a row as many as fit in `width`, from the first.
void draw_hints(const Canvas& canvas, Vec2 at, Align align, double width, std::initializer_list<Hint> hints);

}  // namespace lander
