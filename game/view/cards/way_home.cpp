#include "game/view/cards/way_home.hpp"

#include "engine/core/random.hpp"
#include "game/view/cards/medals.hpp"
#include "game/view/effects/lander_figure.hpp"
#include "game/view/world/sky.hpp"

namespace lander {
namespace {

void draw_streaming_stars(const Canvas& canvas, const Planet& earth) {
  engine::Random random(40);
  for (int i = 0; i < 200; ++i) {
    const double nearness = random.unit() * random.unit();
    const double across = random.unit();
    const Vec2 at =
        Vec2{across, engine::wrap(random.unit() + 0.2 * nearness * canvas.time, 1.0)} * canvas.size;
    if (engine::length(at - earth.centre) < earth.radius + 20 * canvas.ui_scale) continue;
    canvas.list.line(at, at + Vec2{0, 20 * nearness * canvas.ui_scale}, (1 + nearness) * canvas.ui_scale,
                     ink::text.faded(0.3 + 0.7 * nearness));
  }
}

void draw_plume(const Canvas& canvas, const Pose& pose, double flicker) {
  engine::glow(canvas.list, pose.place({0, -0.6}), pose.size.x, ink::amber.faded(0.3));
  canvas.list.triangle(pose.place({-0.15, -0.3}), pose.place({0.15, -0.3}),
                       pose.place({0, -1.4 - 0.12 * std::sin(31 * canvas.time + flicker)}), ink::text,
                       ink::text, ink::hazard.faded(0.1));
}

/// They fly in chevrons of twelve behind the leader, and come in from below one after another.
Pose escort_pose(const Canvas& canvas, Vec2 leader, std::size_t index, std::size_t count) {
  const std::size_t chevron = index / 12;
  const std::size_t pair = index % 12 / 2;
  const auto number = static_cast<double>(index);
  const double side = index % 2 == 0 ? -1 : 1;
  const auto out = static_cast<double>(pair);
  const Vec2 place{side * (34 + 21 * out), 58 + 11 * out + 33 * static_cast<double>(chevron)};
  const double joins = 3 + (seconds_to_form_up - 6) * number / static_cast<double>(count);
  const double away = std::pow(1 - std::clamp((canvas.time - joins) / 3, 0.0, 1.0), 3);
  const Vec2 offset = place + Vec2{side * 300 * away, 2 * std::sin(1.3 * canvas.time + number)};
  return {leader + offset * canvas.ui_scale + Vec2{0, canvas.size.y * away},
          engine::heading(-40 * side * away), Vec2{13, 15} * canvas.ui_scale};
}

void draw_escort(const Canvas& canvas, Vec2 leader, const MedalCount& medals) {
  std::size_t index = 0;
  for (const Medal medal : {Medal::gold, Medal::silver, Medal::bronze}) {
    for (const std::size_t end = index + medals.of(medal); index < end; ++index) {
      const Pose pose = escort_pose(canvas, leader, index, medals.landed());
      draw_plume(canvas, pose, static_cast<double>(index));
      canvas.list.triangle(pose.place({0, 0.5}), pose.place({-0.33, -0.25}), pose.place({0.33, -0.25}),
                           ink::of(medal));
      sketch_lander(canvas.list, pose, ink::of(medal));
      if (index < medals.aces) draw_star(canvas, pose.place({0, 0.75}), 4.5 * canvas.ui_scale);
    }
  }
}

}  // namespace

void draw_way_home(const Canvas& canvas, Vec2 centre, Shape shape, const MedalCount& medals) {
  const double ui_scale = canvas.ui_scale;
  draw_sky(canvas);
  const Planet earth{centre - Vec2{0, 150} * ui_scale, (100 - 88 * std::exp(-canvas.time / 9)) * ui_scale};
  draw_planet(canvas, earth, 40);
  draw_streaming_stars(canvas, earth);

  // The world that is left behind sinks out of the picture.
  const double radius = canvas.size.x;
  const double horizon = centre.y + (40 + 16 * canvas.time * canvas.time) * ui_scale;
  if (horizon < canvas.size.y) {
    engine::disc(canvas.list, {centre.x, horizon + radius}, radius, canvas.palette.ground_bottom,
                 canvas.palette.ground_top);
  }
  draw_escort(canvas, centre, medals);

  const Pose pose{centre + Vec2{0, 4 * std::sin(canvas.time)} * ui_scale, {0, 1}, Vec2{63, 72} * ui_scale};
  draw_plume(canvas, pose, 0);
  for (const LanderPart& part : ship_parts(canvas.ship, shape)) fill_part(canvas, part, pose);
  for (const LanderPart& part : ship_parts(canvas.ship, shape)) stroke_part(canvas, part, pose, part.edge);
}

}  // namespace lander
