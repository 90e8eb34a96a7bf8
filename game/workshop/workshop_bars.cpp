#include "game/view/readings.hpp"
#include "game/workshop/workshop_view.hpp"

namespace lander {
namespace {

void draw_button_face(const Canvas& canvas, const Box& box, bool lit, bool hovered) {
  const Colour fill = lit ? mix(ink::raised, ink::guide, 0.2) : ink::raised;
  engine::rounded_rectangle(canvas.list, box, 5 * canvas.u, hovered ? mix(fill, ink::text, 0.1) : fill,
                            lit ? ink::guide : ink::track);
}

void draw_bar(const Canvas& canvas, const Box& box, double edge_y) {
  engine::rectangle(canvas.list, box, ink::panel);
  engine::rectangle(canvas.list, Box::at({0, edge_y}, {canvas.size.x, 1}), ink::track);
}

void draw_toolbar(const Canvas& canvas, const Workshop& workshop, const KeyNames& keys) {
  const Toolbar& toolbar = workshop.toolbar();
  draw_bar(canvas, {{0, 0}, {canvas.size.x, toolbar.bottom}}, toolbar.bottom - 1);
  for (std::size_t i = 0; i < button_count; ++i) {
    const auto button = static_cast<Button>(i);
    const ButtonInfo& info = info_of(button);
    const Box& box = toolbar.box(button);
    const double strength = workshop.enabled(button) ? 1 : 0.4;
    const bool urgent = button == Button::save && workshop.draft().unsaved();
    draw_button_face(canvas, box, workshop.lit(button), workshop.hovered_button() == button);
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

Remark verdict_of(const Workshop& workshop) {
  const BuiltLevel& built = workshop.editor().built();
  if (!built.level) return {"Not valid: " + first_error(built.problems), ink::danger};
  const Proof* const proof = workshop.proof();
  if (!proof) return {"The autopilot is trying the level…", ink::route};
  if (!proof->landed()) return {"Not proven: the autopilot " + proof->nearest, ink::amber};
  return {fmt::format("Landable: {} points, {}, {} fuel left", with_commas(proof->score).view(),
                      name_of(medal_for(built.level->design, proof->score)),
                      fuel_reading(proof->end.fuel).view()),
          ink::safe};
}

std::string_view hint_of(const Workshop& workshop) {
  const Editor& editor = workshop.editor();
  if (const std::optional<Button> button = workshop.hovered_button()) return info_of(*button).help;
  if (workshop.lit(Button::fly_here)) return "Click where the flight is to begin.";
  if (editor.gesture() && editor.gesture()->kind == Gesture::Kind::corners)
    return "Click the first corner, or Enter, to close. Esc cancels.";
  if (editor.gesture()) return editor.gesture()->kind == Gesture::Kind::slider ? "" : "Esc cancels.";
  if (editor.tool() != Tool::select) return info_of(static_cast<Button>(editor.tool())).help;
  if (!editor.selection().empty()) return "Drag to move. Arrows nudge, Shift adds, Del deletes.";
  if (editor.design().generator) return "To drag generated ground, turn it into points in the panel.";
  return "Drag a handle or a box. Wheel zooms, right button pans.";
}

/// The numbers of what is under the mouse.
Label reading_of(const Workshop& workshop) {
  const Editor& editor = workshop.editor();
  const Design& design = editor.design();
  const std::optional<Handle> handle = editor.hovered();
  if (!workshop.viewport().stage().contains(workshop.cursor())) return {};
  if (!handle) {
    const Pointer pointer = workshop.pointer();
    const Vec2 at = snapped(pointer.at, pointer.step());
    return Label("[{}, {}]", at.x, at.y);
  }
  Label words = name_of(*handle);
  if (handle->part == Part::rock) return words;
  if (handle->part == Part::angle) return words.add(" {}°", design.angle);
  const Vec2 numbers = handle->part == Part::velocity ? design.velocity : editor.shapes().place_of(*handle);
  return words.add(" [{}, {}]", snapped(numbers.x, finest_step), snapped(numbers.y, finest_step));
}

void draw_status(const Canvas& canvas, const Workshop& workshop) {
  const double u = canvas.u;
  const double top = workshop.viewport().stage().max.y;
  const double left = 10 * u;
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
    if (style.width_of(words) > width) fitting.size = 10.5 * u;
    engine::clipped_text(canvas.list, {left, y}, words, fitting, both ? rest : width);
  };
  const Remark verdict = verdict_of(workshop);
  row(top + 15 * u, verdict.words, canvas.text(13.5, verdict.colour),
      file_name_of(workshop.draft()) + (workshop.draft().unsaved() ? ", unsaved" : ""), false);
  row(top + 35 * u, hint_of(workshop), canvas.small(), reading_of(workshop),
      workshop.editor().hovered().has_value());
}

}  // namespace

Label name_of(Handle handle) {
  const std::size_t number = handle.item + 1;
  switch (handle.part) {
    case Part::point: return Label("point {}", number);
    case Part::pad: return Label("pad {}", number);
    case Part::pad_left: return Label("left end of pad {}", number);
    case Part::pad_right: return Label("right end of pad {}", number);
    case Part::rock: return Label("rock {}", number);
    case Part::corner: return Label("corner {} of rock {}", handle.corner + 1, number);
    case Part::start: return Label("start");
    case Part::velocity: return Label("start velocity");
    case Part::angle: break;
  }
  return Label("start angle");
}

void draw_bars(const Canvas& canvas, const Workshop& workshop, const KeyNames& keys) {
  draw_toolbar(canvas, workshop, keys);
  draw_status(canvas, workshop);
}

void draw_question(const Canvas& canvas, const Workshop& workshop, const KeyNames& keys) {
  if (!workshop.question()) return;
  const double u = canvas.u;
  const Question& question = *workshop.question();
  const QuestionLayout layout = QuestionLayout::of(canvas, question);
  engine::rectangle(canvas.list, {{0, 0}, canvas.size}, ink::panel.faded(0.65));
  canvas.panel(layout.frame, 1);
  canvas.list.text(layout.frame.min + Vec2{22, 30} * u, question.title, canvas.heading(17, ink::amber));
  engine::wrapped_text(canvas.list, layout.frame.min + Vec2{22, 61} * u, question.text,
                       QuestionLayout::text_style(canvas), layout.paragraph);
  for (std::size_t i = 0; i < question.choices.size(); ++i) {
    const Choice& choice = question.choices[i];
    const Box& box = layout.choices[i];
    draw_button_face(canvas, box, choice.key == engine::control("enter"), box.contains(workshop.cursor()));
    canvas.list.text({box.min.x + 12 * u, box.centre().y}, choice.label, canvas.text(13.5));
    canvas.list.text({box.max.x - 12 * u, box.centre().y}, keys.labels.usual(choice.key),
                     canvas.small(Align::right));
  }
}

void draw_way_back(const Canvas& canvas, const Workshop& workshop) {
  const Box box = way_back_box(canvas);
  draw_button_face(canvas, box, false, box.contains(workshop.cursor()));
  draw_hints(canvas, box.centre(), Align::centre, canvas.size.x,
             {{info_of(Button::fly).key_name, "back to the editor"}});
}

}  // namespace lander
