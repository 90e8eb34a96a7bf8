#include "game/editor/ui/editor_ui.hpp"

#include "engine/core/utf8.hpp"
#include "game/editor/model/pick.hpp"
#include "game/editor/model/piece.hpp"

namespace lander {
namespace {

/// Does to `design`, a copy of the editor's, what a button does to the selection.
engine::Result<Selection> arranged(Design& design, Button button, const Editor& editor, double step) {
  const Selection& selection = editor.selection();
  if (button == Button::duplicate) return duplicate_selection(design, selection, step);
  if (button == Button::mirror) return mirror_selection(design, selection);
  if (button == Button::smooth) {
    Selection after = smooth_selection(design, selection);
    if (design == editor.design()) return engine::Failure{"no sharp corner or ground point is selected"};
    if (point_count(design) > most_points)
      return engine::Failure{"the level would have more than 100,000 points"};
    return after;
  }
  const Transform flip{.centre = editor.shapes().bounds_of(selection).centre(),
                       .flipped = true,
                       .degrees = button == Button::flip_over ? 180.0 : 0.0};
  return transform_selection(design, editor.shapes(), selection, flip);
}

}  // namespace

void EditorUi::lay_out(const Canvas& canvas) {
  // The panel would take most of a phone's screen, so there it waits to be asked for.
  if (!std::exchange(laid_out_, true) && canvas.compact) panel_shown_ = false;
  stage_.reach = canvas.keys.touch() ? 14 : 8;
  toolbar_ = Toolbar::of(canvas, page_);
  const double status_top = std::round(canvas.size.y - 48 * canvas.ui_scale);
  viewport().lay_out(canvas.size, {{0, toolbar_.bottom}, {canvas.size.x, status_top}}, canvas.ui_scale);
  stage_.time.lay_out(canvas, viewport().stage());
}

bool EditorUi::handle(const engine::Event& event) {
  editor_.follow_text();
  if (const auto* moved = std::get_if<engine::PointerMoved>(&event)) stage_.move_cursor(moved->at);
  if (const auto* wheel = std::get_if<engine::Scrolled>(&event)) stage_.zoom_on_cursor(wheel->steps);
  if (const auto* focus = std::get_if<engine::FocusChanged>(&event); focus && !focus->focused) {
    stage_.let_go();
    held_button_.reset();
  }
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  if (!change) return false;
  if (!is_mouse(change->control)) return (change->pressed || change->repeat) && handle_key(*change);
  handle_mouse(*change);
  return true;
}

bool EditorUi::handle_key(const engine::ControlChanged& change) {
  stage_.follow_cursor();
  if (choosing_take_off_ && change.control == engine::control("escape")) {
    choosing_take_off_ = false;
    return true;
  }
  const std::optional<Button> button = button_for(change);
  if (!button) return stage_.handle_key(change);
  if (change.repeat && button != Button::undo && button != Button::redo) return true;
  if (button == Button::fly_here && stage_.has_cursor()) {
    fly(take_off_at_cursor());
  } else {
    press(*button);
  }
  return true;
}

void EditorUi::handle_mouse(const engine::ControlChanged& change) {
  const bool left = change.control == engine::control("mouse_left");
  if (!change.pressed) {
    stage_.release_mouse(change.control);
    const std::optional<Button> held = std::exchange(held_button_, std::nullopt);
    if (held && held == toolbar_.button_at(stage_.cursor())) press(*held);
  } else if (stage_.has_cursor() && left && choosing_take_off_ && !on_time_bar()) {
    fly(take_off_at_cursor());
  } else if (stage_.has_cursor()) {
    stage_.press_mouse(change);
  } else if (left) {
    held_button_ = toolbar_.button_at(stage_.cursor());
  }
}

bool EditorUi::take_news() {
  editor_.follow_text();
  stage_.follow_cursor();
  const bool proven = proof_.follow(editor().built().level);
  const bool edited = seen_revision_ != editor().revision();
  seen_revision_ = editor().revision();
  stage_.time.follow(editor().shapes(), editor().built().level,
                     proof_.proof() && proof_.proof()->landed() ? proof_.proof()->end.tick : 0);
  return proven || edited;
}

void EditorUi::set_aside() {
  stage_.let_go();
  held_button_.reset();
  editor().finish();
  document_.keep_safe();
}

void EditorUi::press(Button button) {
  const bool was_choosing = std::exchange(choosing_take_off_, false);
  switch (button) {
    case Button::undo: return editor().undo();
    case Button::redo: return editor().redo();
    case Button::remove: return editor().delete_selection();
    case Button::grid: stage_.snapping = !stage_.snapping; return;
    case Button::fit: return stage_.fit();
    case Button::panel: panel_shown_ = !panel_shown_; return;
    case Button::fly: return fly({stage_.time.rehearsal()});
    case Button::fly_here: choosing_take_off_ = !was_choosing; return editor().finish();
    case Button::save: set_aside(); return commands_.save();
    case Button::leave: return commands_.leave();
    case Button::more: page_ = page_after(page_); return;
    case Button::run_time: return stage_.time.play_or_stop();
    case Button::select_all: return editor().select_all();
    case Button::paste:
    case Button::paste_in_place:
      pasting_in_place_ = button == Button::paste_in_place;
      return commands_.ask_for_paste();
    default: return info_of(button).tool ? editor().use(*info_of(button).tool) : arrange(button);
  }
}

void EditorUi::arrange(Button button) {
  stage_.let_go();
  editor().finish();
  if (editor().selection().empty()) return commands_.refuse("Nothing is selected");
  if (button == Button::copy || button == Button::cut) return copy(button == Button::cut);
  const engine::Result<> done = editor().change(
      [&](Design& design) { return arranged(design, button, editor(), stage_.pointer().step()); });
  const std::string verb =
      engine::lower_case(info_of(button == Button::flip_over ? Button::flip : button).name);
  if (!done) commands_.refuse("Cannot " + verb + ": " + done.message());
}

void EditorUi::copy(bool cutting) {
  const Design piece = piece_of(editor().design(), editor().selection());
  std::string text = write_piece(piece);
  if (text.empty()) return commands_.refuse("The start, or a stop without its pad, cannot be copied");
  commands_.copy(std::move(text));
  commands_.tell((cutting ? "Cut " : "Copied ") + contents_of(piece));
  if (cutting) editor().delete_selection();
}

void EditorUi::paste(std::string_view text) {
  stage_.let_go();
  const bool at_cursor = !std::exchange(pasting_in_place_, false) && stage_.has_cursor();
  const engine::Result<Design> piece = read_piece(text);
  if (!piece) return commands_.refuse("Cannot paste: " + piece.message());
  const Pointer pointer = stage_.pointer();
  const Vec2 shift = at_cursor ? shift_to(*piece, pointer.at, pointer.step()) : Vec2{0, 0};
  const engine::Result<> added =
      editor().change([&](Design& design) { return add_piece(design, *piece, shift); });
  if (!added) return commands_.refuse("Cannot paste: " + added.message());
  editor().use(tools().front());
  commands_.tell("Pasted " + contents_of(*piece) +
                 (has_other_keys(*piece) ? ", and none of the other keys" : ""));
}

bool EditorUi::enabled(Button button) const {
  switch (button) {
    case Button::undo: return editor().can_undo();
    case Button::redo: return editor().can_redo();
    case Button::flip:
    case Button::mirror:
    case Button::smooth:
    case Button::copy:
    case Button::duplicate:
    case Button::remove: return !editor().selection().empty();
    case Button::fly:
    case Button::save: return editor().built().level != nullptr;
    default: return true;
  }
}

bool EditorUi::lit(Button button) const {
  switch (button) {
    case Button::grid: return stage_.snapping;
    case Button::panel: return panel_shown_;
    case Button::more: return page_ != ButtonPage::first;
    case Button::fly_here: return choosing_take_off_;
    default: return !choosing_take_off_ && info_of(button).tool == &editor().tool();
  }
}

TakeOff EditorUi::take_off_at_cursor() const {
  const Pointer pointer = stage_.pointer();
  if (const std::optional<Handle> stop = pick_object(editor().shapes(), pointer, &Geometry::pad))
    return {.moment = stage_.time.rehearsal(), .stop = stop->item + 1};
  return {stage_.time.rehearsal(), snapped(pointer.at, finest_step)};
}

void EditorUi::fly(const TakeOff& take_off) {
  set_aside();
  choosing_take_off_ = false;
  commands_.fly(take_off);
}

const Proof* EditorUi::proof() const {
  return editor().built().level && proof_.proof() ? &*proof_.proof() : nullptr;
}

std::vector<Problem> EditorUi::problems() const {
  std::vector<Problem> all = editor().built().problems;
  all.insert(all.end(), out_of_reach().begin(), out_of_reach().end());
  return all;
}

std::optional<MedalScores> EditorUi::medal_offer() const {
  return proof() ? medal_scores_from(*proof()) : std::nullopt;
}

void EditorUi::take_medal_offer() {
  const std::optional<MedalScores> scores = medal_offer();
  if (!scores || !proof_.is_of(editor().built().level)) return;
  editor().apply([&](Design& design) {
    design.silver = scores->silver;
    design.gold = scores->gold;
  });
}

std::optional<Button> EditorUi::hovered_button() const {
  return stage_.dragging() ? std::nullopt : toolbar_.button_at(stage_.cursor());
}

}  // namespace lander
