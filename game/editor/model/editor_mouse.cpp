#include "game/editor/model/editor.hpp"
#include "game/editor/model/edits.hpp"
#include "game/editor/model/links.hpp"
#include "game/editor/model/pick.hpp"

// The part of `Editor` that turns the mouse into edits.
namespace lander {
namespace {

using Kind = Gesture::Kind;
using Action = Tool::Action;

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
  if (uses(Action::select) || (tool_->reshapes() && selection_.empty())) return press_to_select(pointer);
  if (uses(Action::point) || uses(Action::stop) || uses(Action::path)) return press_to_add(pointer);
  if (tool_->reshapes()) {
    begin_drag(Kind::reshape, {}, pointer);
    grip_->done.centre = pivot();
    if (goes_on_reshaping()) grip_ = reshaped_->grip;
    return follow_drag(pointer);
  }
  if (const std::optional<Handle> handle = handle_for_tool(pointer)) {
    selection_.clear();
    if (uses(Action::link) && !handle->is_link()) return begin_drag(Kind::link, *handle, pointer);
    return uses(Action::travel) || uses(Action::spin) ? press_to_set_moving(*handle, pointer)
                                                      : grip(*handle, pointer);
  }
  if (uses(Action::place)) begin_drag(Kind::place, {}, pointer);
  if (uses(Action::sketch)) gesture_ = {Kind::sketch, {pointer.at}};
  if (uses(Action::lasso)) gesture_ = {Kind::lasso, {pointer.at}};
}

bool Editor::goes_on_reshaping() const {
  return reshaped_ && reshaped_->revision == revision_ && reshaped_->selection == selection_;
}

Vec2 Editor::pivot() const {
  return goes_on_reshaping() ? reshaped_->grip.done.centre : pivot_of(shapes_, selection_);
}

/// What a press would take hold of.
std::optional<Handle> Editor::handle_for_tool(const Pointer& pointer) const {
  if (uses(Action::point)) return pick_point(shapes_, pointer);
  const std::optional<Handle> handle = pick(shapes_, pointer);
  if (uses(Action::select) || (tool_->reshapes() && selection_.empty())) return handle;
  const Part part = handle ? handle->part : Part::whole;
  if (uses(Action::travel) || uses(Action::path))
    return part == Part::travel || part == Part::waypoint ? handle
                                                          : pick_object(shapes_, pointer, &Geometry::motion);
  if (uses(Action::spin))
    return part == Part::spin || part == Part::pivot ? handle
                                                     : pick_object(shapes_, pointer, &Geometry::can_spin);
  if (uses(Action::link))
    return handle && handle->is_link() ? handle : pick_for_link(shapes_, pointer, &Geometry::fires);
  // A tool also drags the objects that it makes, to save a change of tool. Pads and outlines are begun on
  // others.
  if (handle && handle->table == tool_->table && !uses(Action::lasso) &&
      !shapes_.figure_of(*handle).geometry.motion)
    return handle;
  return uses(Action::stop) ? pick_object(shapes_, pointer, &Geometry::deck) : std::nullopt;
}

/// Takes hold of the point, stop or place on a path that is under the pointer, and first adds one if need be.
void Editor::press_to_add(const Pointer& pointer) {
  std::optional<Handle> handle = handle_for_tool(pointer);
  Design design = design_;
  if (uses(Action::point) && !handle) {
    const Vec2 at = snapped(pointer.at, pointer.step());
    const std::optional<Handle> edge = pick_edge(shapes_, pointer);
    handle = edge ? add_corner(design, *edge, at) : add_point(design, at);
  } else if (uses(Action::stop) && handle && handle->table == "pad") {
    handle = add_stop(design, handle->item);
  } else if (uses(Action::path) && !handle) {
    const Selection chosen = objects_of(selection_);
    if (chosen.size() == 1 && shapes_.figure_of(*chosen.begin()).geometry.motion)
      handle = add_waypoint(design, shapes_, *chosen.begin(), pointer);
  }
  show(std::move(design));
  if (!handle) return;
  selection_ = {*handle};
  if (!uses(Action::path) || handle->sets_a_key()) grip(*handle, pointer);
}

/// A whole object is taken by the handle that sets it moving, which it may not have yet.
void Editor::press_to_set_moving(Handle handle, const Pointer& pointer) {
  if (handle.part != Part::whole) return grip(handle, pointer);
  const std::optional<std::vector<Vec2>>& path = shapes_.figure_of(handle).geometry.motion->path;
  if (uses(Action::spin)) return grip(handle.with(Part::spin), pointer);
  if (path && path->empty()) return;
  grip(path ? handle.with(Part::waypoint, path->size() - 1) : handle.with(Part::travel), pointer);
}

/// The link is made for as long as the pointer is on something that can take it.
void Editor::follow_link(Design& design, const Pointer& pointer) {
  const Geometry& source = grip_->shapes.figure_of(grip_->handle).geometry;
  hovered_ = pick_for_link(grip_->shapes, pointer, [&](const Geometry& geometry) {
    return geometry.fires != source.fires && takes_link(geometry, tool_->link);
  });
  if (hovered_) add_link(design, grip_->handle, *hovered_, tool_->link);
}

void Editor::press_to_select(const Pointer& pointer) {
  const std::optional<Handle> handle = pick(shapes_, pointer);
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

void Editor::begin_drag(Kind kind, Handle handle, const Pointer& pointer) {
  grip_ = Grip{handle, design_, shapes_, selection_};
  gesture_ = {kind, {pointer.at, pointer.at}};
}

void Editor::grip(Handle handle, const Pointer& pointer) {
  selection_.insert(handle);
  hovered_ = handle;
  begin_drag(Kind::move, handle, pointer);
}

void Editor::move(const Pointer& pointer) {
  pointer_ = pointer;
  if (!gesture_) hovered_ = handle_for_tool(pointer);
  if (!gesture_ || in(Kind::slider)) return;
  std::vector<Vec2>& path = gesture_->path;
  dragged_ = dragged_ || engine::length(pointer.at - path.front()) > pointer.radius / 2;
  if (in(Kind::sketch) || in(Kind::lasso)) {
    if (pointer.at != path.back()) path.push_back(pointer.at);
  } else {
    path.back() = in(Kind::corners) ? snapped(pointer.at, pointer.step()) : pointer.at;
  }
  if (!dragged_) return;

  if (grip_) follow_drag(pointer);
  if (in(Kind::box)) {
    selection_ = pick_within(shapes_, engine::Box::around(path.front(), path.back()));
    if (pointer.additive) selection_.insert(selection_before_.begin(), selection_before_.end());
  }
  if (in(Kind::sketch)) {
    Design design = settled();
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
  if (in(Kind::place)) follow_drag(pointer);
  if ((in(Kind::move) || in(Kind::link)) && !dragged_ && !pointer.additive) selection_ = {grip_->handle};
  // A travel or a spin may have been dragged to nothing.
  if (in(Kind::move) && !shapes_.has(grip_->handle)) selection_ = {grip_->handle.whole()};
  finish();
}

void Editor::follow_drag(const Pointer& pointer) {
  const Drag drag{gesture_->path.front(), pointer, dragged_};
  const Shapes& shapes = grip_->shapes;
  Design design = grip_->design;
  Selection selection = grip_->selection;
  if (in(Kind::move)) {
    drag_handle(design, shapes, selection, grip_->handle, drag);
  } else if (in(Kind::link)) {
    follow_link(design, pointer);
    selection = {hovered_.value_or(grip_->handle)};
  } else if (in(Kind::reshape)) {
    gesture_->transform = transform_for(*tool_, grip_->done.centre, drag);
    const Transform transform = grip_->done.then(gesture_->transform);
    if (transform.degrees != 0 || transform.factor != 1)
      selection = transform_selection(design, shapes, selection, transform);
  } else if (const std::optional<Handle> object = place_object(design, shapes, *tool_, drag)) {
    selection = {*object};
  }
  show(std::move(design));
  selection_ = std::move(selection);
}

void Editor::close_outline() {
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
  const std::optional<Handle> added = add_outline(design, tool_->table, std::move(corners));
  show(std::move(design));
  if (added) selection_ = {*added};
}

}  // namespace lander
