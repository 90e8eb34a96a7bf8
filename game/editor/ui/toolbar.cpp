#include "game/editor/ui/toolbar.hpp"

#include <cassert>

#include "engine/core/utf8.hpp"

namespace lander {
namespace {

using engine::control;

constexpr auto command_buttons = std::to_array<ButtonInfo>({
    {Button::flip, ButtonPage::third, "Flip", "H",
     "Swap the selection's left and right. Shift+H turns it over."},
    {Button::flip_over, ButtonPage::none, "Flip upside down", "Shift+H"},
    {Button::mirror, ButtonPage::third, "Mirror", "Ctrl+M",
     "Add the selection's image in the world's other half."},
    {Button::smooth, ButtonPage::third, "Smooth", "O", "Round off the selected corners and ground points."},
    {Button::copy, ButtonPage::third, "Copy", "Ctrl+C", "Copy the selection as TOML. Ctrl+X cuts.", true},
    {Button::cut, ButtonPage::none, "Cut", "Ctrl+X"},
    {Button::paste, ButtonPage::third, "Paste", "Ctrl+V",
     "Paste TOML in its own place; Ctrl+V, at the cursor."},
    {Button::paste_in_place, ButtonPage::none, "Paste in place", "Ctrl+Shift+V"},
    {Button::duplicate, ButtonPage::third, "Duplicate", "Ctrl+D", "Add a copy beside the selection."},
    {Button::select_all, ButtonPage::none, "Select all", "Ctrl+A"},
    {Button::undo, ButtonPage::first, "Undo", "Ctrl+Z", "Take back the last change.", true},
    {Button::redo, ButtonPage::first, "Redo", "Ctrl+Y", "Make the change again."},
    {Button::remove, ButtonPage::first, "Delete", "Del", "Delete what is selected."},
    {Button::grid, ButtonPage::first, "Grid", "G", "Snap to the grid. Zoom in for a finer one.", true},
    {Button::fit, ButtonPage::first, "Fit", "Home",
     "Show all. The wheel, + and - zoom; the right button pans."},
    {Button::panel, ButtonPage::first, "Panel", "", "Show or hide the level's other keys.", false,
     Act::inspector},
    {Button::run_time, ButtonPage::none, "Run or stop time", "Space"},
    {Button::fly, ButtonPage::first, "Fly", "F5", "Fly from the start, at the time shown, as practice.",
     true},
    {Button::fly_here, ButtonPage::first, "Fly from", "Shift+F5",
     "Fly from the place, or the stop's number, clicked next."},
    {Button::save, ButtonPage::first, "Save", "Ctrl+S", "Write the changes into the level's file.", true},
    {Button::leave, ButtonPage::first, "Play", "", "Leave the editor, and play the level.", false,
     Act::editor},
    {Button::more, ButtonPage::none, "More", "", "Show the other buttons."},
});

/// The first page is enough for a level without a mission, the second makes the rest, and the third arranges.
ButtonPage page_of(const Tool& tool) {
  constexpr std::ptrdiff_t on_first_page = 5;
  if (&tool - tools().data() < on_first_page) return ButtonPage::first;
  return tool.reshapes() ? ButtonPage::third : ButtonPage::second;
}

std::vector<ButtonInfo> all_buttons() {
  std::vector<ButtonInfo> all;
  for (const Tool& tool : tools()) {
    all.push_back({.button = static_cast<Button>(command_buttons.size() + all.size()),
                   .page = page_of(tool),
                   .name = tool.name,
                   .key_name = tool.key,
                   .help = tool.help,
                   .begins_group = tool.action == Tool::Action::travel || tool.table == "trigger",
                   .tool = &tool});
  }
  all.insert(all.end(), command_buttons.begin(), command_buttons.end());
  assert(all.size() <= most_buttons);
  return all;
}

/// Puts buttons in rows, from the top left.
class ButtonRows {
 public:
  explicit ButtonRows(const Canvas& canvas) : canvas_(canvas) {}

  void add(ButtonPage page) {
    for (const ButtonInfo& info : buttons()) {
      if (info.page == page) add(info.button);
    }
  }

  void add(Button button) {
    const ButtonInfo& info = info_of(button);
    const double name = Toolbar::name_style(canvas_).width_of(info.name);
    const double width =
        canvas_.compact ? std::max(name + units(12, 8), height())
                        : units(12, 6) + std::max(name, Toolbar::key_style(canvas_).width_of(info.key_name));
    if (info.begins_group && at_.x > edge()) at_.x += units(10, 3);
    if (at_.x + width > canvas_.size.x - edge()) begin_row();
    bar.boxes[static_cast<std::size_t>(button)] = Box::at(at_, {width, height()});
    bar.bottom = at_.y + height() + edge();
    at_.x += width + units(3, 2);
  }

  void begin_row() { at_ = {edge(), at_.y + height() + units(3, 2)}; }

  Toolbar bar;

 private:
  double units(double in_room, double cramped) const {
    return std::round((canvas_.size.x >= 900 * canvas_.ui_scale ? in_room : cramped) * canvas_.ui_scale);
  }
  double edge() const { return units(6, 4); }
  double height() const {
    return canvas_.compact ? std::ceil(least_target_units * canvas_.ui_scale) : units(35, 31);
  }

  const Canvas& canvas_;
  Vec2 at_{edge(), edge()};
};

Toolbar one_page(const Canvas& canvas, ButtonPage page) {
  ButtonRows rows(canvas);
  rows.add(Button::more);
  rows.add(page);
  return rows.bar;
}

}  // namespace

std::span<const ButtonInfo> buttons() {
  static const std::vector<ButtonInfo> all = all_buttons();
  return all;
}

const ButtonInfo& info_of(Button button) {
  return *std::ranges::find(buttons(), button, &ButtonInfo::button);
}

std::string_view key_name_of(Button button, const KeyNames& keys) {
  const ButtonInfo& info = info_of(button);
  return info.act ? keys.first(*info.act) : info.key_name;
}

engine::Control printed_key(const engine::ControlChanged& change) {
  return change.control == control("keypad_enter") ? control("enter") : change.label.value_or(change.control);
}

std::optional<Button> button_for(const engine::ControlChanged& change) {
  // Some layouts put other characters on the unshifted digits.
  const bool digit = change.control >= control("0") && change.control <= control("9");
  const Label typed("{}{}{}", change.ctrl ? "ctrl+" : "", change.shift && !digit ? "shift+" : "",
                    engine::name_of(digit ? change.control : printed_key(change)));
  if (typed.view() == "ctrl+shift+z") return Button::redo;
  if (typed.view() == "delete" || typed.view() == "backspace") return Button::remove;
  for (const ButtonInfo& info : buttons()) {
    if (engine::lower_case(info.key_name) == typed.view()) return info.button;
  }
  return std::nullopt;
}

Toolbar Toolbar::of(const Canvas& canvas, ButtonPage page) {
  ButtonRows all(canvas);
  all.add(ButtonPage::first);
  for (const ButtonPage next : {ButtonPage::second, ButtonPage::third}) {
    all.begin_row();
    all.add(next);
  }
  if (all.bar.bottom <= canvas.size.y / 5) return all.bar;
  // Turning the page must not move the level.
  Toolbar bar = one_page(canvas, page);
  for (ButtonPage other = page_after(page); other != page; other = page_after(other))
    bar.bottom = std::max(bar.bottom, one_page(canvas, other).bottom);
  return bar;
}

std::optional<Button> Toolbar::button_at(Vec2 pixel) const {
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (boxes[i] && boxes[i]->contains(pixel)) return static_cast<Button>(i);
  }
  return std::nullopt;
}

}  // namespace lander
