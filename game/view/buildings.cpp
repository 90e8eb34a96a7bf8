#include "game/view/buildings.hpp"

namespace lander {
namespace {

constexpr Colour window_light = rgb(0xffdf9e);

Colour wall_colour(const Canvas& canvas, double light = 0) {
  const Palette& palette = canvas.palette;
  return mix(mix(palette.near_ridge, palette.ground_top, 0.5), palette.edge, 0.06 + 0.12 * light);
}

void draw_block(const Canvas& canvas, const Plot& plot, Vec2 from, Vec2 to) {
  engine::rectangle(canvas.list, plot.box(from, to), wall_colour(canvas, 1), wall_colour(canvas));
}

void draw_strut(const Canvas& canvas, const Plot& plot, Vec2 from, Vec2 to) {
  engine::ribbon(canvas.list, std::array{plot.place(from), plot.place(to)},
                 std::max(plot.height * 0.045, 1.2), wall_colour(canvas, 1.6));
}

/// Half an ellipse that stands on `base`, lit from the left.
void draw_dome(const Canvas& canvas, const Plot& plot, Vec2 base, Vec2 radii) {
  constexpr int slices = 8;
  for (int i = 0; i < slices; ++i) {
    const Vec2 from = engine::heading(180.0 * i / slices - 90);
    const Vec2 to = engine::heading(180.0 * (i + 1) / slices - 90);
    canvas.list.triangle(plot.place(base), plot.place(base + from * radii), plot.place(base + to * radii),
                         wall_colour(canvas), wall_colour(canvas, 0.8 - from.x),
                         wall_colour(canvas, 0.8 - to.x));
  }
}

void draw_windows(const Canvas& canvas, const Plot& plot, double y, std::initializer_list<double> places) {
  for (const double x : places)
    engine::rectangle(canvas.list, plot.box({x - 0.05, y}, {x + 0.05, y + 0.1}), window_light.faded(0.6));
}

}  // namespace

void draw_house(const Canvas& canvas, const Plot& plot, std::uint64_t look) {
  if (!canvas.palette.backdrop) return;
  if (look % 3 == 0) {
    draw_block(canvas, plot, {0.3, 0}, {0.85, 0.28});
    draw_dome(canvas, plot, {0, 0}, {0.55, 0.6});
    draw_windows(canvas, plot, 0.16, {-0.24, 0, 0.24});
  } else if (look % 3 == 1) {
    draw_block(canvas, plot, {-0.45, 0}, {0.6, 0.34});
    draw_block(canvas, plot, {-0.3, 0.34}, {-0.05, 0.85});
    draw_block(canvas, plot, {-0.45, 0.85}, {0.1, 1.12});
    draw_windows(canvas, plot, 0.94, {-0.32, -0.18, -0.04});
    draw_windows(canvas, plot, 0.12, {0.15, 0.4});
  } else {
    draw_block(canvas, plot, {-0.5, 0}, {0.55, 0.3});
    draw_dome(canvas, plot, {-0.2, 0.3}, {0.28, 0.3});
    draw_strut(canvas, plot, {0.35, 0.3}, {0.35, 0.75});
    draw_windows(canvas, plot, 0.1, {-0.3, -0.05, 0.2});
  }
}

void draw_mast(const Canvas& canvas, const Plot& plot, std::uint64_t look) {
  if (!canvas.palette.backdrop) return;
  const double top = look % 2 == 0 ? 1.35 : 1.05;
  for (const double side : {-0.13, 0.13}) draw_strut(canvas, plot, {side, 0}, {0, top});
  draw_strut(canvas, plot, {-0.1, 0.3}, {0.08, 0.55});
  if (look % 2 == 1) draw_strut(canvas, plot, {-0.22, top - 0.3}, {0.22, top - 0.1});
  const double lit = canvas.reduced_motion ? 0.6 : 0.55 + 0.45 * std::sin(canvas.time * 1.7);
  engine::glow(canvas.list, plot.place({0, top}), plot.height * 0.16, window_light.faded(lit));
}

void draw_fuel_tank(const Canvas& canvas, const Plot& plot) {
  const Colour paint = mix(wall_colour(canvas), ink::amber, 0.6);
  for (const double side : {-1, 1}) draw_strut(canvas, plot, {0.3 * side, 0}, {0.2 * side, 0.4});
  engine::disc(canvas.list, plot.place({0, 0.52}), plot.height * 0.38, wall_colour(canvas, 1.5),
               wall_colour(canvas, 0.3));
  engine::rectangle(canvas.list, plot.box({-0.37, 0.43}, {0.37, 0.61}), paint);
  engine::rectangle(canvas.list, plot.box({0.42, 0}, {0.58, 0.3}), paint);
}

void draw_crates(const Canvas& canvas, const Plot& plot) {
  const Colour paint = mix(wall_colour(canvas), ink::cargo, 0.7);
  for (const Vec2 corner : {Vec2{-0.34, 0}, Vec2{0.02, 0}, Vec2{-0.16, 0.33}}) {
    const Box crate = plot.box(corner, corner + Vec2{0.32, 0.31});
    engine::rectangle(canvas.list, crate, paint);
    engine::rectangle(canvas.list, crate.grown(-plot.height * 0.06), mix(paint, ink::panel, 0.4));
  }
}

}  // namespace lander
