#include "game/workshop/workshop.hpp"

namespace lander {
namespace {

static_assert(static_cast<int>(Button::rock) == static_cast<int>(Tool::rock));

std::optional<Tool> tool_of(Button button) {
  return button <= Button::rock ? std::optional(static_cast<Tool>(button)) : std::nullopt;
}

}  // namespace

Workshop::Workshop(Draft draft) : draft_(std::move(draft)) {
  viewport_.fit(editor().design(), editor().shapes());
  if (const std::optional<Draft::Offer> offer = draft_.offer()) ask(recovery_question(*offer));
}

void Workshop::lay_out(const Canvas& canvas) {
  if (flying_) {
    way_back_ = way_back_box(canvas);
    return;
  }
  u_ = canvas.u;
  toolbar_ = Toolbar::of(canvas);
  const double status_top = std::round(canvas.size.y - 48 * u_);
  viewport_.lay_out(canvas.size, {{0, toolbar_.bottom}, {canvas.size.x, status_top}}, u_);
  if (question_) question_layout_ = QuestionLayout::of(canvas, *question_);
}

bool Workshop::take_news() {
  follow_cursor();
  draft_.keep_safe();
  if (const auto failure = draft_.take_recovery_failure()) complain(failure->message);
  const bool was_asking = question_.has_value();
  ask_what_is_due();
  const bool proven = proof_.follow(editor().built().level);
  const bool edited = std::exchange(seen_revision_, editor().revision()) != editor().revision();
  return proven || edited || was_asking != question_.has_value();
}

void Workshop::catch_up() {
  follow_cursor();
  proof_.finish(editor().built().level);
}

void Workshop::press(Button button) {
  const bool was_choosing = std::exchange(choosing_take_off_, false);
  switch (button) {
    case Button::undo: return editor().undo();
    case Button::redo: return editor().redo();
    case Button::remove: return editor().delete_selection();
    case Button::grid: snapping_ = !snapping_; return;
    case Button::fit: return viewport_.fit(editor().design(), editor().shapes());
    case Button::panel: panel_shown_ = !panel_shown_; return;
    case Button::fly: return fly(std::nullopt);
    case Button::fly_here: choosing_take_off_ = !was_choosing; return editor().finish();
    case Button::save: return save();
    case Button::leave: return leave(Destination::game);
    default: return editor().use(*tool_of(button));
  }
}

bool Workshop::enabled(Button button) const {
  switch (button) {
    case Button::undo: return editor().can_undo();
    case Button::redo: return editor().can_redo();
    case Button::remove: return !editor().selection().empty();
    case Button::fly:
    case Button::save: return editor().built().level != nullptr;
    default: return true;
  }
}

bool Workshop::lit(Button button) const {
  switch (button) {
    case Button::grid: return snapping_;
    case Button::panel: return panel_shown_;
    case Button::fly_here: return choosing_take_off_;
    default: return !choosing_take_off_ && tool_of(button) == editor().tool();
  }
}

void Workshop::fly(std::optional<Vec2> from) {
  let_go();
  editor().finish();
  Design design = editor().design();
  if (from) {
    design.position = snapped(*from, finest_step);
    design.velocity = {0, 0};
    design.angle = 0;
  }
  const BuiltLevel built = build_level(std::move(design));
  if (!built.level) return complain("cannot fly: " + first_error(built.problems));
  choosing_take_off_ = false;
  flying_ = true;
  outcomes_.emplace_back(workshop_outcome::TookOff{built.level});
}

void Workshop::come_back() {
  if (std::exchange(flying_, false)) outcomes_.emplace_back(workshop_outcome::CameBack{});
}

const Proof* Workshop::proof() const {
  return editor().built().level && proof_.proof() ? &*proof_.proof() : nullptr;
}

std::optional<MedalScores> Workshop::medal_offer() const {
  return proof() ? medal_scores_from(*proof()) : std::nullopt;
}

void Workshop::take_medal_offer() {
  catch_up();
  const std::optional<MedalScores> scores = medal_offer();
  if (!scores) return;
  editor().finish();
  Design design = editor().design();
  design.silver = scores->silver;
  design.gold = scores->gold;
  editor().replace(std::move(design));
}

Pointer Workshop::pointer() const {
  const engine::Camera& camera = viewport_.camera();
  return {camera.to_world(cursor_), 8 * u_ / camera.zoom, snapping_ ? viewport_.grid_step() : 0, additive_};
}

std::optional<Button> Workshop::hovered_button() const {
  return question_ || dragging_ || panning_ ? std::nullopt : toolbar_.button_at(cursor_);
}

}  // namespace lander
