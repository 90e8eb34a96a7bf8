#include "game/editor/model/drag_handle.hpp"

#include "engine/core/trigonometry.hpp"
#include "game/editor/model/move.hpp"
#include "game/editor/model/stops.hpp"
#include "game/levels/level.hpp"

namespace lander {
namespace {

/// The spot that lands on the grid when a handle is dragged. The middle of a pad or rock is in no file.
Handle anchor_of(Handle handle) {
  if (handle.part == Part::pad) return {Part::pad_left, handle.item};
  if (handle.part == Part::field) return {Part::field_corner, handle.item};
  return handle.part == Part::rock ? Handle{Part::corner, handle.item} : handle;
}

/// The track stays in the world, and a pad that travels floats.
void set_travel(Design& design, const Shapes& shapes, Handle mover, Vec2 travel) {
  const engine::Box home = shapes.bounds_of(mover);
  travel.x = std::clamp(travel.x, std::min(-home.min.x, 0.0), std::max(design.world.width - home.max.x, 0.0));
  travel = tidy(travel);
  if (mover.part == Part::rock) {
    design.rocks[mover.item].motion.travel = travel;
  } else if (travel != Vec2{0, 0} || shapes.pads()[mover.item].motion.moves()) {
    design.pads = pads_of(design);
    PadDesign& pad = design.pads[mover.item];
    pad.y = pad.y.value_or(snapped(home.min.y, finest_step));
    pad.floating = true;
    pad.motion.travel = travel;
  }
}

/// Sets the key of a handle that has one, so that the handle comes as near to `to` as `step` allows.
void put_handle(Design& design, const Shapes& shapes, Handle handle, Vec2 to, double step) {
  const Vec2 arm = to - shapes.place_of(handle.whole());
  if (handle.is_travel()) set_travel(design, shapes, handle.whole(), snapped(arm, step));
  if (handle.part == Part::velocity) design.velocity = snapped(shapes.arrow_for(handle, to), step);
  if (handle.part == Part::push)
    design.fields[handle.item].push = snapped(shapes.arrow_for(handle, to), step);
  if (handle.part == Part::radius)
    design.pickups[handle.item].radius = as_length(std::max(snapped(engine::length(arm), step), step));
  if (handle.part == Part::field_corner) {
    const Vec2 opposite = shapes.place_of({Part::field_corner, handle.item, (handle.corner + 2) % 4});
    const engine::Box box = engine::Box::around(opposite, snapped(to, step));
    design.fields[handle.item].position = tidy(box.centre());
    design.fields[handle.item].size = as_size(box.size());
  }
}

void drop_stop(Design& design, const Shapes& shapes, std::size_t stop, Vec2 at) {
  const std::span<const Pad> pads = shapes.pads();
  const auto nearest =
      std::ranges::min_element(pads, {}, [&](const Pad& pad) { return engine::length(pad.centre() - at); });
  if (nearest != pads.end()) send_stop_to(design, stop, static_cast<std::size_t>(nearest - pads.begin()));
}

}  // namespace

void drag_handle(Design& design, const Shapes& shapes, const Selection& selection, Handle handle,
                 const Drag& drag) {
  const Pointer& pointer = drag.to;
  const Vec2 anchor = shapes.place_of(anchor_of(handle));
  const Vec2 pull = pointer.at - drag.from;
  if (handle.part == Part::stop) return drop_stop(design, shapes, handle.item, pointer.at);
  if (handle.part == Part::angle) {
    const double degrees = engine::bearing(anchor + pull - design.start_position());
    design.angle = engine::wrap_degrees(snapped(degrees, pointer.angle_step()));
    return;
  }
  if (handle.sets_a_key()) return put_handle(design, shapes, handle, anchor + pull, pointer.step());

  Vec2 by = snapped(anchor + pull, pointer.step()) - anchor;
  // A pad that lies on the ground goes on following it until it is plainly lifted.
  const bool follows = handle.part == Part::pad && !pads_of(design)[handle.item].y;
  // The ground's height has a tail of digits, which the rest of the selection must not get.
  if (follows) by.y = snapped(by.y, finest_step);
  if ((follows && std::abs(pull.y) <= pointer.radius) || (handle.is_pad_end() && selection.size() == 1))
    by.y = 0;
  move_selection(design, shapes, selection, by);
}

void nudge_selection(Design& design, const Shapes& shapes, const Selection& selection, Vec2 by) {
  if (selection.size() != 1 || !selection.begin()->sets_a_key())
    return move_selection(design, shapes, selection, by);
  const Handle handle = *selection.begin();
  if (handle.part == Part::velocity) design.velocity = tidy(design.velocity + by);
  if (handle.part == Part::push) design.fields[handle.item].push = tidy(design.fields[handle.item].push + by);
  if (handle.part == Part::angle) design.angle = engine::wrap_degrees(tidy(design.angle + by.x));
  if (handle.part == Part::radius) by = {by.x + by.y, 0};
  if (!handle.is_arrow()) put_handle(design, shapes, handle, shapes.place_of(handle) + by, finest_step);
}

}  // namespace lander
