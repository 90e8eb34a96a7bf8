#include <bit>

#include "game/sim/mission.hpp"
#include "game/view/objects/changes.hpp"
#include "game/view/objects/deck.hpp"
#include "game/view/places.hpp"
#include "game/view/strokes.hpp"

// The next stop has an arrow and its number over its pad, and any cargo waits there in crates. While
// it does not count yet, the badges that it waits for stand in place of the arrow.
namespace lander {
namespace {

Label stop_title(const Rules& rules, std::size_t number, EventSet missing) {
  Label title("STOP {}", number);
  if (std::has_single_bit(missing))
    title.add(" needs {}", rules.events[static_cast<std::size_t>(std::countr_zero(missing))]);
  if (std::popcount(missing) > 1) title.add(" needs {} more", std::popcount(missing));
  return title;
}

}  // namespace

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const StopDesign>) {
  const Stop* const stop = next_stop(shot.rules(), shot.lander);
  if (!stop) return;
  const std::size_t number = shot.lander.stops_made + 1U;
  const bool cargo_waits = stop->cargo > 0 && number < shot.rules().stops.size();
  const EventSet missing = stop->after.set & ~shot.events().fired;
  shot.for_each_copy(0, [&](const Shot& copy) {
    const Deck deck(canvas, copy, pad_index(*stop));
    if (!deck.in_view || !deck.pad.presence.holds(shot.events())) return;
    const Vec2 tip = deck.middle() - Vec2{0, deck.clearance + 6 * deck.pulse() * canvas.ui_scale};
    const std::optional<Pose> plot = deck.plot(0.72);
    if (layer == Layer::behind_ground && cargo_waits && plot)
      draw_crates(canvas, {plot->centre, plot->up, 0.75 * plot->size});
    if (layer == Layer::fill && missing != 0)
      fill_badges(canvas, copy, tip - Vec2{0, 2 * canvas.ui_scale}, stop->after.set);
    if (layer == Layer::fill && missing == 0)
      fill_badges(canvas, copy, tip + Vec2{26, -4} * canvas.ui_scale, stop->event.bit());
    if (layer == Layer::stroke && missing == 0)
      draw_chevron(canvas, tip, {0, 1}, 9 * canvas.ui_scale, canvas.palette.pad);
    // The shade goes under the pad's light.
    if (layer == Layer::solid_fill || layer == Layer::words) {
      deck.write(layer, tip - Vec2{0, 22 * canvas.ui_scale}, stop_title(shot.rules(), number, missing),
                 canvas.heading(12, canvas.palette.pad, Align::centre));
    }
  });
}

Box next_stop_box(const Canvas& canvas, const Shot& shot) {
  const Stop* const stop = next_stop(shot.rules(), shot.lander);
  if (!stop) return {};
  const Deck deck(canvas, shot, pad_index(*stop));
  const Vec2 tip = deck.middle() - Vec2{0, deck.clearance};
  return {tip - Vec2{28, 34} * canvas.ui_scale, tip + Vec2{28, 0} * canvas.ui_scale};
}

}  // namespace lander
