#include "engine/core/trigonometry.hpp"
#include "game/view/world/vista.hpp"

// The backdrops that nature made.
namespace lander {
namespace {

/// A kind of hill that has a lit side and a shaded one.
struct Landform {
  /// One flank from the top down, in shares of the half width and the height.
  std::array<Vec2, 6> flank;
  double slimness;  ///< Its height over its half width.
  double rough;
  double bend = 0;  ///< How far the line between light and shade snakes.
};

constexpr Landform peak_form{
    {{{0, 1}, {0.13, 0.82}, {0.27, 0.68}, {0.47, 0.45}, {0.72, 0.22}, {1, 0}}}, 0.85, 1};
constexpr Landform massif_form{
    {{{0.06, 1}, {0.2, 0.92}, {0.35, 0.72}, {0.52, 0.45}, {0.74, 0.18}, {1, 0}}}, 0.42, 0.5};
constexpr Landform mesa_form{
    {{{0.42, 1}, {0.49, 0.94}, {0.52, 0.52}, {0.62, 0.4}, {0.8, 0.16}, {1, 0}}}, 0.9, 0.22};
constexpr Landform dune_form{
    {{{0, 1}, {0.1, 0.93}, {0.26, 0.7}, {0.46, 0.4}, {0.7, 0.15}, {1, 0}}}, 0.3, 0.08, 0.16};
constexpr Landform volcano_form{
    {{{0.08, 1}, {0.15, 0.78}, {0.26, 0.55}, {0.43, 0.33}, {0.68, 0.14}, {1, 0}}}, 0.66, 0.25};
constexpr Landform crater_form{
    {{{0.6, 1}, {0.64, 0.78}, {0.7, 0.55}, {0.78, 0.33}, {0.88, 0.14}, {1, 0}}}, 0.2, 0.1};

/// Where a landform stands on its layer.
struct Site {
  double x;
  double height;
  double stretch = 1;  ///< Of its width.
  double snow = 0;     ///< How white its top is.
};

void draw_landform(const FarLayer& layer, const Landform& form, const Site& site, engine::Random& random) {
  const Vec2 size{site.height * site.stretch / form.slimness, site.height};
  const double sunny = layer.vista.light_side();
  const double lean = random.between(-0.3, 0.3);
  using Tier = std::array<Vec2, 3>;  // The left flank, the line between light and shade, the right flank.
  Tier above{};
  for (std::size_t i = 0; i < form.flank.size(); ++i) {
    const Vec2 flank = form.flank[i];
    const double rough = form.rough * std::min({1 - flank.y, 2 * flank.y, 0.3});
    const auto corner = [&](double x) {
      const Vec2 own{x + lean * flank.y * 0.5, flank.y};
      return Vec2{site.x, 0} +
             (own + Vec2{random.between(-0.2, 0.2), random.between(-0.2, 0.2)} * rough) * size;
    };
    const double zigzag = (i % 2 == 0 ? 0.16 : -0.16) * form.rough + form.bend * std::sin(7 * (1 - flank.y));
    const Tier tier{corner(-flank.x), corner(flank.x * (zigzag - 0.2 * sunny)), corner(flank.x)};
    for (std::size_t side = 0; i > 0 && side < 2; ++side) {
      const double light = (side == 0) == (sunny < 0) ? 1 : 0;
      const auto paint = [&](Vec2 own) {
        const double white = i <= 2 ? site.snow * (0.4 + 0.6 * light) : 0;
        return mix(layer.shade(own.y, light), layer.vista.canvas.palette.snow, white);
      };
      engine::shade_polygon(layer.list, std::array{above[side], above[side + 1], tier[side + 1], tier[side]},
                            [&](Vec2 own) {
                              return engine::Corner{layer.place(own), paint(own)};
                            });
      const auto [from, to] = side == 0 ? std::pair{tier[0], above[0]} : std::pair{above[2], tier[2]};
      layer.soften(layer.place(from), layer.place(to), paint(engine::mix(from, to, 0.5)));
    }
    above = tier;
  }
}

/// Noise with coarse and fine features, from 0 to 1.
double far_relief(const FarLayer& layer, double x) {
  return 0.62 * engine::noise(layer.seed, 3.2 * x) + 0.27 * engine::noise(layer.seed + 1, 8.6 * x) +
         0.11 * engine::noise(layer.seed + 2, 23 * x);
}

/// Fills under `height_at(x)` across the picture.
template <class HeightAt>
void fill_range(const FarLayer& layer, HeightAt height_at, double light = 0) {
  constexpr double step = 1.0 / 32;
  std::array<Vec2, 9> skyline{};
  layer.for_each_stretch(step * (skyline.size() - 1), 0, [&](double x, engine::Random&) {
    for (Vec2& point : skyline) {
      point = {x, height_at(x)};
      x += step;
    }
    layer.fill_under(skyline, light);
  });
}

/// Landforms about `spacing` apart, in groups of taller and lower ones up to `height`.
void scatter_landforms(const FarLayer& layer, const Landform& form, double spacing, double height,
                       double snow = 0) {
  layer.for_each_stretch(spacing, 1.4 * height / form.slimness, [&](double x, engine::Random& random) {
    const double tall =
        engine::mix(0.3, 1.0, engine::mix(engine::noise(layer.seed, 1.7 * x), random.unit(), 0.6));
    const Site site{x + spacing * random.between(0.1, 0.9), height * tall, random.between(0.8, 1.3),
                    tall > 0.55 ? snow : 0};
    draw_landform(layer, form, site, random);
  });
}

void draw_volcano(const FarLayer& layer, const Site& site, engine::Random& random) {
  const Colour lava = rgb(0xff8a3c).faded(0.8 - 0.2 * layer.nearness);
  engine::Random same = random;
  const Vec2 vent{site.x + same.between(-0.15, 0.15) * site.height / volcano_form.slimness, site.height};
  layer.draw_smoke(vent, 0.09 * site.height, 1.2 * site.height, rgb(0xff7a38),
                   mix(layer.shade(1), rgb(0), 0.15));
  draw_landform(layer, volcano_form, site, random);
  for (const double way : {-0.3, 0.12, 0.4}) {
    std::array<Vec2, 5> flow{};
    const double length = random.between(0.07, 0.15) * site.height;
    double down = 0;
    for (Vec2& bend : flow) {
      bend = layer.place(vent +
                         Vec2{way * (down + 0.2 * site.height) + random.between(-0.2, 0.2) * length, -down});
      down += length;
    }
    for (std::size_t i = 1; i < flow.size(); ++i)
      engine::ribbon(layer.list, std::span(flow).subspan(i - 1, 2), 0.003 * layer.vista.unit,
                     lava.faded(1.1 - 0.22 * static_cast<double>(i)));
  }
  draw_wisp(layer.list, layer.place(vent), Vec2{0.2, 0.07} * site.height * layer.vista.unit, lava);
}

void draw_pine(const FarLayer& layer, Vec2 root, double height) {
  const Colour colour = layer.shade(root.y + 0.5 * height);
  for (const double tier : {0.0, 0.3, 0.56}) {
    const Vec2 skirt = root + Vec2{0, (tier - 0.1) * height};
    const Vec2 half{0.3 * (1 - tier) * height, 0};
    layer.list.triangle(layer.place(skirt - half), layer.place(skirt + half),
                        layer.place(skirt + Vec2{0, 0.56 * height}), colour);
  }
}

/// Streaks of light on the water between this layer and the next. They are brightest under the sun.
void draw_sea_glints(const FarLayer& layer) {
  const Vista& vista = layer.vista;
  const Colour glint = mix(vista.canvas.palette.horizon, rgb(0xfff4e0), 0.4);
  const double depth = std::clamp(layer.bottom - layer.base, 0.0, 0.2 * vista.unit);
  const bool sunlit = vista.design.sky == Sky::sun || vista.design.sky == Sky::planet;
  layer.for_each_stretch(0.016, 0.1, [&](double x, engine::Random& random) {
    const Vec2 at = layer.place({x, 0}) + Vec2{0, 1 + random.unit() * depth};
    const double aside = (at.x - vista.light.x) / (vista.unit * (0.08 + 0.1 * layer.nearness));
    const double shimmer = 0.6 + 0.4 * std::sin(vista.time * random.between(0.5, 1.4) + 50 * x);
    const Colour colour = glint.faded((0.2 + (sunlit ? 0.7 : 0.1) / (1 + aside * aside)) * shimmer);
    const Vec2 half{vista.unit * random.between(0.015, 0.045) * (1 + layer.nearness), 0};
    const Vec2 down{0, std::max(vista.unit * (0.002 + 0.002 * layer.nearness), 1.0)};
    for (const Vec2 tip : {at - half, at + half})
      layer.list.triangle(tip, at, at + down, colour.faded(0), colour, colour);
  });
}

/// One round head of a bank of cloud, which is bright on top.
void draw_cloud_head(const FarLayer& layer, Vec2 centre, double radius) {
  constexpr std::size_t slices = 10;
  const Colour bright = mix(layer.vista.canvas.palette.horizon, rgb(0xfff0e8), 0.2);
  const auto colour_at = [&](Vec2 own) {
    return mix(layer.shade(0), bright, (1 - 0.4 * layer.nearness) * own.y / 0.15);
  };
  std::array<Vec2, slices + 4> outline{{{centre.x, 0}, {centre.x - 1.5 * radius, 0}}};
  for (std::size_t i = 0; i <= slices; ++i)
    outline[i + 2] = centre + engine::heading(18 * static_cast<double>(i) - 90) * Vec2{1.3, 1} * radius;
  outline.back() = {centre.x + 1.5 * radius, 0};
  engine::shade_polygon(layer.list, outline, [&](Vec2 own) {
    return engine::Corner{layer.place(own), colour_at(own)};
  });
  for (std::size_t i = 2; i < outline.size(); ++i)
    layer.soften(layer.place(outline[i - 1]), layer.place(outline[i]),
                 colour_at((outline[i - 1] + outline[i]) / 2.0));
}

void draw_far_hills(const FarLayer& layer) {
  const double rise = engine::mix(0.2, 0.12, layer.nearness);
  fill_range(
      layer, [&](double x) { return rise * far_relief(layer, x); }, 0.3);
  layer.fill_plain();
}

void draw_far_craters(const FarLayer& layer) {
  if (layer.nearness == 0) scatter_landforms(layer, massif_form, 0.26, 0.17);
  layer.fill_plain();
  if (layer.nearness == 0) return;
  layer.for_each_stretch(0.42 + 0.3 * layer.nearness, 0.3, [&](double x, engine::Random& random) {
    const Site site{x + random.between(0, 0.2), random.between(0.016, 0.034) * (1 + 0.5 * layer.nearness)};
    engine::Random same = random;
    const double half = site.height / crater_form.slimness;
    const Vec2 mouth{site.x + same.between(-0.15, 0.15) * half, site.height};
    draw_landform(layer, crater_form, site, random);
    // The wall that faces the light is the one across the bowl from it.
    engine::Mesh bowl(layer.list, 3);
    for (int i = 0; i <= 16; ++i) {
      for (const double out : {0.0, 0.86, 1.0}) {
        const Vec2 way = engine::heading(22.5 * i) * out;
        const Colour wall = mix(layer.shade(1, 0.1 - way.x * layer.vista.light_side()), layer.shade(0), 0.4);
        bowl.add(layer.place(mouth + way * Vec2{0.62, 0.075} * half), out < 1 ? wall : layer.shade(1, 1));
      }
    }
  });
}

void draw_far_mountains(const FarLayer& layer) {
  const double near = layer.nearness;
  scatter_landforms(layer, peak_form, engine::mix(0.21, 0.17, near), engine::mix(0.26, 0.09, near),
                    0.3 - 0.3 * near);
  layer.fill_plain();
}

void draw_far_mesas(const FarLayer& layer) {
  const double near = layer.nearness;
  layer.for_each_stretch(engine::mix(0.34, 0.62, near), 0.5, [&](double x, engine::Random& random) {
    const double stretch = random.unit() < 0.4 ? random.between(0.25, 0.45) : random.between(0.8, 1.7);
    draw_landform(layer, mesa_form,
                  {x + random.between(0, 0.2), random.between(0.5, 1) * (0.16 - 0.08 * near), stretch},
                  random);
  });
  layer.fill_plain();
}

void draw_far_dunes(const FarLayer& layer) {
  scatter_landforms(layer, dune_form, 0.33, engine::mix(0.12, 0.07, layer.nearness));
  layer.fill_plain();
}

void draw_far_volcanoes(const FarLayer& layer) {
  if (layer.nearness == 0) {
    layer.for_each_stretch(0.5, 0.6, [&](double x, engine::Random& random) {
      const Site site{x + random.between(0, 0.4), random.between(0.09, 0.27)};
      if (site.height > 0.16) return draw_volcano(layer, site, random);
      draw_landform(layer, volcano_form, site, random);
    });
  } else {
    scatter_landforms(layer, massif_form, 0.2, engine::mix(0.11, 0.08, layer.nearness));
  }
  layer.fill_plain();
}

void draw_far_forest(const FarLayer& layer) {
  if (layer.nearness == 0) return draw_far_mountains(layer);
  const auto height_at = [&](double x) { return 0.1 * engine::noise(layer.seed, 2.6 * x); };
  fill_range(layer, height_at);
  layer.fill_plain();
  const double size = engine::mix(0.02, 0.06, layer.nearness);
  layer.for_each_stretch(0.4 * size, size, [&](double x, engine::Random& random) {
    x += random.between(0, 0.3 * size);
    if (engine::noise(layer.seed + 1, 5 * x) > 0.25)
      draw_pine(layer, {x, height_at(x)}, size * random.between(0.6, 1.25));
  });
}

void draw_far_sea(const FarLayer& layer) {
  const Vista& vista = layer.vista;
  const Palette& palette = vista.canvas.palette;
  if (layer.nearness == 0) {
    layer.for_each_stretch(0.16, 0.3, [&](double x, engine::Random& random) {
      if (engine::noise(layer.seed, 2.3 * x) > 0.62)
        draw_landform(layer, massif_form, {x, random.between(0.02, 0.075)}, random);
    });
  }
  const auto water_at = [&](double y) {
    const Colour deep = mix(mix(palette.sky_top, palette.sky_bottom, 0.6), rgb(0x0c3452), 0.3);
    return mix(mix(palette.horizon, deep, 0.55), deep, (y - vista.horizon) / (0.2 * vista.unit));
  };
  if (layer.base < layer.bottom)
    engine::rectangle(layer.list, {{0, layer.base}, {vista.canvas.size.x, layer.bottom}},
                      water_at(layer.base), water_at(layer.bottom));
  if (vista.canvas.effects) draw_sea_glints(layer);
}

void draw_far_clouds(const FarLayer& layer) {
  const double size = engine::mix(0.04, 0.07, layer.nearness);
  layer.for_each_stretch(1.3 * size, 3 * size, [&](double x, engine::Random& random) {
    const double heap = engine::smooth_step(1.6 * engine::noise(layer.seed, 3.4 * x) - 0.4);
    const double swell = 0.004 * std::sin(0.3 * layer.vista.time + 40 * x);
    const double radius = size * random.between(0.6, 1.1);
    draw_cloud_head(layer, {x + random.between(0, 0.5 * size), 0.07 * heap + swell + 0.004}, radius);
  });
  layer.fill_plain();
}

void draw_far_grid(const FarLayer& layer) {
  const Vista& vista = layer.vista;
  if (layer.nearness > 0) return;
  scatter_landforms(layer, peak_form, 0.24, 0.15);
  const Palette& palette = vista.canvas.palette;
  const double depth = vista.foot - layer.base;
  if (depth <= 0) return;
  engine::rectangle(layer.list, {{0, layer.base}, {vista.canvas.size.x, vista.foot}}, layer.shade(0),
                    palette.sky_top);
  const Colour wire = palette.horizon;
  const double width = std::max(vista.unit / 720, 1.0);
  for (int row = 0; row * row * 0.004 * vista.unit < depth; ++row) {
    const double y = layer.base + std::round(row * row * 0.004 * vista.unit);
    engine::rectangle(layer.list, {{0, y}, {vista.canvas.size.x, y + width}}, wire);
  }
  // The wires run to a point just above the horizon, so that they do not crowd into a blur there.
  const double spread = 1 + depth / (0.04 * vista.unit);
  layer.for_each_stretch(0.045, 0, [&](double x, engine::Random&) {
    const Vec2 from = layer.place({x, 0});
    const Vec2 to{engine::mix(vista.canvas.size.x / 2, from.x, spread), vista.foot};
    engine::ribbon(layer.list, std::array{from, to}, 1.2 * width, wire.faded(0.8));
  });
}

}  // namespace

void draw_far_land(const FarLayer& layer) {
  // In the order of `Backdrop`.
  constexpr std::array<void (*)(const FarLayer&), 13> backdrops{
      draw_far_hills, nullptr,        draw_far_craters,   draw_far_mountains,
      draw_far_mesas, draw_far_dunes, draw_far_volcanoes, draw_far_forest,
      draw_far_city,  draw_far_works, draw_far_sea,       draw_far_clouds,
      draw_far_grid};
  if (const auto draw = backdrops[static_cast<std::size_t>(layer.vista.design.scenery)]) draw(layer);
}

}  // namespace lander
