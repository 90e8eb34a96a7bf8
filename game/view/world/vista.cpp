#include "game/view/world/vista.hpp"

#include "game/view/world/sky.hpp"

namespace lander {
namespace {

/// How far the nearest layer's base is below the horizon, in the vista's units.
constexpr double depth_of_plain = 0.09;

double base_of(const Vista& vista, double nearness) {
  return std::round(vista.horizon +
                    nearness * (depth_of_plain * vista.unit + 0.22 * std::max(vista.shift.y, 0.0)));
}

}  // namespace

Vista::Vista(const Canvas& on, const Shot& shot, std::optional<double> pan)
    : canvas(on),
      design(shot.level().design),
      look(look_of(design)),
      time(on.extras() ? on.time : 0),
      unit(std::max(std::min(on.size.x, on.size.y), 1.0)),
      foot(std::min(shot.camera.to_screen({0, shot.rules().ground.lowest()}).y + 1, on.size.y)) {
  const Panorama& panorama = shot.scenery->panorama;
  const World& world = shot.rules().world;
  const Camera& camera = shot.camera;
  if (pan) {
    shift = Vec2{*pan, camera.centre.y - panorama.horizon} * unit / world.height;
    horizon = 0.7 * canvas.size.y - 0.14 * unit + 0.26 * std::max(shift.y, 0.0);
    // From down in a canyon, the far land is up by its rim.
    const double rim = camera.to_screen({0, panorama.horizon}).y - 0.1 * unit;
    horizon = std::min(horizon, std::max(rim, canvas.size.y / 2 - 0.45 * unit));
    const double aside = panorama.opening.x > world.width / 2 ? 0.4 : -0.4;
    light = {canvas.size.x / 2 + aside * std::min(unit, 0.6 * canvas.size.x),
             horizon - std::clamp((panorama.opening.y - panorama.horizon) / world.height, 0.24, 0.38) * unit};
    if (!lies_low(design.sky)) light.y = std::min(light.y, 0.28 * canvas.size.y);
    light.y = std::max(light.y, canvas.stage().min.y + 0.1 * unit);
  } else {
    unit = std::clamp(world.height * camera.zoom, 0.8 * unit, 1.5 * unit);
    shift.x = (camera.centre.x - world.width / 2) * camera.zoom;
    horizon = camera.to_screen({0, panorama.horizon}).y - 0.07 * unit;
    light = camera.to_screen(panorama.opening);
    // A tall window has sky to spare above the world.
    const double spare = std::max(camera.to_screen({0, world.height}).y - canvas.stage().min.y, 0.0);
    light.y = std::min(light.y - (lies_low(design.sky) ? 0.1 : 0.5) * spare, horizon - 0.08 * unit);
  }
  horizon = std::round(horizon);
}

Colour Vista::sky_at(Vec2 pixel) const {
  const Palette& palette = canvas.palette;
  const double above = std::max(horizon - pixel.y, 0.0);
  const double aside = (pixel.x - light.x) / unit;
  const double spread = 0.15 * unit + 0.06 * std::max(horizon, 0.0);
  const double glow = std::exp(-above / spread) * (0.62 + 0.38 / (1 + 2.5 * aside * aside));
  return mix(mix(palette.sky_bottom, palette.sky_top, above / std::max(horizon, 0.6 * unit)), palette.horizon,
             glow);
}

FarLayer::FarLayer(const Vista& from, double own, std::optional<double> next)
    : vista(from),
      list(from.canvas.list),
      nearness(own),
      seed(engine::Random(from.look, static_cast<std::uint64_t>(10 + 8 * own)).next()),
      base(base_of(from, own)),
      bottom(next ? std::min(base_of(from, *next), from.foot) : from.foot),
      slide_(from.shift.x * engine::mix(0.07, 0.36, own) - from.canvas.size.x / 2) {
  const Palette& palette = from.canvas.palette;
  const Colour haze = mix(palette.sky_bottom, palette.horizon, 0.62);
  const Colour land = mix(mix(palette.sky_top, palette.sky_bottom, 0.6), palette.ground_top, 0.06);
  mist_ = mix(haze, land, engine::mix(0.16, 0.78, own));
  dark_ = mix(mix(haze, palette.sky_bottom, 0.5), land, engine::mix(0.58, 1.0, own));
  lit_ = mix(dark_, mix(palette.horizon, palette.vein, 0.48), engine::mix(0.36, 0.15, own));
}

Colour FarLayer::shade(double height, double light) const {
  return mix(mist_, mix(dark_, lit_, light), height / engine::mix(0.17, 0.09, nearness));
}

void FarLayer::fill_plain() const {
  if (base < bottom)
    engine::rectangle(list, {{0, base}, {vista.canvas.size.x, bottom}}, mist_,
                      shade((bottom - base) / vista.unit * 0.4));
}

/// Short slivers under the skyline and a wide block under those, since tall thin triangles are slow to fill.
void FarLayer::fill_under(std::span<const Vec2> skyline, double light) const {
  const double skirt = std::max(engine::bounds_of(skyline).min.y, 0.0);
  const Colour low = shade(skirt, light);
  const double level = std::min(std::ceil(place({0, skirt}).y), base);
  if (level < base)
    engine::rectangle(list, {{place(skyline.front()).x, level}, {place(skyline.back()).x, base}}, low, mist_);
  engine::Mesh slivers(list, 2);
  for (std::size_t i = 0; i < skyline.size(); ++i) {
    const Vec2 top = place(skyline[i]);
    slivers.add(top, shade(skyline[i].y, light));
    slivers.add({top.x, level}, low);
    if (i > 0) soften(place(skyline[i - 1]), top, shade((skyline[i - 1].y + skyline[i].y) / 2, light));
  }
}

void FarLayer::soften(Vec2 from, Vec2 to, Colour colour) const {
  if (!vista.canvas.effects || from.x == to.x || from.y == to.y) return;
  const Vec2 out = engine::perpendicular(engine::direction(from - to)) * 1.3;
  engine::quad(list, from, to, to + out, from + out, colour, colour.faded(0));
}

void FarLayer::draw_smoke(Vec2 vent, double width, double height, Colour fresh, Colour stale) const {
  constexpr int puffs = 6;
  for (int i = 0; i < puffs && vista.canvas.effects; ++i) {
    const double age = engine::wrap(0.005 * vista.time / height + i / double{puffs} + 7 * vent.x, 1);
    draw_wisp(list, place(vent + Vec2{0.75 * age * age, age} * height),
              Vec2{1.25, 1} * ((width + 0.25 * age * height) * vista.unit),
              mix(fresh, stale, 0.4 + 2.2 * age).faded(0.72 * std::min(8 * age, 1 - age)));
  }
}

double cloud_noise(std::uint64_t seed, Vec2 at) {
  const double row = std::floor(at.y);
  const std::uint64_t own = seed + static_cast<std::uint64_t>(static_cast<std::int64_t>(row));
  return engine::mix(engine::noise(own, at.x), engine::noise(own + 1, at.x), engine::smooth_step(at.y - row));
}

void draw_wisp(engine::DrawList& list, Vec2 centre, Vec2 radii, Colour colour) {
  engine::shade_rings(list, centre, 10, {{0, colour}, {0.5, colour.faded(0.75)}, {1, colour.faded(0)}},
                      radii);
}

}  // namespace lander
