#include "engine/core/trigonometry.hpp"
#include "game/editor/model/edits.hpp"
#include "game/editor/model/links.hpp"
#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

/// The spot that lands on the grid when a handle is dragged. The middle of a pad or rock is in no file.
Handle anchor_of(const Shapes& shapes, Handle handle) {
  if (handle.part != Part::whole) return handle;
  const Geometry& geometry = shapes.figure_of(handle).geometry;
  if (geometry.deck) return handle.with(Part::left_end);
  if (geometry.size) return handle.with(Part::size);
  return geometry.corners && !geometry.corners->empty() ? handle.with(Part::corner) : handle;
}

/// The track stays in the world.
Vec2 offset_within_world(const Design& design, const Figure& figure, Vec2 offset) {
  const engine::Box home = figure.bounds;
  offset.x = std::clamp(offset.x, std::min(-home.min.x, 0.0), std::max(design.world.width - home.max.x, 0.0));
  return tidy(offset);
}

/// The motion of an object that is about to travel. A pad that travels floats.
Motion& set_loose(Design& design, const Figure& figure) {
  write_out(design, figure.handle);
  const Geometry geometry = geometry_of(design, figure.handle);
  if (geometry.deck) {
    geometry.deck->y = geometry.deck->y.value_or(snapped(figure.bounds.min.y, finest_step));
    geometry.deck->floating = true;
  }
  return *geometry.motion;
}

void set_size(const Geometry& geometry, const engine::Box& box) {
  *geometry.centre = tidy(box.centre());
  *geometry.size = as_size(box.size());
}

/// Sets the key of a handle that has one, so that the handle comes as near to `to` as `step` allows.
void put_handle(Design& design, const Shapes& shapes, Handle handle, Vec2 to, double step) {
  const Figure& figure = shapes.figure_of(handle);
  const Geometry geometry = geometry_of(design, handle);
  const Vec2 arm = to - figure.centre;
  const Vec2 offset = offset_within_world(design, figure, snapped(arm, step));
  const double length =
      as_length(std::max({snapped(engine::length(arm), step), step, geometry.least_radius}));
  switch (handle.part) {
    case Part::travel:
      if (offset != figure.geometry.motion->travel) set_loose(design, figure).travel = offset;
      break;
    case Part::waypoint: (*geometry.motion->path)[handle.corner] = offset; break;
    case Part::pivot: geometry.motion->pivot = snapped(to, step); break;
    case Part::arrow: *geometry.arrow = snapped(shapes.arrow_for(handle, to), step); break;
    case Part::radius: *geometry.radius = length; break;
    case Part::rope: *geometry.rope = length; break;
    case Part::size:
      set_size(geometry,
               engine::Box::around(shapes.place_of(handle.with(Part::size, (handle.corner + 2) % 4)),
                                   snapped(to, step)));
      break;
    default: break;
  }
}

}  // namespace

void drag_handle(Design& design, const Shapes& shapes, const Selection& selection, Handle handle,
                 const Drag& drag) {
  const Pointer& pointer = drag.to;
  const Vec2 anchor = shapes.place_of(anchor_of(shapes, handle));
  const Vec2 pull = pointer.at - drag.from;
  if (handle == Handle{"stop", handle.item} || handle.part == Part::destination) {
    if (const auto pad = shapes.nearest_pad(pointer.at)) send_to_pad(design, handle.whole(), *pad);
    return;
  }
  if (handle.part == Part::spin) {
    const double degrees = engine::bearing(anchor + pull - shapes.figure_of(handle).pivot());
    geometry_of(design, handle).motion->spin = snapped(degrees, pointer.grid > 0 ? 5 : 1);
    return;
  }
  if (handle.part == Part::angle) {
    const double degrees = engine::bearing(anchor + pull - shapes.place_of(handle.whole()));
    *geometry_of(design, handle).angle = engine::wrap_degrees(snapped(degrees, pointer.angle_step()));
    return;
  }
  if (handle.sets_a_key()) return put_handle(design, shapes, handle, anchor + pull, pointer.step());

  Vec2 by = snapped(anchor + pull, pointer.step()) - anchor;
  // A pad that lies on the ground goes on following it until it is plainly lifted.
  const bool follows = handle == Handle{"pad", handle.item} && !pads_of(design)[handle.item].y;
  // The ground's height has a tail of digits, which the rest of the selection must not get.
  if (follows) by.y = snapped(by.y, finest_step);
  if ((follows && std::abs(pull.y) <= pointer.radius) || (handle.is_end() && selection.size() == 1)) by.y = 0;
  move_selection(design, shapes, selection, by);
}

std::optional<Handle> add_waypoint(Design& design, const Shapes& shapes, Handle object,
                                   const Pointer& pointer) {
  const Figure& figure = shapes.figure_of(object);
  const Motion& before = *figure.geometry.motion;
  std::vector<Vec2> path(before.way().begin(), before.way().end());
  if (!before.travels()) path.clear();
  if (path.size() >= longest_path) return std::nullopt;

  const Vec2 arm = pointer.at - figure.centre;
  std::size_t place = 0;
  for (Vec2 from{0, 0}; place < path.size(); from = path[place++]) {
    if (engine::Segment{from, path[place]}.distance_to(arm) <= pointer.radius) break;
  }
  path.insert(path.begin() + static_cast<std::ptrdiff_t>(place),
              offset_within_world(design, figure, snapped(arm, pointer.step())));
  Motion& motion = set_loose(design, figure);
  motion.travel = {0, 0};
  motion.path = std::move(path);
  return object.with(Part::waypoint, place);
}

void nudge_selection(Design& design, const Shapes& shapes, const Selection& selection, Vec2 by) {
  if (selection.size() != 1 || !selection.begin()->sets_a_key())
    return move_selection(design, shapes, selection, by);
  const Handle handle = *selection.begin();
  const Geometry geometry = geometry_of(design, handle);
  if (handle.part == Part::arrow) {
    *geometry.arrow = tidy(*geometry.arrow + by);
  } else if (handle.part == Part::spin) {
    geometry.motion->spin = std::clamp(tidy(geometry.motion->spin + by.x), -fastest_spin, fastest_spin);
  } else if (handle.part == Part::angle) {
    *geometry.angle = engine::wrap_degrees(tidy(*geometry.angle + by.x));
  } else {
    if (handle.part == Part::radius) by = {by.x + by.y, 0};
    put_handle(design, shapes, handle, shapes.place_of(handle) + by, finest_step);
  }
}

}  // namespace lander
