#include "engine/core/trigonometry.hpp"
#include "game/editor/model/editor.hpp"
#include "game/editor/model/move.hpp"

// The part of `Editor` that turns the mouse into edits.
namespace lander {
namespace {

using Kind = Gesture::Kind;

/// Degrees, while the grid is on.
constexpr double angle_step = 15;

/// In hull widths.
constexpr double usual_pad_width = 4;

/// The spot that lands on the grid when a handle is dragged. The middle of a pad or rock is in no file.
Handle anchor_of(Handle handle) {
  if (handle.part == Part::pad) return {Part::pad_left, handle.item};
  return handle.part == Part::rock ? Handle{Part::corner, handle.item} : handle;
}

double stroke_tolerance(const Pointer& pointer) {
  return std::max(pointer.radius, pointer.grid) / 2;
}

}  // namespace

void Editor::press(const Pointer& pointer) {
  pointer_ = pointer;
  if (in(Kind::corners)) return press_for_corner(pointer);
  finish();
  dragged_ = false;
  selection_before_ = selection_;
  switch (tool_) {
    case Tool::select: return press_to_select(pointer);
    case Tool::point: return press_to_add_point(pointer);
    case Tool::sketch: gesture_ = {Kind::sketch, {pointer.at}}; break;
    case Tool::rock: gesture_ = {Kind::lasso, {pointer.at}}; break;
    case Tool::pad: gesture_ = {Kind::pad, {pointer.at, pointer.at}}; break;
  }
}

void Editor::press_to_select(const Pointer& pointer) {
  const std::optional<Handle> handle = shapes_.pick(pointer.at, pointer.radius);
  if (!handle) {
    if (!pointer.additive) selection_.clear();
    gesture_ = {Kind::box, {pointer.at, pointer.at}};
  } else if (pointer.additive && selection_.contains(*handle)) {
    selection_.erase(*handle);
  } else {
    if (!pointer.additive && !selection_.contains(*handle)) selection_.clear();
    grip(*handle, pointer);
  }
}

void Editor::press_to_add_point(const Pointer& pointer) {
  std::optional<Handle> handle = shapes_.pick_point(pointer.at, pointer.radius);
  if (!handle) {
    Design design = design_;
    const Vec2 at = snapped(pointer.at, pointer.step());
    const std::optional<Handle> edge = shapes_.rock_edge_at(pointer.at, pointer.radius);
    handle = edge ? add_corner(design, *edge, at) : add_point(design, at);
    show(std::move(design));
  }
  selection_.clear();
  grip(*handle, pointer);
}

/// The path's last point is the corner to come, which follows the pointer.
void Editor::press_for_corner(const Pointer& pointer) {
  std::vector<Vec2>& path = gesture_->path;
  path.back() = snapped(pointer.at, pointer.step());
  const auto is_on = [&](Vec2 placed) {
    return placed == path.back() || engine::length(placed - pointer.at) <= pointer.radius;
  };
  const Vec2 corner = path.back();
  if (!is_on(path.front()) && !is_on(path.end()[-2])) return path.push_back(corner);
  if (path.size() > 3) finish();
}

void Editor::grip(Handle handle, const Pointer& pointer) {
  selection_.insert(handle);
  hovered_ = handle;
  grip_ = Grip{handle, design_, shapes_};
  gesture_ = {Kind::move, {pointer.at, pointer.at}};
}

void Editor::move(const Pointer& pointer) {
  pointer_ = pointer;
  if (!gesture_ && tool_ == Tool::select) hovered_ = shapes_.pick(pointer.at, pointer.radius);
  if (!gesture_ && tool_ == Tool::point) hovered_ = shapes_.pick_point(pointer.at, pointer.radius);
  if (!gesture_ || in(Kind::slider)) return;
  std::vector<Vec2>& path = gesture_->path;
  dragged_ = dragged_ || engine::length(pointer.at - path.front()) > pointer.radius / 2;
  if (in(Kind::sketch) || in(Kind::lasso)) {
    if (pointer.at != path.back()) path.push_back(pointer.at);
  } else {
    path.back() = in(Kind::corners) ? snapped(pointer.at, pointer.step()) : pointer.at;
  }
  if (!dragged_) return;

  if (in(Kind::move)) drag_grip(pointer);
  if (in(Kind::pad)) drag_pad(pointer);
  if (in(Kind::box)) {
    selection_ = shapes_.within(engine::Box::around(path.front(), path.back()));
    if (pointer.additive) selection_.insert(selection_before_.begin(), selection_before_.end());
  }
  if (in(Kind::sketch)) {
    Design design = history_.present();
    sketch_ground(design, path, stroke_tolerance(pointer), pointer.step());
    show(std::move(design));
  }
}

void Editor::release(const Pointer& pointer) {
  if (!gesture_ || in(Kind::corners) || in(Kind::slider)) return;
  move(pointer);
  if (in(Kind::lasso)) {
    const Vec2 first = gesture_->path.front();
    const auto near = [&](Vec2 point) { return engine::length(point - first) <= 2 * pointer.radius; };
    if (std::ranges::all_of(gesture_->path, near)) {
      gesture_ = {Kind::corners, std::vector(2, snapped(first, pointer.step()))};
      return;
    }
  }
  if (in(Kind::pad)) drag_pad(pointer);
  if (in(Kind::move) && !dragged_ && !pointer.additive) selection_ = {grip_->handle};
  finish();
}

void Editor::drag_grip(const Pointer& pointer) {
  const Handle handle = grip_->handle;
  const Vec2 anchor = grip_->shapes.place_of(anchor_of(handle));
  const Vec2 pull = pointer.at - gesture_->path.front();
  Design design = grip_->design;
  if (handle.part == Part::velocity) {
    design.velocity = snapped(grip_->shapes.velocity_for(anchor + pull), pointer.step());
  } else if (handle.part == Part::angle) {
    const double degrees = engine::bearing(anchor + pull - design.start_position());
    design.angle = engine::wrap_degrees(snapped(degrees, pointer.grid > 0 ? angle_step : 1));
  } else {
    Vec2 by = snapped(anchor + pull, pointer.step()) - anchor;
    // A pad that lies on the ground goes on following it until it is plainly lifted.
    const bool follows = handle.part == Part::pad && !pads_of(design)[handle.item].y;
    // The ground's height has a tail of digits, which the rest of the selection must not get.
    if (follows) by.y = snapped(by.y, finest_step);
    if ((follows && std::abs(pull.y) <= pointer.radius) || (handle.is_pad_end() && selection_.size() == 1))
      by.y = 0;
    move_selection(design, grip_->shapes, selection_, by);
  }
  show(std::move(design));
}

void Editor::drag_pad(const Pointer& pointer) {
  const Vec2 pressed = gesture_->path.front();
  const double step = pointer.step();
  double left = snapped(std::min(pressed.x, pointer.at.x), step);
  double right = snapped(std::max(pressed.x, pointer.at.x), step);
  if (!dragged_) {
    left = snapped(pressed.x - usual_pad_width * design_.craft.size.x / 2, step);
    right = tidy(left + std::max(snapped(usual_pad_width * design_.craft.size.x, step), step));
  }
  const std::span<const Vec2> profile = shapes_.profile();
  const bool on_ground =
      !profile.empty() && std::abs(height_at(profile, pressed.x) - pressed.y) <= pointer.radius;

  Design design = history_.present();
  const std::optional<Handle> pad =
      add_pad(design, left, right, on_ground ? std::nullopt : std::optional(snapped(pressed, step).y));
  show(std::move(design));
  if (pad) selection_ = {*pad};
}

void Editor::close_rock() {
  std::vector<Vec2> corners = gesture_->path;
  if (in(Kind::corners)) {
    corners.pop_back();
  } else {
    // A hand that closes a loop overshoots, which would make the outline cross itself.
    const double near = 2 * pointer_.radius;
    while (corners.size() > 1 && engine::length(corners.back() - corners.front()) <= near) corners.pop_back();
    corners = simplified(corners, stroke_tolerance(pointer_), pointer_.step());
  }
  Design design = design_;
  const std::optional<Handle> rock = add_rock(design, std::move(corners));
  show(std::move(design));
  if (rock) selection_ = {*rock};
}

}  // namespace lander
