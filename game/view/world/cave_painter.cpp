#include "game/view/effects/effects.hpp"
#include "game/view/world/sky.hpp"
#include "game/view/world/world_painter.hpp"

namespace lander {
namespace {

/// A light that falls on a back wall. It is placed on screen.
struct Lamp {
  Vec2 at{0, 0};
  double reach = 1;
  Colour colour;  ///< The alpha channel is the light's strength.
};

/// A back wall is always darker than the rock in front, so that no one takes it for solid.
Colour back_wall_colour(const Palette& palette, const Strata::Corner& corner, std::span<const Lamp> lamps) {
  const Colour rock = mix(palette.ground_top, palette.vein, 0.25 + 0.5 * corner.tone);
  const Colour dark = mix(mix(palette.ground_bottom, rgb(0), 0.62), rock, 0.075 + 0.05 * corner.tone);
  Colour colour = dark;
  for (const Lamp& lamp : lamps) {
    const Vec2 offset = (corner.at - lamp.at) / lamp.reach;
    const double nearness = 1 - engine::dot(offset, offset);
    if (nearness <= 0) continue;
    Colour lit = mix(rock, lamp.colour, palette.outlines_only ? 0.06 : 0.16);
    lit.a = 255;
    colour = mix(colour, lit, nearness * nearness * nearness * (1 + 0.4 * corner.tone) * lamp.colour.a / 255);
  }
  return colour;
}

/// A sharp edge against the sky would look like ground, so the wall fades out, except where it meets the
/// roof.
double opacity_of(const Camera& camera, const BackWall& wall, Vec2 pixel, double deepest) {
  if (!wall.roof_end) return 1;
  const Vec2 at = camera.to_world(pixel);
  const double depth = std::min(1.5 * std::abs(at.x - *wall.roof_end), deepest / camera.zoom);
  // A corner at the roof's end is there only as nearly as rounding allows.
  return depth * camera.zoom > 0.01 ? engine::smooth_step((wall.shape.top.y_at(at.x) - at.y) / depth) : 1;
}

/// The main engine's power over the last moments, so that tapping it does not make a whole cave flash.
double recent_burn(const Attempt& attempt) {
  constexpr std::uint32_t samples = 8;
  constexpr std::uint32_t interval = 4;
  const std::uint32_t now = attempt.state().tick;
  double total = 0;
  for (std::uint32_t i = 0; i < samples && attempt.snapshots().front().tick + i * interval < now; ++i)
    total += attempt.moment_at(now - i * interval).burn.main;
  return attempt.state().ended() ? 0 : total / samples;
}

}  // namespace

void WorldPainter::draw_caves(const Canvas& canvas, const Shot& shot) {
  if (shot.scenery->back_walls.empty() || !canvas.palette.backdrop) return;
  // The lander has a lamp, its flame or its wreck gives more light, and each pad in view has a pool of its
  // own.
  const Rules& rules = shot.rules();
  const Pose pose = shot.pose();
  const Vec2 lander = shot.place(shot.lander.position);
  const double reach = std::max(11 * pose.size.y, 240 * canvas.ui_scale);
  const bool wrecked = shot.lander.wrecked();
  const double blaze = canvas.reduced_motion ? 0 : std::exp(-2 * shot.seconds_since_end);
  const double fire = wrecked ? 0.4 + 1.2 * blaze : recent_burn(*shot.attempt);
  std::array<Lamp, 8> lamps{
      {{lander, reach, rgb(0xdfe8ff).faded(wrecked ? 0 : 0.34)},
       {lander + pose.place({0, -1.2}) - pose.centre, 0.75 * reach, flame_colour.faded(0.22 * fire)}}};
  std::size_t count = 2;
  for (const Pad& pad : rules.ground.pads()) {
    const Lamp lamp{shot.place(pad.at(shot.ticks, shot.events()).centre()), 0.6 * reach,
                    canvas.palette.pad.faded(0.24)};
    if (count < lamps.size() && canvas.picture().grown(lamp.reach).contains(lamp.at)) lamps[count++] = lamp;
  }

  shot.for_each_copy(0, [&](const Shot& copy) {
    strata_.lay(copy.camera, rules.world, look_of(shot.level().design) + 1, 34 * canvas.ui_scale);
    for (const BackWall& wall : shot.scenery->back_walls) {
      strata_.fill(canvas.list, on_screen(copy.camera, wall.shape), [&](const Strata::Corner& corner) {
        return back_wall_colour(canvas.palette, corner, std::span(lamps).first(count))
            .faded(opacity_of(copy.camera, wall, corner.at, 150 * canvas.ui_scale));
      });
    }
  });
}

}  // namespace lander
