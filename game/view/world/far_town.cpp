#include "game/view/world/vista.hpp"

// The backdrops that people built.
namespace lander {
namespace {

constexpr Colour far_lamplight = rgb(0xffd28a);

/// A block on the layer's base, whose side towards the light is paler.
void draw_far_block(const FarLayer& layer, double left, Vec2 size) {
  const double side = layer.vista.light_side();
  const double corner = left + size.x * (0.5 + 0.26 * side);
  layer.fill_under(std::array{Vec2{left, size.y}, Vec2{corner, size.y}}, side < 0 ? 0.7 : 0);
  layer.fill_under(std::array{Vec2{corner, size.y}, Vec2{left + size.x, size.y}}, side < 0 ? 0 : 0.7);
}

/// The lit ones among the windows of a block.
void draw_far_windows(const FarLayer& layer, double left, Vec2 size, Colour colour, engine::Random& random) {
  if (!layer.vista.canvas.effects) return;
  const Vec2 pitch = Vec2{0.0085, 0.012} * (1 + 0.4 * layer.nearness);
  const auto columns = static_cast<std::uint32_t>(size.x / pitch.x - 1);
  const auto rows = static_cast<std::uint32_t>(size.y / pitch.y - 1);
  for (std::uint32_t lit = 0; lit < columns * rows / 6; ++lit) {
    const Vec2 own = Vec2{left, 0} + (Vec2{random.below(columns), random.below(rows)} + 0.8) * pitch;
    engine::rectangle(layer.list, Box::around(layer.place(own), layer.place(own + 0.42 * pitch)),
                      colour.faded(random.between(0.12, 0.42)));
  }
}

/// A mast with a lamp, which swells and fades too slowly to flash.
void draw_far_mast(const FarLayer& layer, Vec2 foot, double height) {
  const Vec2 tip = layer.place(foot + Vec2{0, height});
  layer.list.triangle(layer.place(foot - Vec2{0.003, 0}), layer.place(foot + Vec2{0.003, 0}), tip,
                      layer.shade(foot.y));
  draw_wisp(layer.list, tip, Vec2{0.004, 0.004} * layer.vista.unit,
            rgb(0xff6a58).faded(0.55 + 0.3 * std::sin(1.3 * layer.vista.time + 90 * foot.x)));
}

void draw_far_smoke(const FarLayer& layer, Vec2 mouth, double width) {
  layer.draw_smoke(mouth, width, 0.13, layer.shade(1, 1), layer.shade(1, 1));
}

void draw_far_chimney(const FarLayer& layer, double x, double height) {
  draw_far_smoke(layer, {x, height}, 0.008);
  layer.fill_under(
      std::array{Vec2{x - 0.012, 0}, Vec2{x - 0.007, height}, Vec2{x + 0.007, height}, Vec2{x + 0.012, 0}},
      0.2);
}

void draw_cooling_tower(const FarLayer& layer, double x, double height) {
  constexpr std::array<Vec2, 5> flank{{{0.4, 0}, {0.3, 0.3}, {0.24, 0.55}, {0.22, 0.78}, {0.24, 1}}};
  draw_far_smoke(layer, {x, height}, 0.22 * height);
  for (const double side : {-1, 1}) {
    const double light = side == layer.vista.light_side() ? 0.7 : 0;
    engine::Mesh mesh(layer.list, 2);
    for (const Vec2 own : flank) {
      for (const double out : {0.0, side * own.x})
        mesh.add(layer.place({x + out * height, own.y * height}), layer.shade(own.y * height, light));
    }
  }
}

/// A shed with a saw-toothed roof, and the glow of a furnace in its windows.
void draw_far_shed(const FarLayer& layer, double left, Vec2 size, engine::Random& random) {
  constexpr int bays = 4;
  for (int bay = 0; bay < bays; ++bay) {
    const double x = left + size.x * bay / bays;
    layer.fill_under(std::array{Vec2{x, size.y + 0.016}, Vec2{left + size.x * (bay + 1) / bays, size.y}});
  }
  draw_far_windows(layer, left, size, rgb(0xffa050), random);
}

}  // namespace

void draw_far_city(const FarLayer& layer) {
  const double plot = engine::mix(0.05, 0.085, layer.nearness);
  const double tallest = engine::mix(0.36, 0.2, layer.nearness);
  layer.for_each_stretch(plot, plot, [&](double x, engine::Random& random) {
    const double district = engine::noise(layer.seed, 2.4 * x);
    const Vec2 size{plot * random.between(0.7, 1.1),
                    tallest * (0.16 + 0.84 * district * random.between(0.4, 1))};
    if (size.y > 0.42 * tallest && random.unit() < 0.6) {
      const Vec2 crown{0.5 * size.x, size.y + random.between(0.012, 0.035)};
      draw_far_block(layer, x + 0.25 * size.x, crown);
      if (random.unit() < 0.5) draw_far_mast(layer, {x + 0.5 * size.x, crown.y}, 0.04);
    }
    draw_far_block(layer, x, size);
    if (layer.nearness > 0) draw_far_windows(layer, x, size, far_lamplight, random);
  });
  layer.fill_plain();
}

void draw_far_works(const FarLayer& layer) {
  const double plot = engine::mix(0.12, 0.2, layer.nearness);
  const double tallest = engine::mix(0.26, 0.19, layer.nearness);
  layer.for_each_stretch(plot, 0.25, [&](double x, engine::Random& random) {
    const double height = tallest * random.between(0.5, 1);
    const double somewhere = x + plot * random.between(0.2, 0.8);
    switch (random.below(5)) {
      case 0: draw_cooling_tower(layer, somewhere, 0.7 * height); break;
      case 1: draw_far_chimney(layer, somewhere, height); break;
      case 2:
        draw_far_block(layer, somewhere, {0.04, 0.5 * height});
        draw_far_mast(layer, {somewhere + 0.02, 0.5 * height}, 0.05);
        break;
      default: break;
    }
    draw_far_shed(layer, x, {plot * random.between(0.6, 1), random.between(0.025, 0.06)}, random);
  });
  layer.fill_plain();
}

}  // namespace lander
