#include "game/editor/ui/bars.hpp"

#include "game/editor/ui/handles.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

void draw_bar(const Canvas& canvas, const Box& box, double edge_y) {
  engine::rectangle(canvas.list, box, ink::panel);
  engine::rectangle(canvas.list, Box::at({0, edge_y}, {canvas.size.x, 1}), ink::track);
}

void draw_toolbar(const Canvas& canvas, const EditorUi& ui, const KeyNames& keys) {
  const Toolbar& toolbar = ui.toolbar();
  draw_bar(canvas, {{0, 0}, {canvas.size.x, toolbar.bottom}}, toolbar.bottom - 1);
  for (std::size_t i = 0; i < button_count; ++i) {
    const auto button = static_cast<Button>(i);
    const ButtonInfo& info = info_of(button);
    const Box& box = toolbar.box(button);
    const double strength = ui.enabled(button) ? 1 : 0.4;
    const bool urgent = button == Button::save && ui.draft().unsaved();
    draw_button_face(canvas, box, ui.lit(button), ui.hovered_button() == button);
    canvas.list.text(box.centre() - Vec2{0, 0.17 * box.size().y}, info.name,
                     Toolbar::name_style(canvas).in((urgent ? ink::amber : ink::text).faded(strength)));
    const Act* const act = std::get_if<Act>(&info.key);
    engine::fitted_text(canvas.list, box.centre() + Vec2{0, 0.22 * box.size().y},
                        act ? keys.first(*act) : info.key_name,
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
  if (!proof->landed()) return {"Not proven: the autopilot " + proof->nearest, ink::amber};
  return {fmt::format("Landable: {} points, {}, {} fuel left", with_commas(proof->score).view(),
                      name_of(medal_for(built.level->design, proof->score)),
                      fuel_reading(proof->end.fuel).view()),
          ink::safe};
}

std::string_view hint_of(const EditorUi& ui) {
  const Editor& editor = ui.editor();
  if (const std::optional<Button> button = ui.hovered_button()) return info_of(*button).help;
  if (ui.lit(Button::fly_here)) return "Click where the flight is to begin.";
  if (editor.gesture() && editor.gesture()->kind == Gesture::Kind::corners)
    return "Click the first corner, or Enter, to close. Esc cancels.";
  if (editor.gesture()) return editor.gesture()->kind == Gesture::Kind::slider ? "" : "Esc cancels.";
  if (editor.tool() != Tool::select) return info_of(static_cast<Button>(editor.tool())).help;
  if (!editor.selection().empty()) return "Drag to move. Arrows nudge, Shift adds, Del deletes.";
  if (editor.design().generator) return "To drag generated ground, turn it into points in the panel.";
  return "Drag a handle or a box. Wheel zooms, right button pans.";
}

/// The numbers of what is under the mouse.
Label reading_of(const EditorUi& ui) {
  const Editor& editor = ui.editor();
  const Design& design = editor.design();
  const std::optional<Handle> handle = editor.hovered();
  if (!ui.stage().has_cursor()) return {};
  if (!handle) {
    const Pointer pointer = ui.stage().pointer();
    const Vec2 at = snapped(pointer.at, pointer.step());
    return Label("[{}, {}]", at.x, at.y);
  }
  Label words = name_of(*handle);
  if (handle->part == Part::rock) return words;
  if (handle->part == Part::angle) return words.add(" {}°", design.angle);
  const Vec2 numbers = handle->part == Part::velocity ? design.velocity : editor.shapes().place_of(*handle);
  return words.add(" [{}, {}]", snapped(numbers.x, finest_step), snapped(numbers.y, finest_step));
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
    if (style.width_of(words) > width) fitting.size = 10.5 * ui_scale;
    engine::clipped_text(canvas.list, {left, y}, words, fitting, both ? rest : width);
  };
  const Remark verdict = verdict_of(ui);
  row(top + 15 * ui_scale, verdict.words, canvas.text(13.5, verdict.colour),
      ui.draft().file_name() + (ui.draft().unsaved() ? ", unsaved" : ""), false);
  row(top + 35 * ui_scale, hint_of(ui), canvas.small(), reading_of(ui), ui.editor().hovered().has_value());
}

}  // namespace

double editor_ui_scale(Vec2 size, double chosen) {
  const double usual = std::max(std::min(size.x / 920, size.y / 720) * chosen, 0.85);
  return std::min({usual, size.x / 410, size.y / 420});
}

void draw_button_face(const Canvas& canvas, const Box& box, bool lit, bool hovered) {
  const Colour fill = lit ? mix(ink::raised, ink::guide, 0.2) : ink::raised;
  engine::rounded_rectangle(canvas.list, box, 5 * canvas.ui_scale, hovered ? mix(fill, ink::text, 0.1) : fill,
                            lit ? ink::guide : ink::track);
}

void draw_bars(const Canvas& canvas, const EditorUi& ui, const KeyNames& keys) {
  draw_toolbar(canvas, ui, keys);
  draw_status(canvas, ui);
}

}  // namespace lander
