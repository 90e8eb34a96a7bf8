#include "game/editor/ui/stage.hpp"

#include "game/editor/ui/toolbar.hpp"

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

}  // namespace

void Stage::move_cursor(Vec2 to) {
  if (panning_) viewport.pan(to - cursor_);
  time.move(to);
  cursor_ = to;
  cursor_moved_ = true;
}

void Stage::zoom_on_cursor(double steps) {
  viewport.zoom(steps, cursor_);
  cursor_moved_ = true;
}

void Stage::press_mouse(const engine::ControlChanged& change) {
  if (change.control != control("mouse_left")) {
    panning_ = true;
    return;
  }
  if (time.covers(cursor_)) return time.press(cursor_);
  additive_ = change.shift || change.ctrl;
  dragging_ = true;
  editor_.press(pointer());
}

void Stage::release_mouse(engine::Control button) {
  if (button == control("mouse_left")) let_go();
  panning_ = false;
}

bool Stage::handle_key(const engine::ControlChanged& change) {
  const engine::Control key = printed_key(change);
  if (const std::optional<Vec2> direction = direction_of(key)) {
    push(*direction, change.shift);
  } else if (const int steps = zoom_steps_of(key)) {
    viewport.zoom(steps, viewport.stage().centre());
  } else if (key == control("enter")) {
    editor_.finish();
  } else {
    return key == control("escape") && change.pressed && back_out();
  }
  return true;
}

/// The arrow keys move the selection or, with none, the view.
void Stage::push(Vec2 direction, bool far) {
  const double steps = far ? 5 : 1;
  if (editor_.selection().empty())
    return viewport.pan(direction * Vec2{-40, 40} * (viewport.ui_scale() * steps));
  editor_.nudge(direction * (pointer().step() * steps));
}

bool Stage::back_out() {
  if (editor_.gesture()) {
    editor_.cancel();
  } else if (!editor_.uses(Tool::Action::select)) {
    editor_.use(tools().front());
  } else if (!editor_.selection().empty()) {
    editor_.select_none();
  } else {
    return false;
  }
  return true;
}

void Stage::follow_cursor() {
  if (cursor_moved_) editor_.move(pointer());
  cursor_moved_ = false;
}

void Stage::let_go() {
  if (dragging_) editor_.release(pointer());
  time.release();
  dragging_ = panning_ = false;
}

Pointer Stage::pointer() const {
  const engine::Camera& camera = viewport.camera();
  return {camera.to_world(cursor_),
          reach * viewport.ui_scale() / camera.zoom,
          snapping ? viewport.grid_step() : 0,
          additive_,
          time.ticks(),
          time.events()};
}

}  // namespace lander
