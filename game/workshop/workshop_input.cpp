#include "game/workshop/workshop.hpp"

// What the mouse and the keys do in the editor.
namespace lander {
namespace {

using engine::control;

std::optional<Vec2> direction_of(engine::Control key) {
  if (key == control("left")) return Vec2{-1, 0};
  if (key == control("right")) return Vec2{1, 0};
  if (key == control("up")) return Vec2{0, 1};
  if (key == control("down")) return Vec2{0, -1};
  return std::nullopt;
}

int zoom_steps_of(engine::Control key) {
  if (key == control("=") || key == control("keypad_plus")) return 1;
  return key == control("-") || key == control("keypad_minus") ? -1 : 0;
}

engine::Control key_of(const engine::ControlChanged& change) {
  return change.control == control("keypad_enter") ? control("enter") : Shortcut::of(change).key;
}

}  // namespace

bool Workshop::handle(const engine::Event& event) {
  if (const auto* moved = std::get_if<engine::PointerMoved>(&event)) move_cursor(moved->at);
  if (const auto* focus = std::get_if<engine::FocusChanged>(&event); focus && !focus->focused) let_go();
  if (const auto* wheel = std::get_if<engine::Scrolled>(&event); wheel && !flying_ && !question_) {
    viewport_.zoom(wheel->steps, cursor_);
    cursor_moved_ = true;
    return true;
  }
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  if (!change) return false;
  if (flying_) return handle_in_flight(*change);
  if (question_) return handle_question(*change);
  if (!is_mouse(change->control)) return (change->pressed || change->repeat) && handle_key(*change);
  handle_mouse(*change);
  return true;
}

bool Workshop::handle_in_flight(const engine::ControlChanged& change) {
  const std::optional<Button> button = button_for(change);
  const bool clicked = change.control == control("mouse_left") && way_back_.contains(cursor_);
  if (!change.pressed || !(clicked || button == Button::fly || button == Button::fly_here)) return false;
  come_back();
  return true;
}

bool Workshop::handle_question(const engine::ControlChanged& change) {
  if (!change.pressed) return true;
  const std::vector<Choice>& choices = question_->choices;
  if (change.control == control("mouse_left")) {
    if (const auto chosen = question_layout_.choice_at(cursor_)) answer(choices[*chosen].reply);
    return true;
  }
  const auto chosen = std::ranges::find(choices, key_of(change), &Choice::key);
  if (chosen == choices.end()) return false;
  answer(chosen->reply);
  return true;
}

bool Workshop::handle_key(const engine::ControlChanged& change) {
  follow_cursor();
  const engine::Control key = key_of(change);
  if (const std::optional<Button> button = button_for(change)) {
    if (change.repeat && button != Button::undo && button != Button::redo) return true;
    if (button == Button::fly_here && viewport_.stage().contains(cursor_)) {
      fly(pointer().at);
    } else {
      press(*button);
    }
  } else if (const std::optional<Vec2> direction = direction_of(key)) {
    push(*direction, change.shift);
  } else if (const int steps = zoom_steps_of(key)) {
    viewport_.zoom(steps, viewport_.stage().centre());
  } else if (key == control("a") && change.ctrl) {
    editor().select_all();
  } else if (key == control("enter")) {
    editor().finish();
  } else {
    return key == control("escape") && change.pressed && back_out();
  }
  return true;
}

/// The arrow keys move the selection or, with none, the view.
void Workshop::push(Vec2 direction, bool far) {
  const double steps = far ? 5 : 1;
  if (editor().selection().empty()) return viewport_.pan(direction * Vec2{-40, 40} * (u_ * steps));
  editor().nudge(direction * (pointer().step() * steps));
}

bool Workshop::back_out() {
  if (std::exchange(choosing_take_off_, false)) return true;
  if (editor().gesture()) {
    editor().cancel();
  } else if (editor().tool() != Tool::select) {
    editor().use(Tool::select);
  } else if (!editor().selection().empty()) {
    editor().select_none();
  } else {
    return false;
  }
  return true;
}

void Workshop::handle_mouse(const engine::ControlChanged& change) {
  const bool on_stage = viewport_.stage().contains(cursor_);
  if (change.control != control("mouse_left")) {
    panning_ = change.pressed && on_stage;
  } else if (!change.pressed) {
    const std::optional<Button> held = held_button_;
    let_go();
    if (held && held == toolbar_.button_at(cursor_)) press(*held);
  } else if (!on_stage) {
    held_button_ = toolbar_.button_at(cursor_);
  } else if (choosing_take_off_) {
    fly(pointer().at);
  } else {
    additive_ = change.shift || change.ctrl;
    dragging_ = true;
    editor().press(pointer());
  }
}

void Workshop::move_cursor(Vec2 to) {
  if (panning_) viewport_.pan(to - cursor_);
  cursor_ = to;
  cursor_moved_ = true;
}

/// A drag rebuilds the level, so the editor hears of only the last of a frame's motions.
void Workshop::follow_cursor() {
  if (std::exchange(cursor_moved_, false) && !flying_ && !question_) editor().move(pointer());
}

void Workshop::let_go() {
  if (std::exchange(dragging_, false)) editor().release(pointer());
  panning_ = false;
  held_button_.reset();
}

}  // namespace lander
