#include "game/view/objects/changes.hpp"
#include "game/view/objects/painters.hpp"
#include "game/view/strokes.hpp"

// A trigger that opens a way is a switch, and shows as a lit box with its badge. A trap, or one that only
// speaks, does not show.
namespace lander {
namespace {

void paint_switch(const Canvas& canvas, const Shot& shot, Layer layer, const Trigger& trigger,
                  const Box& box) {
  const Showing showing(shot, trigger.presence);
  const Colour colour = badge_colour(shot, trigger.event.bit(), ink::route);
  const bool set_off = shot.events().tick_of(trigger.event.number.value_or(0)).has_value();
  if (layer == Layer::fill) {
    const EventSet events = showing.ghost ? trigger.presence.after.set : trigger.event.bit();
    if (showing.here || showing.ghost) fill_badges(canvas, shot, box.centre(), events);
    return;
  }
  if (showing.ghost) return draw_dashed_box(canvas, box, colour.faded(0.25));
  if (set_off || !showing.here) return;
  const double swell = canvas.reduced_motion ? 0 : 0.2 * std::sin(2.6 * canvas.time);
  const double opacity = showing.opacity() * (0.8 + swell);
  engine::rectangle(canvas.list, box, colour.faded(0.03 * opacity), colour.faded(0.16 * opacity));
  draw_dashed_box(canvas, box, colour.faded(0.8 * opacity));
}

}  // namespace

std::optional<Countdown> countdown_of(const Shot& shot, EventSet events) {
  constexpr double shortest_delay = 1.5;
  std::optional<Countdown> soonest;
  if (events == 0 || !shot.attempt || shot.lander.ended()) return soonest;
  for (const Trigger& trigger : shot.rules().triggers) {
    if ((trigger.event.bit() & events) == 0 || trigger.delay < shortest_delay) continue;
    const std::optional<std::uint32_t> due = trigger.due_at(shot.events());
    if (!due) continue;
    const double left = std::clamp((*due - shot.ticks) * tick_seconds, 0.0, trigger.delay);
    const double seconds = left / shot.level().design.time_scale;
    if (!soonest || seconds < soonest->seconds)
      soonest = Countdown{trigger.event.number.value_or(0), seconds, left / trigger.delay};
  }
  return soonest;
}

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Trigger>) {
  if (layer != Layer::behind_ground && layer != Layer::fill) return;
  for (const Trigger& trigger : shot.rules().triggers) {
    if (!trigger.position || !is_sought(shot, trigger.event)) continue;
    shot.for_each_copy(trigger.size.x / 2, [&](const Shot& copy) {
      const Box box = on_screen(copy.camera, trigger.zone(0).box());
      if (box.overlaps(canvas.picture())) paint_switch(canvas, copy, layer, trigger, box);
    });
  }
}

void add_landmarks(Landmarks& landmarks, std::span<const Trigger>) {
  const Shot& shot = landmarks.shot;
  for (const Trigger& trigger : shot.rules().triggers) {
    if (trigger.position && is_sought(shot, trigger.event) && !trigger.is_spent(shot.lander, 0))
      landmarks.add(*trigger.position, Vec2{20, 20} * landmarks.canvas.ui_scale);
  }
}

}  // namespace lander
