#include "game/editor/ui/editor_ui.hpp"

namespace lander {
namespace {

static_assert(static_cast<int>(Button::rock) == static_cast<int>(Tool::rock));

std::optional<Tool> tool_of(Button button) {
  return button <= Button::rock ? std::optional(static_cast<Tool>(button)) : std::nullopt;
}

}  // namespace

void EditorUi::lay_out(const Canvas& canvas) {
  toolbar_ = Toolbar::of(canvas);
  const double status_top = std::round(canvas.size.y - 48 * canvas.ui_scale);
  viewport().lay_out(canvas.size, {{0, toolbar_.bottom}, {canvas.size.x, status_top}}, canvas.ui_scale);
}

bool EditorUi::handle(const engine::Event& event) {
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
  button == Button::fly_here&& stage_.has_cursor() ? fly(stage_.pointer().at) : press(*button);
  return true;
}

void EditorUi::handle_mouse(const engine::ControlChanged& change) {
  const bool left = change.control == engine::control("mouse_left");
  if (!change.pressed) {
    stage_.release_mouse(change.control);
    const std::optional<Button> held = std::exchange(held_button_, std::nullopt);
    if (held && held == toolbar_.button_at(stage_.cursor())) press(*held);
  } else if (stage_.has_cursor()) {
    left&& choosing_take_off_ ? fly(stage_.pointer().at) : stage_.press_mouse(change);
  } else if (left) {
    held_button_ = toolbar_.button_at(stage_.cursor());
  }
}

bool EditorUi::take_news() {
  stage_.follow_cursor();
  const bool proven = proof_.follow(editor().built().level);
  const bool edited = seen_revision_ != editor().revision();
  seen_revision_ = editor().revision();
  return proven || edited;
}

void EditorUi::set_aside() {
  stage_.let_go();
  held_button_.reset();
  editor().finish();
  draft_.keep_safe();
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
    case Button::fly: return fly(std::nullopt);
    case Button::fly_here: choosing_take_off_ = !was_choosing; return editor().finish();
    case Button::save: set_aside(); return commands_.save();
    case Button::leave: return commands_.leave();
    default: return editor().use(*tool_of(button));
  }
}

bool EditorUi::enabled(Button button) const {
  switch (button) {
    case Button::undo: return editor().can_undo();
    case Button::redo: return editor().can_redo();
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
    case Button::fly_here: return choosing_take_off_;
    default: return !choosing_take_off_ && tool_of(button) == editor().tool();
  }
}

void EditorUi::fly(std::optional<Vec2> from) {
  set_aside();
  choosing_take_off_ = false;
  commands_.fly(from);
}

const Proof* EditorUi::proof() const {
  return editor().built().level && proof_.proof() ? &*proof_.proof() : nullptr;
}

std::optional<MedalScores> EditorUi::medal_offer() const {
  return proof() ? medal_scores_from(*proof()) : std::nullopt;
}

void EditorUi::take_medal_offer() {
  const std::optional<MedalScores> scores = medal_offer();
  if (!scores || !proof_.is_of(editor().built().level)) return;
  editor().finish();
  Design design = editor().design();
  design.silver = scores->silver;
  design.gold = scores->gold;
  editor().replace(std::move(design));
}

std::optional<Button> EditorUi::hovered_button() const {
  return stage_.dragging() ? std::nullopt : toolbar_.button_at(stage_.cursor());
}

}  // namespace lander
