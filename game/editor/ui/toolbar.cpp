#include "game/editor/ui/toolbar.hpp"

namespace lander {
namespace {

using engine::control;

constexpr std::array<ButtonInfo, button_count> buttons{{
    {ButtonPage::first, "Select", "1", Shortcut{control("1")},
     "Drag a handle, or a box round several. Shift adds; Ctrl+A takes all."},
    {ButtonPage::first, "Point", "2", Shortcut{control("2")},
     "Click to add a ground point, or a corner on a rock's edge."},
    {ButtonPage::first, "Sketch", "3", Shortcut{control("3")}, "Drag across to draw the ground freehand."},
    {ButtonPage::first, "Pad", "4", Shortcut{control("4")},
     "Drag a pad from end to end, or click for a usual one."},
    {ButtonPage::first, "Rock", "5", Shortcut{control("5")}, "Drag round a rock, or click out its corners."},
    {ButtonPage::second, "Round", "6", Shortcut{control("6")},
     "Drag out an oval rock. Begin with Shift for a circle."},
    {ButtonPage::second, "Slab", "7", Shortcut{control("7")},
     "Drag a floating pad from end to end, or click."},
    {ButtonPage::second, "Pickup", "8", Shortcut{control("8")},
     "Click for fuel or points to collect, or drag its radius."},
    {ButtonPage::second, "Field", "9", Shortcut{control("9")},
     "Drag out a box that pushes. Its arrow is the push."},
    {ButtonPage::second, "Sign", "0", Shortcut{control("0")},
     "Click for a sign, and type its words in the panel."},
    {ButtonPage::second, "Stop", "S", Shortcut{control("s")},
     "Click the pads in the order in which to land on them."},
    {ButtonPage::second, "Travel", "T", Shortcut{control("t")},
     "Drag a rock or a pad as far as it is to travel."},
    {ButtonPage::second, "Rotate", "R", Shortcut{control("r")}, "Drag round the selection to turn it.", true},
    {ButtonPage::second, "Scale", "E", Shortcut{control("e")},
     "Drag away from the selection's middle, or towards it."},
    {ButtonPage::second, "Flip", "H", Shortcut{control("h")},
     "Swap the selection's left and right. Shift+H turns it over."},
    {ButtonPage::none, "Flip upside down", "Shift+H", Shortcut{control("h"), false, true}},
    {ButtonPage::second, "Mirror", "Ctrl+M", Shortcut{control("m"), true},
     "Add the selection's image in the world's other half."},
    {ButtonPage::second, "Smooth", "O", Shortcut{control("o")},
     "Round off the selected corners and ground points."},
    {ButtonPage::second, "Copy", "Ctrl+C", Shortcut{control("c"), true},
     "Copy the selection as TOML. Ctrl+X cuts.", true},
    {ButtonPage::none, "Cut", "Ctrl+X", Shortcut{control("x"), true}},
    {ButtonPage::second, "Paste", "Ctrl+V", Shortcut{control("v"), true},
     "Paste TOML in its own place; Ctrl+V, at the cursor."},
    {ButtonPage::none, "Paste in place", "Ctrl+Shift+V", Shortcut{control("v"), true, true}},
    {ButtonPage::second, "Duplicate", "Ctrl+D", Shortcut{control("d"), true},
     "Add a copy beside the selection."},
    {ButtonPage::none, "Select all", "Ctrl+A", Shortcut{control("a"), true}},
    {ButtonPage::first, "Undo", "Ctrl+Z", Shortcut{control("z"), true}, "Take back the last change.", true},
    {ButtonPage::first, "Redo", "Ctrl+Y", Shortcut{control("y"), true}, "Make the change again."},
    {ButtonPage::first, "Delete", "Del", Shortcut{control("delete")}, "Delete what is selected."},
    {ButtonPage::first, "Grid", "G", Shortcut{control("g")}, "Snap to the grid. Zoom in for a finer one.",
     true},
    {ButtonPage::first, "Fit", "Home", Shortcut{control("home")},
     "Show all. The wheel, + and - zoom; the right button pans."},
    {ButtonPage::first, "Panel", "", Act::inspector, "Show or hide the level's other keys."},
    {ButtonPage::none, "Run or stop time", "Space", Shortcut{control("space")}},
    {ButtonPage::first, "Fly", "F5", Shortcut{control("f5")}, "Fly the level from its start, as practice.",
     true},
    {ButtonPage::first, "Fly from", "Shift+F5", Shortcut{control("f5"), false, true},
     "Fly from the cursor, or the place clicked next."},
    {ButtonPage::first, "Save", "Ctrl+S", Shortcut{control("s"), true},
     "Write the changes into the level's file.", true},
    {ButtonPage::first, "Play", "", Act::editor, "Leave the editor, and play the level."},
    {ButtonPage::none, "More", "", {}, "Show the other buttons."},
}};

/// Puts buttons in rows, from the top left.
class ButtonRows {
 public:
  explicit ButtonRows(const Canvas& canvas) : canvas_(canvas) {}

  void add(ButtonPage page) {
    for (std::size_t i = 0; i < buttons.size(); ++i) {
      if (buttons[i].page == page) add(static_cast<Button>(i));
    }
  }

  void add(Button button) {
    const ButtonInfo& info = info_of(button);
    const double width = units(12, 6) + std::max(Toolbar::name_style(canvas_).width_of(info.name),
                                                 Toolbar::key_style(canvas_).width_of(info.key_name));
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
  double height() const { return units(35, 31); }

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

const ButtonInfo& info_of(Button button) {
  return buttons[static_cast<std::size_t>(button)];
}

std::string_view key_name_of(Button button, const KeyNames& keys) {
  const Act* const act = std::get_if<Act>(&info_of(button).key);
  return act ? keys.first(*act) : info_of(button).key_name;
}

std::optional<Button> button_for(const engine::ControlChanged& change) {
  const Shortcut typed = Shortcut::of(change);
  if (typed == Shortcut{control("z"), true, true}) return Button::redo;
  if (typed == Shortcut{control("backspace")}) return Button::remove;
  // Some layouts put other characters on the unshifted digits.
  const bool digit = change.control >= control("0") && change.control <= control("9");
  const Shortcut meant = digit ? Shortcut{change.control, change.ctrl} : typed;
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    const auto* const shortcut = std::get_if<Shortcut>(&buttons[i].key);
    if (shortcut && *shortcut == meant) return static_cast<Button>(i);
  }
  return std::nullopt;
}

Toolbar Toolbar::of(const Canvas& canvas, ButtonPage page) {
  ButtonRows both(canvas);
  both.add(ButtonPage::first);
  both.begin_row();
  both.add(ButtonPage::second);
  if (both.bar.bottom <= canvas.size.y / 5) return both.bar;
  // Turning the page must not move the level.
  Toolbar bar = one_page(canvas, page);
  bar.bottom =
      std::max(bar.bottom,
               one_page(canvas, page == ButtonPage::first ? ButtonPage::second : ButtonPage::first).bottom);
  return bar;
}

std::optional<Button> Toolbar::button_at(Vec2 pixel) const {
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (boxes[i] && boxes[i]->contains(pixel)) return static_cast<Button>(i);
  }
  return std::nullopt;
}

}  // namespace lander
