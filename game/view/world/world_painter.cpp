#include "game/view/world/world_painter.hpp"

#include "game/sim/mission.hpp"
#include "game/view/effects/effects.hpp"
#include "game/view/objects/painters.hpp"

namespace lander {
namespace {

void paint_objects(const Canvas& canvas, const Shot& shot, Layer layer) {
  for_each_kind([&](auto list) { paint(canvas, shot, layer, shot.level().design.*list); });
}

/// The hose sags from the pad's tank to the lander, and fuel runs along it.
void draw_fuel_hose(const Canvas& canvas, const Shot& shot) {
  const Rules& rules = shot.rules();
  const State& lander = shot.lander;
  if (!is_refuelling(rules, lander)) return;
  constexpr int links = 10;
  const Pad pad = pad_of(rules, lander).at(shot.ticks, shot.events());
  const double height = 0.3 * rules.craft.size.y;
  const auto place = [&](double share) {
    const Vec2 straight = engine::mix(Vec2{pad.left + 0.17 * pad.width(), pad.y + height},
                                      {lander.position.x, pad.y + height}, share);
    return shot.camera.to_screen(straight - Vec2{0, 3.2 * height * share * (1 - share)});
  };
  const double width = shot.pose().stroke() * 1.5;
  for (int i = 0; i < links; ++i) {
    const double run =
        canvas.reduced_motion ? 0.5 : engine::wrap(2.5 * (shot.ticks * tick_seconds) - i / 5.0, 1);
    canvas.list.line(place(i / double{links}), place((i + 1) / double{links}), width,
                     mix(ink::amber, rgb(0x7a4a10), run));
  }
}

/// Warning stripes that lean out from a side that is as hard as the ground. `outward` is -1 or 1.
void draw_solid_side(const Canvas& canvas, double x, double outward) {
  const double pitch = 26 * canvas.ui_scale;
  const double inner = x - outward * 3 * canvas.ui_scale;
  const Vec2 across{outward * 14 * canvas.ui_scale, 0};
  const std::array side{Vec2{inner, 0}, Vec2{inner, canvas.size.y}};
  engine::ribbon(canvas.list, side, 26 * canvas.ui_scale, ink::hazard.faded(0.22));
  engine::quad(canvas.list, side[0], side[1], side[1] + across, side[0] + across, ink::panel, ink::panel);
  for (int i = -1; i * pitch < canvas.size.y; ++i) {
    const Vec2 top{inner, i * pitch};
    const Vec2 down{0, pitch / 2};
    engine::quad(canvas.list, top, top + down, top + down * 2.0 + across, top + down + across, ink::hazard,
                 ink::hazard);
  }
}

/// A fence of faint lights, which stops the lander and does it no harm.
void draw_soft_side(const Canvas& canvas, double x, std::optional<Vec2> lander) {
  const double ui_scale = canvas.ui_scale;
  if (x < -30 * ui_scale || x > canvas.size.x + 30 * ui_scale) return;
  const Box stage = canvas.stage();
  const double pitch = 22 * ui_scale;
  const auto nearness = [&](Vec2 at) {
    return lander ? 1 - engine::smooth_step(engine::length(at - *lander) / (200 * ui_scale)) : 0;
  };
  for (int i = 1; stage.min.y + i * pitch < stage.max.y; ++i) {
    const Vec2 at{std::round(x), stage.min.y + i * pitch};
    const Vec2 half = Vec2{1, 2 + 8 * nearness(at)} * std::max(ui_scale, 1.0);
    engine::rectangle(canvas.list, {at - half, at + half}, ink::guide.faded(0.16 + 0.7 * nearness(at)));
  }
  if (const Vec2 level{x, lander.value_or(Vec2{0, 0}).y}; nearness(level) > 0)
    engine::glow(canvas.list, level, 70 * ui_scale, ink::guide.faded(0.2 * nearness(level)));
}

}  // namespace

void WorldPainter::draw(const Canvas& canvas, const Shot& shot) {
  if (shot.attempt) draw_caves(canvas, shot);
  for (const Layer layer : {Layer::deep, Layer::behind_ground}) paint_objects(canvas, shot, layer);
  shot.for_each_lander_copy([&](const Shot& copy) { draw_flames(canvas, copy.pose(), shot.attempt->now()); });
  paint_objects(canvas, shot, Layer::behind_solids);
  shot.for_each_copy(0, [&](const Shot& copy) {
    fill_ground(canvas, copy);
    if (canvas.effects) light_edges(canvas, copy);
  });
  for (const Layer layer : {Layer::solid_fill, Layer::fill}) paint_objects(canvas, shot, layer);
  draw_edges(canvas, shot);
  for (const Layer layer : {Layer::air, Layer::stroke}) paint_objects(canvas, shot, layer);
  shot.for_each_lander_copy([&](const Shot& copy) {
    draw_dust(canvas, copy.camera, *shot.attempt, shot.age);
    draw_fuel_hose(canvas, copy);
    draw_knock(canvas, copy);
  });
}

void label_world(const Canvas& canvas, const Shot& shot) {
  paint_objects(canvas, shot, Layer::words);
}

void draw_lander(const Canvas& canvas, const Shot& shot) {
  const auto parts =
      ship_parts(canvas.ship, shot.level().design.shape, cargo_of(shot.rules(), shot.lander) > 0);
  if (shot.lander.wrecked()) return draw_wreck(canvas, shot, parts);
  shot.for_each_lander_copy([&](const Shot& copy) {
    for (const LanderPart& part : parts) fill_part(canvas, part, copy.pose());
  });
  shot.for_each_lander_copy([&](const Shot& copy) {
    for (const LanderPart& part : parts) stroke_part(canvas, part, copy.pose(), part.edge);
    draw_jets(canvas, copy.pose(), shot.attempt->now());
  });
}

void draw_ghost(const Canvas& canvas, const Shot& shot, const State& ghost) {
  const Colour colour = ink::guide.faded(0.5);
  for_each_kind(
      [&](auto list) { sketch(canvas, shot, ghost, colour, std::span(shot.level().design.*list)); });
  sketch_lander(canvas.list, {shot.place(ghost.position), engine::heading(ghost.angle), shot.pose().size},
                colour);
}

void draw_sides(const Canvas& canvas, const Shot& shot) {
  const World& world = shot.rules().world;
  const double left = shot.camera.to_screen({0, 0}).x;
  const double right = shot.camera.to_screen({world.width, 0}).x;
  const Colour haze = canvas.palette.sky_top.faded(0.3);
  if (!shot.attempt && left > 0.5) engine::rectangle(canvas.list, {{0, 0}, {left, canvas.size.y}}, haze);
  if (!shot.attempt && right < canvas.size.x - 0.5)
    engine::rectangle(canvas.list, {{right, 0}, canvas.size}, haze);
  const std::optional<Vec2> lander = shot.attempt ? std::optional(shot.pose().centre) : std::nullopt;
  for (const auto& [x, outward] : {std::pair{left, -1.0}, {right, 1.0}}) {
    if (world.edges == Edges::walls) draw_soft_side(canvas, x, lander);
    if (world.edges == Edges::solid) draw_solid_side(canvas, x, outward);
  }
}

}  // namespace lander
