#pragma once

#include <variant>

#include "game/profile/actions.hpp"
#include "game/view/canvas.hpp"

namespace lander {

/// The toolbar's buttons. The tools come first, in the order of `Tool`.
enum class Button : std::uint8_t {
  select,
  point,
  sketch,
  pad,
  rock,
  undo,
  redo,
  remove,
  grid,
  fit,
  panel,
  fly,
  fly_here,
  save,
  leave,
};

/// A key, by what is printed on it.
struct Shortcut {
  engine::Control key;
  bool ctrl = false;
  bool shift = false;

  static Shortcut of(const engine::ControlChanged& change) {
    const bool enter = change.control == engine::control("keypad_enter");
    return {enter ? engine::control("enter") : change.label.value_or(change.control), change.ctrl,
            change.shift};
  }
  bool operator==(const Shortcut&) const = default;
};

struct ButtonInfo {
  std::string_view name;
  std::string_view key_name;
  std::variant<Shortcut, Act> key;  ///< An `Act` has whichever key the player has bound to it.
  std::string_view help;
  bool begins_group = false;
};

inline constexpr std::size_t button_count = static_cast<std::size_t>(Button::leave) + 1;

const ButtonInfo& info_of(Button button);
std::optional<Button> button_for(const engine::ControlChanged& change);

/// Where the buttons are, in as many rows as the width needs. Drawing and the mouse share it.
struct Toolbar {
  std::array<Box, button_count> boxes{};
  double bottom = 0;

  static Toolbar of(const Canvas& canvas);
  static TextStyle name_style(const Canvas& canvas) { return canvas.text(12.5, ink::text, Align::centre); }
  static TextStyle key_style(const Canvas& canvas) {
    return canvas.text(10.5, canvas.palette.label, Align::centre);
  }

  const Box& box(Button button) const { return boxes[static_cast<std::size_t>(button)]; }
  std::optional<Button> button_at(Vec2 pixel) const;
};

}  // namespace lander
