#include "game/editor/ui/editor_view.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// What the stage does with the mouse and the keys that no button has.
constexpr auto stage_hints = std::to_array<Hint>({
    {"Shift+click", "Select more"},
    {"Arrows", "Nudge, or pan"},
    {"Shift+arrows", "Five times as far"},
    {"Wheel, + -", "Zoom"},
    {"Right button", "Pan"},
    {"Enter", "Close an outline"},
    {"Esc", "Cancel, or leave"},
});

void draw_bar(const Canvas& canvas, const Box& box, double edge_y) {
  engine::rectangle(canvas.list, box, ink::panel);
  engine::rectangle(canvas.list, Box::at({0, edge_y}, {canvas.size.x, 1}), ink::track);
}

void draw_toolbar(const Canvas& canvas, const EditorUi& ui) {
  const KeyNames& keys = canvas.keys;
  const Toolbar& toolbar = ui.toolbar();
  draw_bar(canvas, {{0, 0}, {canvas.size.x, toolbar.bottom}}, toolbar.bottom - 1);
  for (const ButtonInfo& info : buttons()) {
    const Button button = info.button;
    if (!toolbar.box(button)) continue;
    const Box& box = *toolbar.box(button);
    const double strength = ui.enabled(button) ? 1 : 0.4;
    const bool urgent = button == Button::save && ui.document().unsaved();
    draw_button_face(canvas, box, ui.lit(button), ui.hovered_button() == button);
    canvas.list.text(box.centre() - Vec2{0, keys.touch() ? 0 : 0.17 * box.size().y}, info.name,
                     Toolbar::name_style(canvas).in((urgent ? ink::amber : ink::text).faded(strength)));
    if (keys.touch()) continue;
    canvas.squeeze(box.centre() + Vec2{0, 0.22 * box.size().y},
                   button == Button::more ? "…" : key_name_of(button, keys),
                   Toolbar::key_style(canvas).in(canvas.palette.label.faded(strength)), box.size().x);
  }
}

struct Remark {
  std::string words;
  Colour colour;
};

Remark verdict_of(const EditorUi& ui) {
  const BuiltLevel& built = ui.editor().built();
  if (!built.level) return {"Not valid: " + first_error(built.problems), ink::danger};
  const Proof* const proof = ui.proof();
  if (!proof) return {"The autopilot is trying the level…", ink::route};
  if (!proof->landed() && !proof->searched)
    return {fmt::format("Searching, {}%: the autopilot {}", ui.searching(), proof->nearest), ink::route};
  if (!proof->landed()) return {"Not proven: the best try " + proof->nearest, ink::amber};
  const std::string words = fmt::format(
      "Landable: {} points, {}, {} fuel left", with_commas(proof->score).view(),
      name_of(medal_for(built.level->design, proof->score)), fuel_reading(proof->end.fuel).view());
  if (ui.out_of_reach().empty()) return {words, ink::safe};
  return {fmt::format("{}; {} out of reach", words, ui.out_of_reach().size()), ink::amber};
}

/// A finger has no keys, no wheel and no second button, and a phone has little room.
std::string_view hint_for_touch(const EditorUi& ui) {
  const Editor& editor = ui.editor();
  if (ui.lit(Button::fly_here)) return "Tap where the flight is to begin.";
  if (editor.in(Gesture::Kind::corners)) return "Tap the first corner to close.";
  if (editor.tool().reshapes() && editor.selection().empty()) return "First select something.";
  if (!editor.uses(Tool::Action::select)) return editor.tool().help;
  return editor.selection().empty() ? "Drag a handle. Two fingers zoom and pan." : "Drag to move.";
}

std::string_view hint_of(const EditorUi& ui) {
  const Editor& editor = ui.editor();
  if (const std::optional<Button> button = ui.hovered_button()) return info_of(*button).help;
  if (ui.stage().time.switch_at(ui.stage().cursor()))
    return "Click to fire it at the time shown, and again to take that back.";
  if (ui.on_time_bar()) return "Drag to see the level at another time. Space runs it.";
  if (ui.lit(Button::fly_here)) return "Click where the flight is to begin, or a stop's number.";
  if (editor.in(Gesture::Kind::corners)) return "Click the first corner, or Enter, to close. Esc cancels.";
  if (editor.gesture()) return editor.in(Gesture::Kind::slider) ? "" : "Esc cancels.";
  if (editor.tool().reshapes() && editor.selection().empty()) return "First select something.";
  if (!editor.uses(Tool::Action::select)) return editor.tool().help;
  if (editor.selection().size() == 1 && editor.selection().begin()->is_link())
    return "Del removes this link.";
  if (editor.selection().size() == 1 && editor.selection().begin()->table == "stop")
    return "Drag to another pad. The panel changes the order.";
  if (!editor.selection().empty()) return "Drag to move. Arrows nudge, Shift adds, Del deletes.";
  if (editor.design().generator) return "To drag generated ground, turn it into points in the panel.";
  return "Drag a handle or a box. Wheel zooms, right button pans.";
}

Label& add_pair(Label& words, Vec2 pair) {
  return words.add(" [{}, {}]", snapped(pair.x, finest_step), snapped(pair.y, finest_step));
}

Label reading_of(const Editor& editor, Handle handle) {
  const Vec2 place = editor.shapes().place_of(handle);
  Label words = name_of(editor.shapes(), handle);
  if (handle.in_outline()) return add_pair(words, place);
  if (handle.is_link()) return words.add(" {}", editor.shapes().link_of(handle)->event);
  const Geometry& geometry = editor.shapes().figure_of(handle).geometry;
  switch (handle.part) {
    case Part::angle: return words.add(" {}°", *geometry.angle);
    case Part::radius: return words.add(" {}", *geometry.radius);
    case Part::arrow: return add_pair(words, *geometry.arrow);
    case Part::size: return add_pair(words, *geometry.size);
    case Part::travel: return add_pair(words, geometry.motion->travel);
    case Part::waypoint: return add_pair(words, geometry.motion->way()[handle.corner]);
    case Part::pivot: return add_pair(words, place);
    case Part::spin: return words.add(" {}°/s", geometry.motion->spin);
    case Part::rope: return words.add(" {}", *geometry.rope);
    case Part::destination:
      return words.add(": {}", geometry.destination->empty() ? "none" : *geometry.destination);
    default: break;
  }
  if (geometry.pad) return words.add(", at {}", *geometry.pad);
  return geometry.corners || !geometry.placed() ? words : add_pair(words, place);
}

/// The numbers of what is under the mouse.
Label reading_of(const EditorUi& ui) {
  const Editor& editor = ui.editor();
  if (editor.in(Gesture::Kind::reshape)) {
    const Transform& transform = editor.gesture()->transform;
    return editor.uses(Tool::Action::rotate) ? Label("{}°", transform.degrees)
                                             : Label("×{}", transform.factor);
  }
  if (!ui.stage().has_cursor() || ui.on_time_bar()) return {};
  if (editor.hovered()) return reading_of(editor, *editor.hovered());
  const Pointer pointer = ui.stage().pointer();
  const Vec2 at = snapped(pointer.at, pointer.step());
  return Label("[{}, {}]", at.x, at.y);
}

void draw_status(const Canvas& canvas, const EditorUi& ui) {
  const double ui_scale = canvas.ui_scale;
  const double top = ui.viewport().stage().max.y;
  const double left = 10 * ui_scale;
  const double width = canvas.size.x - 2 * left;
  draw_bar(canvas, {{0, top}, canvas.size}, top);
  // Where both do not fit, the words on the right give way, unless they `insist`.
  const auto row = [&](double y, std::string_view words, const TextStyle& style, std::string_view aside,
                       bool insist) {
    const TextStyle small = canvas.small(Align::right);
    const double rest = width - small.width_of(aside) - 2 * small.advance();
    const bool both = !aside.empty() && (insist || style.width_of(words) <= rest);
    if (both) canvas.list.text({left + width, y}, aside, small);
    TextStyle fitting = style;
    if (style.width_of(words) > width) fitting.size = canvas.text(10.5).size;
    engine::clipped_text(canvas.list, {left, y}, words, fitting, both ? rest : width);
  };
  const Remark verdict = verdict_of(ui);
  row(top + 15 * ui_scale, verdict.words, canvas.text(13.5, verdict.colour),
      (ui.document().path() ? engine::printable(ui.document().file_name()) : "built-in level") +
          (ui.document().unsaved() ? ", unsaved" : ""),
      false);
  if (canvas.keys.touch()) return row(top + 35 * ui_scale, hint_for_touch(ui), canvas.small(), {}, false);
  row(top + 35 * ui_scale, hint_of(ui), canvas.small(), reading_of(ui), ui.editor().hovered().has_value());
}

}  // namespace

double editor_ui_scale(Vec2 size, double chosen) {
  const double usual = std::max(std::min(size.x / 920, size.y / 720) * chosen, 0.85);
  return std::min({usual, size.x / 410, size.y / 420});
}

void draw_bars(const Canvas& canvas, const EditorUi& ui) {
  draw_toolbar(canvas, ui);
  draw_status(canvas, ui);
  ui.stage().time.draw(canvas);
}

double draw_editor_keys(const Canvas& canvas, const Box& box) {
  const double ui_scale = canvas.ui_scale;
  const auto columns = static_cast<std::size_t>(std::max(box.size().x / canvas.units(250, 290), 1.0));
  const std::size_t rows = (buttons().size() - 1 + stage_hints.size() + columns - 1) / columns;
  const Vec2 pitch{box.size().x / static_cast<double>(columns), 23 * ui_scale};

  std::size_t count = 0;
  const auto add_row = [&](Hint hint) {
    const std::size_t column = count / rows;
    const Vec2 at = box.min + Vec2{column, count % rows} * pitch + Vec2{0, pitch.y / 2};
    canvas.squeeze(at, hint.does, canvas.text(13, canvas.palette.label), 0.54 * pitch.x);
    canvas.squeeze(at + Vec2{0.56 * pitch.x, 0}, hint.key, canvas.text(13), 0.42 * pitch.x);
    ++count;
  };
  for (const ButtonInfo& info : buttons()) {
    if (info.button != Button::more) add_row({key_name_of(info.button, canvas.keys), info.name});
  }
  std::ranges::for_each(stage_hints, add_row);
  return static_cast<double>(rows) * pitch.y;
}

}  // namespace lander
