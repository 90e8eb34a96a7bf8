#include "engine/core/trigonometry.hpp"
#include "game/view/world/sky.hpp"
#include "game/view/world/vista.hpp"

namespace lander {
namespace {

/// A globe whose rows of triangles follow its latitudes. `surface(on_disc)` is its colour in full light, and
/// its night side has the colour `night(pixel)`.
template <class Surface, class Night>
void draw_globe(const Canvas& canvas, const Planet& planet, int columns, Surface surface, Night night) {
  const double side = planet.centre.x > canvas.size.x / 2 ? -1 : 1;
  const Vec2 north = engine::heading(-16 * side);
  const Vec2 light{0.8 * side, -0.35};
  const auto place = [&](Vec2 own) { return planet.centre + engine::turned(own, north) * planet.radius; };
  const auto colour_at = [&](Vec2 own) {
    const double depth = std::sqrt(std::max(1 - engine::dot(own, own), 0.0));
    const double day = engine::smooth_step(0.2 + 1.05 * (engine::dot(own, light) + 0.34 * depth));
    return mix(night(place(own)), surface(own), day);
  };
  const int rows = static_cast<int>(std::clamp(2.6 * std::sqrt(planet.radius), 12.0, 48.0));
  engine::Mesh globe(canvas.list, static_cast<std::size_t>(columns) + 1);
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const Vec2 own =
          engine::heading(180.0 * row / rows) * Vec2{engine::heading(180.0 * column / columns - 90).x, 1};
      globe.add(place(own), colour_at(own));
    }
  }
  // Past the limb comes a pixel of smoothing, and then the air's own light.
  engine::Mesh air(canvas.list, 3);
  for (int i = 0; i <= 2 * rows; ++i) {
    const Vec2 limb = engine::heading(180.0 * i / rows);
    const Vec2 out = engine::turned(limb, north);
    const Colour colour = colour_at(limb);
    air.add(place(limb), colour);
    air.add(place(limb) + out * 1.4, colour.faded(canvas.effects ? 0.3 * engine::dot(limb, light) : 0));
    air.add(place(limb) + out * (1.4 + 1.8 * std::sqrt(planet.radius)), colour.faded(0));
  }
}

/// Seas, land and cloud. A world with no air has the same in the colours of its rock.
Colour marbled_surface(const Palette& palette, std::uint64_t look, Vec2 own) {
  const double land = cloud_noise(look, 2.4 * own + 9.0);
  const double cloud = cloud_noise(look + 99, Vec2{2.6, 5.5} * own + Vec2{9, 9 + 2 * land});
  return mix(mix(palette.planet_lit, palette.planet_land, engine::smooth_step(7 * land - 3.6)),
             palette.planet_marks, 0.8 * engine::smooth_step(3 * cloud - 1.4));
}

/// A planet of gas, with belts of cloud. `strength` is how much of it shows through the sky.
void draw_gas_planet(const Vista& vista, const Planet& planet, double strength) {
  const Palette& palette = vista.canvas.palette;
  const Colour sky = vista.sky_at(planet.centre);
  const Colour pale = palette.outlines_only ? palette.planet_marks : mix(rgb(0xf4dcb8), palette.horizon, 0.2);
  const Colour rust = palette.outlines_only ? palette.planet_lit : mix(rgb(0xa05a3c), palette.horizon, 0.3);
  draw_globe(
      vista.canvas, planet, 10,
      [&](Vec2 own) {
        const double eddy = 0.5 * cloud_noise(vista.look, Vec2{3, 6} * own + 9.0);
        const double belt = engine::noise(vista.look + 2, 7.5 * own.y + eddy + 9);
        return mix(sky, mix(pale, rust, engine::smooth_step(1.8 * belt - 0.4)), strength);
      },
      [&](Vec2 pixel) { return mix(vista.sky_at(pixel), palette.sky_top, 0.25); });
}

/// The half of the rings that is behind the planet, from 270 degrees, or in front of it, from 90.
void draw_half_rings(const Vista& vista, const Planet& planet, double from) {
  constexpr std::array opacities{0.0, 0.2, 0.3, 0.62, 0.66, 0.55, 0.04, 0.42, 0.36, 0.0};
  const Palette& palette = vista.canvas.palette;
  const Colour ice = palette.outlines_only ? palette.planet_marks : mix(rgb(0xe8d8bc), palette.horizon, 0.25);
  const Vec2 north = engine::heading(16 * vista.light_side());
  engine::Mesh mesh(vista.canvas.list, opacities.size());
  for (int i = 0; i <= 20; ++i) {
    const Vec2 way = engine::turned(engine::heading(from + 9 * i) * Vec2{1, -0.24}, north) * planet.radius;
    for (std::size_t ring = 0; ring < opacities.size(); ++ring)
      mesh.add(planet.centre + way * (1.25 + static_cast<double>(ring) / 9), ice.faded(opacities[ring]));
  }
}

/// Long, thin clouds that drift across the light.
void draw_cirrus(const Vista& vista) {
  const Palette& palette = vista.canvas.palette;
  const double lane = vista.canvas.size.x + vista.unit;
  engine::Random random(vista.look, 3);
  for (int i = 0; i < 4 * lane / vista.unit; ++i) {
    const double height = random.between(0.1, 0.46);
    const double travel = vista.time * vista.unit * random.between(0.002, 0.005) - 0.04 * vista.shift.x;
    const Vec2 centre{engine::wrap(random.unit() * lane + travel, lane) - vista.unit / 2,
                      vista.horizon - height * vista.unit};
    const Vec2 radii = Vec2{random.between(0.14, 0.3), random.between(0.007, 0.014)} * vista.unit;
    const Colour colour = mix(palette.horizon, rgb(0xffe4c8), 0.3).faded(0.62 - height);
    draw_wisp(vista.canvas.list, centre, radii, colour);
    draw_wisp(vista.canvas.list, centre + radii * Vec2{random.between(-0.7, 0.7), -1}, radii * 0.6, colour);
  }
}

void draw_sun(const Vista& vista) {
  const Canvas& canvas = vista.canvas;
  const Colour light = mix(canvas.palette.horizon, rgb(0xfff2cc), 0.75);
  const double radius = 0.05 * vista.unit;
  const Colour halo = mix(light, canvas.palette.horizon, 0.35);
  const double glare = canvas.effects ? 1 : 0;
  engine::shade_rings(canvas.list, vista.light, 32,
                      {{0, light},
                       {radius, light},
                       {radius + 1.4, halo.faded(0.4)},
                       {1.6 * radius, halo.faded(0.22 * glare)},
                       {3 * radius, halo.faded(0.08 * glare)},
                       {5.5 * radius, halo.faded(0)}});
  if (canvas.effects) draw_cirrus(vista);
}

/// The sun of a vector display, which is ruled in lines that thin towards the horizon.
void draw_ruled_sun(const Vista& vista) {
  constexpr int bars = 16;
  const Palette& palette = vista.canvas.palette;
  const double radius = 0.15 * vista.unit;
  for (int bar = 0; bar < bars; ++bar) {
    const double share = static_cast<double>(bar) / bars;
    const double thickness = std::min(1.3 - 1.2 * share, 1.0) / bars;
    engine::Mesh mesh(vista.canvas.list, 2);
    for (int row = 0; row <= 3; ++row) {
      const double y = 2 * (share + thickness * row / 3) - 1;
      const Colour colour = mix(mix(palette.horizon, palette.edge, 0.4), palette.horizon, 0.55 + 0.55 * y);
      for (const double side : {-1, 1})
        mesh.add(vista.light + Vec2{side * std::sqrt(std::max(1 - y * y, 0.0)), y} * radius, colour);
    }
  }
}

void draw_aurora(const Vista& vista) {
  // From the hem up: how high, as a share of a ray, and how bright.
  constexpr std::array<Vec2, 4> rows{{{-0.1, 0}, {0.03, 1}, {0.36, 0.42}, {1, 0}}};
  const Canvas& canvas = vista.canvas;
  const double room =
      std::clamp((vista.horizon - canvas.stage().min.y) / 0.6, 0.5 * vista.unit, 1.3 * vista.unit);
  for (std::uint64_t curtain = 0; curtain < 2; ++curtain) {
    const std::uint64_t seed = vista.look + 10 * curtain;
    const double lowest = curtain == 0 ? 0.17 : 0.29;
    engine::Mesh mesh(canvas.list, rows.size());
    for (int column = 0; column <= vista.columns(0.03); ++column) {
      const double across = static_cast<double>(column) / vista.columns(0.03);
      const double x = (across - 0.5) * canvas.size.x / vista.unit;
      const double hem = lowest + 0.2 * engine::noise(seed, 2.3 * x + 0.02 * vista.time) +
                         0.03 * engine::noise(seed + 1, 7 * x - 0.1 * vista.time);
      const double ray = engine::noise(seed + 2, 15 * x + 0.25 * vista.time);
      const double strength =
          engine::smooth_step(2.4 * engine::noise(seed + 3, 2.1 * x + 0.03 * vista.time) - 0.4);
      for (const Vec2 row : rows) {
        const double height = row.x * (0.18 + 0.14 * ray);
        mesh.add(
            {across * canvas.size.x + 0.1 * x * height * vista.unit, vista.horizon - (hem + height) * room},
            mix(rgb(0x4cf0a8), rgb(0x8a62f0), 1.3 * row.x).faded(row.y * strength * (0.2 + 0.24 * ray)));
      }
    }
  }
}

/// A straight blue tail of gas and a curved pale one of dust, which point away from the middle.
void draw_comet(const Vista& vista) {
  const Vec2 along = engine::direction({-vista.light_side(), -0.2}) * vista.unit;
  for (const auto& [curve, colour] : {std::pair{0.0, rgb(0x6cb8ff)}, {0.14, rgb(0xe8f0ff)}}) {
    engine::Mesh tail(vista.canvas.list, 5);
    for (int row = 0; row <= 8; ++row) {
      const double back = row / 8.0;
      for (const double across : {-0.5, -0.25, 0.0, 0.25, 0.5}) {
        const double aside =
            across * (0.014 + (0.07 + curve) * back) + curve * back * back * vista.light_side();
        const double core = (1 - std::abs(2 * across)) * (1 - back);
        tail.add(vista.light + along * (0.7 * back) - engine::perpendicular(along) * aside,
                 colour.faded(0.6 * core * core));
      }
    }
  }
  engine::glow(vista.canvas.list, vista.light, 0.03 * vista.unit, rgb(0xbfe6ff).faded(0.8));
  draw_wisp(vista.canvas.list, vista.light, Vec2{0.007, 0.007} * vista.unit, rgb(0xffffff));
}

/// Rolls of cloud with dark bellies, which the wind drives along.
void draw_overcast(const Vista& vista) {
  const Canvas& canvas = vista.canvas;
  const Colour belly = mix(canvas.palette.sky_top, canvas.palette.sky_bottom, 0.35);
  for (int deck = 0; deck < 2; ++deck) {
    const double size = 0.08 + 0.05 * deck;
    const double travel = 0.012 * (1 + deck) * vista.time - 0.04 * (1 + deck) * vista.shift.x / vista.unit;
    const double level = engine::mix(vista.horizon, canvas.stage().min.y, 0.42 + 0.34 * deck);
    const std::uint64_t seed = vista.look + static_cast<std::uint64_t>(deck);
    // The corners travel with the cloud, so that its shape does not ripple.
    const int columns = vista.columns(0.026);
    const double step = canvas.size.x / (columns - 1) / vista.unit;
    engine::Mesh mesh(canvas.list, 3);
    for (int column = -1; column < columns; ++column) {
      const double x = column * step + engine::wrap(travel, step);
      const double along = (x - travel) / size;
      const double roll = std::abs(std::sin(1.7 * along + 3 * engine::noise(seed + 7, 0.6 * along)));
      const double sag = size * (0.26 * roll + 0.9 * engine::noise(seed, 0.3 * along));
      const Vec2 underside{x * vista.unit, level + sag * vista.unit};
      mesh.add(underside + Vec2{0, 2.5}, belly.faded(0));
      mesh.add(underside, belly.faded(0.42 + 0.2 * deck));
      mesh.add({underside.x, level - 0.7 * size * vista.unit}, belly.faded(0));
    }
  }
}

}  // namespace

void draw_planet(const Canvas& canvas, const Planet& planet, std::uint64_t look) {
  draw_globe(
      canvas, planet, canvas.effects ? 16 : 10,
      [&](Vec2 own) { return marbled_surface(canvas.palette, look, own); },
      [&](Vec2) { return canvas.palette.planet_dark; });
}

void draw_heavens(const Vista& vista) {
  switch (vista.design.sky) {
    case Sky::stars:
    case Sky::galaxy: break;
    case Sky::planet: draw_planet(vista.canvas, {vista.light, 0.066 * vista.unit}, vista.look); break;
    case Sky::sun: vista.canvas.palette.outlines_only ? draw_ruled_sun(vista) : draw_sun(vista); break;
    case Sky::giant: draw_gas_planet(vista, {vista.light, 0.27 * vista.unit}, 0.46); break;
    case Sky::rings: {
      const Planet planet{vista.light, 0.085 * vista.unit};
      draw_half_rings(vista, planet, 270);
      draw_gas_planet(vista, planet, 0.8);
      draw_half_rings(vista, planet, 90);
      break;
    }
    case Sky::aurora:
      if (vista.canvas.effects) draw_aurora(vista);
      break;
    case Sky::comet: draw_comet(vista); break;
    case Sky::overcast:
      if (vista.canvas.effects) draw_overcast(vista);
      break;
  }
}

}  // namespace lander
