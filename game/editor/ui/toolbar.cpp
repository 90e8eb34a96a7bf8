#include "game/editor/ui/toolbar.hpp"

namespace lander {
namespace {

using engine::control;

constexpr std::array<ButtonInfo, button_count> buttons{{
    {"Select", "1", Shortcut{control("1")},
     "Drag a handle, or a box round several. Shift adds; Ctrl+A takes all."},
    {"Point", "2", Shortcut{control("2")}, "Click to add a ground point, or a corner on a rock's edge."},
    {"Sketch", "3", Shortcut{control("3")}, "Drag across to draw the ground freehand."},
    {"Pad", "4", Shortcut{control("4")}, "Drag a pad from end to end, or click for a usual one."},
    {"Rock", "5", Shortcut{control("5")}, "Drag round a rock, or click out its corners."},
    {"Undo", "Ctrl+Z", Shortcut{control("z"), true}, "Take back the last change.", true},
    {"Redo", "Ctrl+Y", Shortcut{control("y"), true}, "Make the change again."},
    {"Delete", "Del", Shortcut{control("delete")}, "Delete what is selected."},
    {"Grid", "G", Shortcut{control("g")}, "Snap to the grid. Zoom in for a finer one.", true},
    {"Fit", "Home", Shortcut{control("home")}, "Show all. The wheel, + and - zoom; the right button pans."},
    {"Panel", "", Act::inspector, "Show or hide the level's other keys."},
    {"Fly", "F5", Shortcut{control("f5")}, "Fly the level from its start, as practice.", true},
    {"Fly from", "Shift+F5", Shortcut{control("f5"), false, true},
     "Fly from the cursor, or the place clicked next."},
    {"Save", "Ctrl+S", Shortcut{control("s"), true}, "Write the changes into the level's file.", true},
    {"Play", "", Act::editor, "Leave the editor, and play the level."},
}};

}  // namespace

const ButtonInfo& info_of(Button button) {
  return buttons[static_cast<std::size_t>(button)];
}

std::optional<Button> button_for(const engine::ControlChanged& change) {
  const Shortcut typed = Shortcut::of(change);
  if (typed == Shortcut{control("z"), true, true}) return Button::redo;
  if (typed == Shortcut{control("backspace")}) return Button::remove;
  // Some layouts put other characters on the unshifted digits.
  const bool digit = change.control >= control("1") && change.control <= control("9");
  const Shortcut meant = digit ? Shortcut{change.control, change.ctrl} : typed;
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    const auto* const shortcut = std::get_if<Shortcut>(&buttons[i].key);
    if (shortcut && *shortcut == meant) return static_cast<Button>(i);
  }
  return std::nullopt;
}

Toolbar Toolbar::of(const Canvas& canvas) {
  const bool roomy = canvas.size.x >= 900 * canvas.ui_scale;
  const auto units = [&](double in_room, double cramped) {
    return std::round((roomy ? in_room : cramped) * canvas.ui_scale);
  };
  const double edge = units(8, 4);
  const double gap = units(3, 2);
  const double height = units(38, 31);
  Toolbar bar;
  Vec2 at{edge, edge};
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    const ButtonInfo& button = buttons[i];
    const double width = units(14, 7) + std::max(name_style(canvas).width_of(button.name),
                                                 key_style(canvas).width_of(button.key_name));
    if (button.begins_group) at.x += units(10, 3);
    if (at.x + width > canvas.size.x - edge) at = {edge, at.y + height + gap};
    bar.boxes[i] = Box::at(at, {width, height});
    at.x += width + gap;
  }
  bar.bottom = at.y + height + edge;
  return bar;
}

std::optional<Button> Toolbar::button_at(Vec2 pixel) const {
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (boxes[i].contains(pixel)) return static_cast<Button>(i);
  }
  return std::nullopt;
}

}  // namespace lander
