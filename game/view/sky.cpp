#include "game/view/sky.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/noise.hpp"
#include "engine/core/polygon.hpp"
#include "engine/core/random.hpp"

namespace lander {
namespace {

using engine::noise;

struct Planet {
  Vec2 centre;
  double radius;
};

Planet planet_in(const Canvas& canvas, std::uint64_t look) {
  engine::Random random(look, 1);
  const double side = random.unit() < 0.5 ? random.between(0.19, 0.24) : random.between(0.76, 0.81);
  const double radius = std::min(canvas.size.y, canvas.size.x) * random.between(0.045, 0.06);
  // Measured from the middle by the height, which keeps it over the world in a window of any shape.
  const double x = canvas.size.x / 2 + (side - 0.5) * std::min(canvas.size.x, canvas.size.y * 1.85);
  return {{x, canvas.stage().min.y + radius + canvas.size.y * random.between(0.05, 0.12)}, radius};
}

Colour planet_colour(const Canvas& canvas, std::uint64_t look, Vec2 on_disc, Vec2 light) {
  const Palette& palette = canvas.palette;
  const double depth = std::sqrt(std::max(1 - engine::dot(on_disc, on_disc), 0.0));
  const double swirl = 1.1 * noise(look + 3, on_disc.x * 2.4 + on_disc.y + 9);
  const double bands = noise(look + 2, (on_disc.y + 0.3 * on_disc.x) * 3.6 + swirl + 9);
  const Colour surface =
      mix(palette.planet_lit, palette.planet_marks, 0.7 * engine::smooth_step(bands * 2.4 - 0.9));
  return mix(palette.planet_dark, surface,
             engine::smooth_step(0.12 + 1.15 * (engine::dot(on_disc, light) + 0.22 * depth)));
}

/// In pixels.
struct Ridge {
  std::array<Vec2, 81> crest{};
  double base;
  double rise;
  Colour colour;
};

/// Short slivers under the crest and wide blocks under those, since tall thin triangles are slow to fill.
void fill_ridge(const Canvas& canvas, const Ridge& ridge, double bottom) {
  constexpr std::size_t slivers_per_block = 8;
  const Colour haze = mix(ridge.colour, canvas.palette.sky_bottom, 0.55);
  const auto shade = [&](double y) {
    return mix(haze, ridge.colour, (ridge.base - y) / (ridge.rise * 1.15));
  };
  for (std::size_t first = 0; first + 1 < ridge.crest.size(); first += slivers_per_block) {
    const auto run = std::span(ridge.crest).subspan(first, slivers_per_block + 1);
    const double skirt = std::ceil(engine::bounds_of(run).max.y);
    if (skirt < bottom)
      engine::rectangle(canvas.list, {{run.front().x, skirt}, {run.back().x, bottom}}, shade(skirt),
                        shade(bottom));
    for (std::size_t i = 1; i < run.size(); ++i) {
      const Vec2 from = run[i - 1];
      const Vec2 to = run[i];
      const Vec2 soft{0, -1.5};
      canvas.list.triangle(from, to, {to.x, skirt}, shade(from.y), shade(to.y), shade(skirt));
      canvas.list.triangle(from, {to.x, skirt}, {from.x, skirt}, shade(from.y), shade(skirt), shade(skirt));
      engine::quad(canvas.list, from, to, to + soft, from + soft, shade(from.y), shade(from.y).faded(0));
    }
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
  engine::rectangle(canvas.list, {{0, 0}, canvas.size}, canvas.palette.sky_top, canvas.palette.sky_bottom);
}

void draw_planet(const Canvas& canvas, std::uint64_t look) {
  if (!canvas.palette.backdrop) return;
  constexpr std::size_t rings = 6;
  constexpr std::size_t slices = 28;
  const Planet planet = planet_in(canvas, look);
  const Vec2 light{planet.centre.x > canvas.size.x / 2 ? -0.85 : 0.85, -0.45};
  engine::glow(canvas.list, planet.centre + light * planet.radius * 0.25, planet.radius * 2.1,
               canvas.palette.planet_lit.faded(0.3));

  struct Corner {
    Vec2 at;
    Colour colour;
  };
  std::array<Corner, slices + 1> inner{};
  for (std::size_t ring = 0; ring <= rings + 1; ++ring) {
    // The last ring fades out over a pixel, which smooths the limb.
    const double reach = engine::heading(90.0 * static_cast<double>(std::min(ring, rings)) / rings).x;
    std::array<Corner, slices + 1> outer{};
    for (std::size_t i = 0; i <= slices; ++i) {
      const Vec2 way = engine::heading(360.0 * static_cast<double>(i) / slices);
      const Colour colour = planet_colour(canvas, look, way * reach, light);
      outer[i] = {planet.centre + way * (planet.radius * reach + (ring > rings ? 1.3 : 0)),
                  colour.faded(ring > rings ? 0 : 1)};
      if (ring == 0 || i == 0) continue;
      canvas.list.triangle(inner[i - 1].at, outer[i - 1].at, outer[i].at, inner[i - 1].colour,
                           outer[i - 1].colour, outer[i].colour);
      canvas.list.triangle(inner[i - 1].at, outer[i].at, inner[i].at, inner[i - 1].colour, outer[i].colour,
                           inner[i].colour);
    }
    inner = outer;
  }
}

void draw_stars(const Canvas& canvas, const Camera& camera, std::uint64_t look,
                std::span<const Box> clearings) {
  if (canvas.palette.stars == 0) return;
  const Planet planet = planet_in(canvas, look);
  const double scale = std::max(std::min(canvas.size.x / 1280, canvas.size.y / 720), 0.8);
  const int count = static_cast<int>(std::min(canvas.size.x * canvas.size.y / (scale * scale * 4200), 600.0));
  engine::Random random(look, 2);
  for (int i = 0; i < count; ++i) {
    const Vec2 at = Vec2{random.unit(), random.unit() * 0.8} * camera.size;
    const double size = std::pow(random.unit(), 3);
    const double twinkle =
        0.85 + 0.15 * std::sin((canvas.reduced_motion ? 0 : canvas.time) * random.between(0.7, 2.4) + i);
    const Colour tint = mix(rgb(0xb9cdff), rgb(0xffe9cf), random.unit());
    if (at.y < canvas.stage().min.y || in_any(clearings, at) ||
        engine::length(at - planet.centre) < planet.radius + 4)
      continue;
    const double haze = 1 - 0.8 * at.y / canvas.size.y;
    canvas.list.dot(at, (0.6 + 0.75 * size) * scale,
                    tint.faded((0.32 + 0.68 * size) * twinkle * haze * canvas.palette.stars));
  }
}

void draw_wind(const Canvas& canvas, const Camera& camera, const Rules& rules, double drift, double strength,
               std::span<const Box> clearings) {
  constexpr int streaks = 70;
  const Box stage = canvas.stage();
  const double lane = canvas.size.x + 200 * canvas.ui_scale;
  engine::Random random(7);
  for (int i = 0; i < streaks; ++i) {
    const double pace = random.between(0.6, 1.4);
    const double x =
        engine::wrap(random.unit() * lane + drift * pace * canvas.ui_scale, lane) - 100 * canvas.ui_scale;
    const double y =
        stage.min.y +
        engine::wrap(random.unit() * stage.size().y + camera.centre.y * camera.zoom * 0.5, stage.size().y);
    const Vec2 head{x, y + 4 * canvas.ui_scale * std::sin(x / (90 * canvas.ui_scale) + i)};
    const Vec2 tail{x - strength * pace * 70 * canvas.ui_scale, y};
    const auto hidden = [&](Vec2 at) {
      const Vec2 place = camera.to_world(at);
      return in_any(clearings, at) ||
             place.y < height_at(rules.ground.profile(), engine::wrap(place.x, rules.world.width));
    };
    if (hidden(head) || hidden(tail)) continue;
    const Colour colour = canvas.palette.edge.faded(std::min(std::abs(strength) * 3, 1.0) * 0.13 * pace);
    canvas.list.line(tail, head, canvas.ui_scale, colour);
    canvas.list.line(engine::mix(tail, head, 0.7), head, canvas.ui_scale, colour);
  }
}

void draw_ridges(const Canvas& canvas, const Camera& camera, const Rules& rules, std::uint64_t look,
                 std::optional<double> pan) {
  if (!canvas.palette.backdrop) return;
  const double foot = camera.to_screen({0, rules.ground.lowest()}).y;
  // They are too far off for a camera that closes in on the lander to make them larger.
  const double usual = std::min(canvas.size.x, canvas.size.y);
  const double height = std::max(pan ? usual : std::min(rules.world.height * camera.zoom, 1.5 * usual), 1.0);
  const double zoom = height / rules.world.height;
  const auto ridge = [&](double depth, double rise, Colour colour) {
    const double climb = (camera.centre.y - rules.ground.lowest()) * zoom;
    const double base = pan ? canvas.size.y / 2 + 0.2 * usual + climb * (depth + 0.15) : std::min(foot, canvas.size.y);
    Ridge made{.base = base, .rise = height * rise, .colour = colour};
    const double step = canvas.size.x / static_cast<double>(made.crest.size() - 2);
    const double slide = pan.value_or(0) * depth * zoom - canvas.size.x / 2;
    for (std::size_t i = 0; i < made.crest.size(); ++i) {
      // The points slide with the ridge, so that its shape does not ripple.
      const double x = static_cast<double>(i) * step - engine::wrap(slide, step);
      const double along = (x + slide) / height * 3.2 + 100 * depth;
      const double relief = 0.62 * noise(look, along) + 0.27 * noise(look + 1, along * 2.7) +
                            0.11 * noise(look + 2, along * 7.9);
      made.crest[i] = {x, base - made.rise * (0.3 + 0.85 * relief)};
    }
    return made;
  };
  const Ridge near = ridge(0.35, 0.22, canvas.palette.near_ridge);
  fill_ridge(canvas, ridge(0.15, 0.36, canvas.palette.far_ridge), engine::bounds_of(near.crest).max.y);
  fill_ridge(canvas, near, std::min(foot, canvas.size.y));
}

}  // namespace lander
