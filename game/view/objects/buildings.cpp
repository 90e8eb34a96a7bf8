#include "game/view/objects/deck.hpp"

namespace lander {
namespace {

constexpr Colour window_light = rgb(0xffdf9e);

/// `light` is from 0, in shadow, to 1.
Colour wall_colour(const Canvas& canvas, double light = 0) {
  const Palette& palette = canvas.palette;
  return mix(mix(palette.sky_bottom, palette.ground_top, 0.34), mix(palette.edge, palette.ground_top, 0.4),
             0.04 + 0.36 * light);
}

/// A block, lit from the left.
void draw_block(const Canvas& canvas, const Pose& plot, Vec2 from, Vec2 to, double light = 0.6) {
  engine::quad(canvas.list, plot.place(from), plot.place({from.x, to.y}), plot.place(to),
               plot.place({to.x, from.y}), wall_colour(canvas, light), wall_colour(canvas, 0.25 * light));
}

void draw_struts(const Canvas& canvas, const Pose& plot, std::initializer_list<Vec2> joints) {
  for (const Vec2* to = joints.begin() + 1; to != joints.end(); ++to) {
    engine::ribbon(canvas.list, std::array{plot.place(to[-1]), plot.place(*to)},
                   std::max(plot.size.y * 0.028, 1.1), wall_colour(canvas, 0.9));
  }
}

/// Half an ellipse that stands on `base`, and leans by `lean` degrees. Each panel has a light of its own.
template <class Paint>
void draw_dome(const Canvas& canvas, const Pose& plot, Vec2 base, Vec2 radii, double lean, Paint paint) {
  constexpr int panels = 7;
  const auto rim = [&](double panel) {
    return base + engine::turned(engine::heading(180 * panel / panels - 90) * radii, engine::heading(lean));
  };
  for (int i = 0; i < panels; ++i) {
    const double light = 0.55 - 0.45 * engine::direction(rim(i + 0.5) - base).x;
    canvas.list.triangle(plot.place(base), plot.place(rim(i)), plot.place(rim(i + 1)), paint(0.5 * light),
                         paint(light), paint(light));
  }
}

void draw_dome(const Canvas& canvas, const Pose& plot, Vec2 base, Vec2 radii, double lean = 0) {
  draw_dome(canvas, plot, base, radii, lean, [&](double light) { return wall_colour(canvas, light); });
}

void draw_windows(const Canvas& canvas, const Pose& plot, double y, std::initializer_list<double> places) {
  for (const double x : places)
    engine::rectangle(canvas.list, plot.box({x - 0.04, y}, {x + 0.04, y + 0.07}), window_light.faded(0.75));
}

/// The lamp brightens and dims, slowly enough not to flash.
void draw_warning_lamp(const Canvas& canvas, const Pose& plot, Vec2 at) {
  const double lit = canvas.reduced_motion ? 0.7 : 0.6 + 0.4 * std::sin(canvas.time * 1.7);
  engine::disc(canvas.list, plot.place(at), std::max(plot.size.y * 0.07, 2.5), rgb(0xffa08a).faded(lit),
               rgb(0xff4030).faded(0));
}

void draw_habitat(const Canvas& canvas, const Pose& plot) {
  draw_block(canvas, plot, {0.2, 0}, {0.75, 0.2});
  draw_dome(canvas, plot, {0.72, 0}, {0.2, 0.3});
  draw_dome(canvas, plot, {-0.05, 0.1}, {0.46, 0.5});
  draw_block(canvas, plot, {-0.53, 0}, {0.43, 0.1}, 0.4);
  draw_struts(canvas, plot, {{-0.05, 0.6}, {-0.05, 0.85}});
  draw_windows(canvas, plot, 0.22, {-0.29, -0.13, 0.03, 0.19});
  draw_windows(canvas, plot, 0.07, {0.72});
}

void draw_control_tower(const Canvas& canvas, const Pose& plot) {
  draw_block(canvas, plot, {-0.27, 0}, {-0.05, 0.82});
  draw_block(canvas, plot, {-0.48, 0}, {0.6, 0.25}, 0.5);
  engine::quad(canvas.list, plot.place({-0.43, 1}), plot.place({0.11, 1}), plot.place({0.04, 0.84}),
               plot.place({-0.36, 0.84}), window_light.faded(0.7), window_light.faded(0.35));
  for (const double y : {0.78, 1.0}) draw_block(canvas, plot, {-0.43, y}, {0.11, y + 0.07}, 0.9);
  draw_struts(canvas, plot, {{-0.16, 0.84}, {-0.16, 1.3}});
  draw_windows(canvas, plot, 0.1, {0.1, 0.26, 0.42});
}

void draw_hangar(const Canvas& canvas, const Pose& plot) {
  draw_block(canvas, plot, {0.4, 0}, {0.8, 0.3}, 0.4);
  draw_dome(canvas, plot, {0.02, 0}, {0.56, 0.66});
  engine::rectangle(canvas.list, plot.box({-0.24, 0}, {0.28, 0.36}), window_light.faded(0.5),
                    window_light.faded(0.12));
  draw_block(canvas, plot, {0.1, 0}, {0.3, 0.36}, 0.3);
  draw_windows(canvas, plot, 0.14, {0.68});
}

void draw_greenhouse(const Canvas& canvas, const Pose& plot) {
  draw_block(canvas, plot, {0.3, 0}, {0.62, 0.52});
  draw_dome(canvas, plot, {0.46, 0.52}, {0.16, 0.13});
  draw_dome(canvas, plot, {-0.08, 0.12}, {0.44, 0.46}, 0,
            [&](double light) { return mix(wall_colour(canvas, 0.3), rgb(0xb8f0c0), 0.7 - 0.6 * light); });
  for (const double side : {-0.2, 0.2})
    draw_struts(canvas, plot, {{side - 0.08, 0.12}, {0.8 * side - 0.08, 0.4}, {-0.08, 0.58}});
  draw_block(canvas, plot, {-0.54, 0}, {0.38, 0.12}, 0.5);
  draw_windows(canvas, plot, 0.34, {0.48});
}

void draw_gantry(const Canvas& canvas, const Pose& plot) {
  draw_struts(canvas, plot, {{-0.1, 0}, {-0.1, 1.4}, {0.1, 1.4}, {0.1, 0}});
  draw_struts(canvas, plot, {{-0.1, 0}, {0.1, 0.28}, {-0.1, 0.56}, {0.1, 0.84}, {-0.1, 1.12}, {0.1, 1.4}});
  draw_struts(canvas, plot, {{0.22, 1.2}, {-0.55, 1.2}, {-0.1, 1.4}});
  draw_struts(canvas, plot, {{-0.48, 1.2}, {-0.48, 0.98}});
  draw_warning_lamp(canvas, plot, {0, 1.47});
}

/// A dish aerial, which turns slowly.
void draw_dish(const Canvas& canvas, const Pose& plot) {
  const double aim = -30 + (canvas.reduced_motion ? 0 : 18 * std::sin(canvas.time * 0.35));
  const Vec2 hub{-0.05, 0.62};
  const Vec2 way = engine::heading(aim);
  draw_struts(canvas, plot, {{-0.2, 0}, hub, {0.1, 0}});
  draw_struts(canvas, plot, {hub, hub + way * 0.42});
  draw_dome(canvas, plot, hub + way * 0.17, {0.34, 0.17}, aim + 180);
  draw_warning_lamp(canvas, plot, hub + way * 0.44);
}

void draw_solar_mast(const Canvas& canvas, const Pose& plot) {
  const Colour cell = mix(wall_colour(canvas), rgb(0x5f9bff), 0.4);
  draw_struts(canvas, plot, {{0, 0}, {0, 1.15}});
  for (const double y : {0.42, 0.76}) {
    for (const double x : {-0.33, 0.04}) {
      engine::quad(canvas.list, plot.place({x, y + 0.22}), plot.place({x + 0.27, y + 0.22}),
                   plot.place({x + 0.29, y}), plot.place({x + 0.02, y}), cell,
                   mix(cell, wall_colour(canvas), 0.6));
    }
  }
  draw_warning_lamp(canvas, plot, {0, 1.2});
}

}  // namespace

void draw_house(const Canvas& canvas, const Pose& plot, std::uint64_t look) {
  constexpr std::array kinds{draw_habitat, draw_control_tower, draw_hangar, draw_greenhouse};
  if (canvas.palette.backdrop) kinds[look % kinds.size()](canvas, plot);
}

void draw_mast(const Canvas& canvas, const Pose& plot, std::uint64_t look) {
  constexpr std::array kinds{draw_gantry, draw_dish, draw_solar_mast};
  if (canvas.palette.backdrop) kinds[look % kinds.size()](canvas, plot);
}

void draw_fuel_tank(const Canvas& canvas, const Pose& plot) {
  const Colour paint = mix(wall_colour(canvas), ink::amber, 0.65);
  draw_block(canvas, plot, {0.2, 0}, {0.46, 0.62}, 0.5);
  draw_dome(canvas, plot, {0.33, 0.62}, {0.13, 0.1});
  for (const double side : {-1, 1})
    draw_struts(canvas, plot, {{0.3 * side - 0.1, 0}, {0.24 * side - 0.1, 0.4}});
  for (const double lean : {0, 180}) draw_dome(canvas, plot, {-0.1, 0.48}, {0.35, 0.35}, lean);
  engine::quad(canvas.list, plot.place({-0.44, 0.41}), plot.place({-0.44, 0.55}), plot.place({0.24, 0.55}),
               plot.place({0.24, 0.41}), paint, mix(paint, wall_colour(canvas), 0.45));
  engine::rectangle(canvas.list, plot.box({0.5, 0}, {0.62, 0.24}), paint);
}

void draw_crates(const Canvas& canvas, const Pose& plot) {
  const Colour paint = mix(wall_colour(canvas), ink::cargo, 0.7);
  for (const Vec2 corner : {Vec2{-0.34, 0}, Vec2{0.02, 0}, Vec2{-0.16, 0.33}}) {
    const Box crate = plot.box(corner, corner + Vec2{0.32, 0.31});
    engine::rectangle(canvas.list, crate, paint);
    engine::rectangle(canvas.list, crate.grown(-plot.size.y * 0.06), mix(paint, ink::panel, 0.4));
  }
}

}  // namespace lander
