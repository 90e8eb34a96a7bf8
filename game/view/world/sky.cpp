#include "game/view/world/sky.hpp"

#include "engine/core/hash.hpp"
#include "game/view/world/vista.hpp"

namespace lander {
namespace {

/// The y on screen of the middle of the galaxy, which slants across the sky.
double galaxy_at(const Vista& vista, double x) {
  const double along = (x - vista.canvas.size.x / 2) / std::max(vista.canvas.size.x, vista.unit);
  return 0.55 * vista.horizon + along * vista.light_side() * (0.7 + 0.3 * along) * vista.horizon;
}

Colour with_galaxy(const Vista& vista, Vec2 pixel, Colour sky) {
  const double across = (pixel.y - galaxy_at(vista, pixel.x)) / (0.19 * vista.unit);
  if (std::abs(across) > 2) return sky;
  const Vec2 at = pixel / vista.unit;
  const double clumps =
      0.6 * cloud_noise(vista.look, 4.0 * at) + 0.4 * cloud_noise(vista.look + 50, 11.0 * at);
  const double lane = across + 1.2 * (clumps - 0.5);
  const double glow = std::exp(-across * across) * (0.25 + clumps) * (1 - 0.6 * std::exp(-14 * lane * lane));
  const Colour gas = mix(rgb(0x4a7ce0), rgb(0xe07cb4), 2 * cloud_noise(vista.look + 90, 1.8 * at) - 0.5);
  return mix(sky, vista.canvas.palette.outlines_only ? vista.canvas.palette.horizon : gas, 0.34 * glow);
}

/// Opaque triangles, which a software renderer paints much faster, as far down as the sky shows.
void fill_sky(const Vista& vista, double bottom) {
  const Canvas& canvas = vista.canvas;
  const bool galaxy = vista.design.sky == Sky::galaxy && canvas.effects;
  const int columns = vista.columns(galaxy ? 0.05 : 0.3);
  const std::size_t rows = galaxy ? 18 : 7;
  engine::Mesh mesh(canvas.list, rows + 1);
  for (int column = 0; column <= columns; ++column) {
    for (std::size_t row = 0; row <= rows; ++row) {
      const double down = static_cast<double>(row) / static_cast<double>(rows);
      // The rows are closest near the horizon, where the colour changes fastest.
      const Vec2 at{canvas.size.x * column / columns, bottom * (galaxy ? down : down * (1.6 - 0.6 * down))};
      mesh.add(at, galaxy ? with_galaxy(vista, at, vista.sky_at(at)) : vista.sky_at(at));
    }
  }
}

/// Lines. They crowd along the galaxy, and fade where the sky is light.
void draw_stars(const Vista& vista, double bottom, std::span<const Box> clearings) {
  const Canvas& canvas = vista.canvas;
  const Sky sky = vista.design.sky;
  if (sky == Sky::overcast) return;
  const double scale = std::max(vista.unit / 720, 0.8);
  const double room = sky == Sky::galaxy && canvas.effects ? 1700 : sky == Sky::sun ? 9000 : 4200;
  const int count = static_cast<int>(std::min(canvas.size.x * canvas.size.y / (scale * scale * room), 900.0));
  engine::Random random(vista.look, 2);
  for (int i = 0; i < count; ++i) {
    Vec2 at = Vec2{random.unit(), random.unit() * 0.8} * canvas.size;
    const double scatter = random.unit() - random.unit();
    if (sky == Sky::galaxy && i % 2 == 0) at.y = galaxy_at(vista, at.x) + 0.22 * vista.unit * scatter;
    const double size = std::pow(random.unit(), 3);
    const double twinkle = 0.85 + 0.15 * std::sin(vista.time * random.between(0.7, 2.4) + i);
    const Colour tint = mix(rgb(0xb9cdff), rgb(0xffe9cf), random.unit());
    if (at.y < canvas.stage().min.y || at.y > bottom || in_any(clearings, at)) continue;
    const Colour behind = vista.sky_at(at);
    const double darkness = 1.15 - (behind.r + behind.g + behind.b) / 260.0;
    if (darkness > 0)
      canvas.list.dot(at, (0.6 + 0.75 * size) * scale,
                      tint.faded((0.36 + 0.64 * size) * twinkle * darkness * canvas.palette.stars));
  }
}

}  // namespace

std::uint64_t look_of(const Design& design) {
  return engine::Hash().bytes(design.name).value();
}

bool in_any(std::span<const Box> boxes, Vec2 point) {
  return std::ranges::any_of(boxes, [&](const Box& box) { return box.contains(point); });
}

void draw_sky(const Canvas& canvas) {
  engine::rectangle(canvas.list, canvas.picture(), canvas.palette.sky_top, canvas.palette.sky_bottom);
}

void draw_landscape(const Canvas& canvas, const Shot& shot, std::optional<double> pan, Breeze breeze,
                    std::span<const Box> clearings) {
  if (!canvas.palette.backdrop) return draw_sky(canvas);
  const Vista vista(canvas, shot, pan);
  const bool has_land = vista.design.scenery != Backdrop::none;
  const double bottom = std::max(has_land ? std::min(vista.horizon, vista.foot) : vista.foot, 0.0);
  fill_sky(vista, bottom);
  draw_stars(vista, bottom, clearings);
  draw_heavens(vista);
  draw_far_land(FarLayer(vista, 0, canvas.effects ? 0.5 : 1));
  if (canvas.effects) draw_far_land(FarLayer(vista, 0.5, 1));
  draw_far_land(FarLayer(vista, 1, std::nullopt));
  if (canvas.extras()) draw_weather(vista, breeze.drift, breeze.strength, clearings);
}

void draw_wind(const Canvas& canvas, const Shot& shot, double drift, double strength,
               std::span<const Box> clearings) {
  constexpr int streaks = 70;
  const Box stage = canvas.stage();
  const double lane = canvas.size.x + 200 * canvas.ui_scale;
  engine::Random random(7);
  for (int i = 0; i < streaks; ++i) {
    const double pace = random.between(0.6, 1.4);
    const double x =
        engine::wrap(random.unit() * lane + drift * pace * canvas.ui_scale, lane) - 100 * canvas.ui_scale;
    const double y = stage.min.y + engine::wrap(random.unit() * stage.size().y +
                                                    shot.camera.centre.y * shot.camera.zoom * 0.5,
                                                stage.size().y);
    const Vec2 head{x, y + 4 * canvas.ui_scale * std::sin(x / (90 * canvas.ui_scale) + i)};
    const Vec2 tail{x - strength * pace * 70 * canvas.ui_scale, y};
    const auto hidden = [&](Vec2 at) {
      return in_any(clearings, at) || is_in_rock(shot.rules(), shot.camera.to_world(at));
    };
    if (hidden(head) || hidden(tail)) continue;
    const Colour colour = canvas.palette.edge.faded(std::min(std::abs(strength) * 3, 1.0) * 0.13 * pace);
    canvas.list.line(tail, head, canvas.ui_scale, colour);
    canvas.list.line(engine::mix(tail, head, 0.7), head, canvas.ui_scale, colour);
  }
}

}  // namespace lander
