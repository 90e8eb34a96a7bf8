#pragma once

#include "game/editor/model/tool.hpp"
#include "game/profile/actions.hpp"
#include "game/view/key_hints.hpp"

namespace lander {

/// The editor's commands, most of which are on the toolbar. The values after `more` are those of the tools.
enum class Button : std::uint8_t {
  flip,
  flip_over,
  mirror,
  smooth,
  copy,
  cut,
  paste,
  paste_in_place,
  duplicate,
  select_all,
  undo,
  redo,
  remove,
  grid,
  fit,
  panel,
  run_time,
  fly,
  fly_here,
  save,
  leave,
  more,
};

/// A key, by what is printed on it.
engine::Control printed_key(const engine::ControlChanged& change);

/// The toolbar shows all pages where there is room, and otherwise one at a time. `none` has only a key.
enum class ButtonPage : std::uint8_t { first, second, third, none };

inline ButtonPage page_after(ButtonPage page) {
  return page == ButtonPage::third ? ButtonPage::first : static_cast<ButtonPage>(static_cast<int>(page) + 1);
}

struct ButtonInfo {
  Button button;
  ButtonPage page;
  std::string_view name;
  std::string_view key_name;  ///< Its shortcut, such as "Ctrl+Shift+V".
  std::string_view help;
  bool begins_group = false;
  std::optional<Act> act{};  ///< In place of a shortcut, it has whichever key the player has bound to this.
  const Tool* tool = nullptr;
};

inline constexpr std::size_t most_buttons = 48;

/// The tools and then the commands, in the order in which they are shown.
std::span<const ButtonInfo> buttons();

const ButtonInfo& info_of(Button button);
std::string_view key_name_of(Button button, const KeyNames& keys);
std::optional<Button> button_for(const engine::ControlChanged& change);

/// Where the buttons are, in as many rows as the width needs. Drawing and the mouse share it.
struct Toolbar {
  std::array<std::optional<Box>, most_buttons> boxes{};  ///< Of those that are shown.
  double bottom = 0;

  static Toolbar of(const Canvas& canvas, ButtonPage page);
  static TextStyle name_style(const Canvas& canvas) { return canvas.text(12.5, ink::text, Align::centre); }
  static TextStyle key_style(const Canvas& canvas) {
    return canvas.text(10.5, canvas.palette.label, Align::centre);
  }

  const std::optional<Box>& box(Button button) const { return boxes[static_cast<std::size_t>(button)]; }
  std::optional<Button> button_at(Vec2 pixel) const;
};

}  // namespace lander
