#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/places.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

double distance_to(const Shot& shot, const Pad& pad) {
  const State& state = shot.attempt->state();
  return distance_to(shot.rules(), state, pad.at(state).centre());
}

/// The nearest of the pads that are there and suit, or null.
template <class Suits>
const Pad* nearest_that(const Shot& shot, Suits suits) {
  const Pad* nearest = nullptr;
  for (const Pad& pad : shot.rules().ground.pads()) {
    if (!pad.presence.holds(shot.events()) || !suits(pad)) continue;
    if (!nearest || distance_to(shot, pad) < distance_to(shot, *nearest)) nearest = &pad;
  }
  return nearest;
}

}  // namespace

std::optional<Box> brake_label_box(const Canvas& canvas, Vec2 mark, std::span<const Box> taken) {
  const Vec2 size = Vec2{132, 20} * canvas.ui_scale;
  const double gap = 11 * canvas.ui_scale;
  for (const double left : {gap, -gap - size.x, 4 * gap, -4 * gap - size.x}) {
    const Box box = Box::at(mark + Vec2{left, -size.y / 2}, size);
    const bool clear =
        std::ranges::none_of(taken, [&](const Box& other) { return box.grown(gap).overlaps(other); });
    const Box room{{0, canvas.stage().min.y}, {canvas.size.x, canvas.stage().max.y}};
    if (clear && room.contains(box.min) && room.contains(box.max)) return box;
  }
  return std::nullopt;
}

void draw_brake_label(const Canvas& canvas, const Box& box, double seconds) {
  const Label words = seconds < 0.1 ? Label("{} BRAKE NOW", mark_for(false))
                                    : Label("BRAKE IN {:.1f} s", std::floor(seconds * 10) / 10);
  canvas.plate(box);
  canvas.squeeze(box.centre(), words, canvas.text(13, ink::amber, Align::centre), box.size().x);
}

Box overhead_marker_box(const Canvas& canvas, double x) {
  const Vec2 size = Vec2{104, 28} * canvas.ui_scale;
  return Box::at(
      {std::max(std::min(x - 16 * canvas.ui_scale, canvas.size.x - size.x), 0.0), canvas.stage().min.y},
      size);
}

void draw_overhead_marker(const Canvas& canvas, double x, double angle, double altitude) {
  const Box box = overhead_marker_box(canvas, x);
  const double y = box.centre().y;
  canvas.panel(box, 1);
  draw_arrow(canvas, {box.min.x + 16 * canvas.ui_scale, y}, engine::heading(angle) * Vec2{1, -1}, ink::text);
  canvas.squeeze({box.max.x - 10 * canvas.ui_scale, y}, Label("↑{}", altitude_reading(altitude).view()),
                 canvas.text(13, ink::text, Align::right), 64 * canvas.ui_scale);
}

void draw_pad_pointers(const Canvas& canvas, const Shot& shot, EdgePointers& pointers) {
  const Level& level = shot.level();
  const State& state = shot.lander;
  const auto pads = level.rules.ground.pads();
  const auto point_at = [&](const Pad& pad, Label words, Colour colour) {
    const std::string_view unit = level.design.unit.empty() ? "away" : std::string_view(level.design.unit);
    words.add(", {} {}", with_commas(static_cast<std::int64_t>(distance_to(shot, pad))).view(), unit);
    pointers.point_at(shot.top_of(pad), words, colour);
  };
  if (const Stop* const stop = next_stop(level.rules, state)) {
    const std::size_t index = pad_index(*stop);
    const Pad* const fuel = nearest_that(shot, [](const Pad& pad) { return pad.refuel > 0; });
    point_at(pads[index], Label("{}", pad_name(level, index)), canvas.palette.pad);
    if (fuel && fuel != &pads[index] && state.fuel < tank_of(level.rules) / 2)
      point_at(*fuel, Label("fuel"), ink::amber);
    return;
  }
  const std::int64_t most = std::ranges::max(pads, {}, &Pad::multiplier).multiplier;
  const auto point_at_prize = [&](const Pad* pad) {
    if (pad) point_at(*pad, most > 1 ? Label("×{} pad", pad->multiplier) : Label("pad"), canvas.palette.pad);
  };
  const Pad* const best = nearest_that(shot, [&](const Pad& pad) { return pad.multiplier == most; });
  point_at_prize(best);
  for (const bool on_right : {false, true}) {
    const Pad* const nearest = nearest_that(shot, [&](const Pad& pad) {
      const Box deck = shot.top_of(pad);
      return pointers.is_hidden(deck) && (shot.place(deck.centre()).x > canvas.size.x / 2) == on_right;
    });
    if (nearest != best) point_at_prize(nearest);
  }
}

}  // namespace lander
