#include "engine/core/random.hpp"
#include "engine/draw/mesh.hpp"
#include "game/view/places.hpp"
#include "game/view/world/sky.hpp"
#include "game/view/world/world_painter.hpp"

namespace lander {
namespace {

/// A crater or a stone, on screen.
struct RockMark {
  Vec2 centre;
  double radius;
  Colour lit;
  Colour shadow;
};

/// A bowl, seen from low down. The sun is to its left, so it lights the right of the inside and the left of
/// the rim.
void draw_crater(const Canvas& canvas, const RockMark& mark) {
  const int slices = mark.radius > 15 * canvas.ui_scale ? 12 : 8;
  engine::Mesh mesh(canvas.list, 4);
  for (int i = 0; i <= slices; ++i) {
    const Vec2 way = engine::heading(360.0 * i / slices + 15);
    const Vec2 out = way * Vec2{1, 0.5} * mark.radius;
    const double sunward = engine::dot(way, {-0.6, -0.8});
    mesh.add(mark.centre, mark.shadow.faded(0.6));
    mesh.add(mark.centre + out,
             sunward > -0.35 ? mark.shadow.faded(0.55 + 0.45 * sunward) : mark.lit.faded(-0.5 * sunward));
    mesh.add(mark.centre + out, mark.lit.faded(0.62 + 0.2 * sunward));
    mesh.add(mark.centre + out * 1.38, mark.lit.faded(0));
  }
}

void draw_stone(const Canvas& canvas, const RockMark& mark, engine::Random& random) {
  const auto corner = [&](double x, double y) {
    return mark.centre + Vec2{x + random.between(-0.3, 0.3), y + random.between(-0.15, 0.15)} * mark.radius;
  };
  const Vec2 top = corner(-0.1, -0.6);
  const Vec2 foot = corner(0.1, 0.45);
  canvas.list.triangle(corner(-0.9, 0.3), top, foot, mark.lit);
  canvas.list.triangle(top, corner(1.1, 0.3), foot, mark.shadow.faded(0.7));
}

bool has_rock_round(const Scenery& scenery, Vec2 place, double reach) {
  const Rules& rules = scenery.level->rules;
  if (place.x >= 0 && place.x <= rules.world.width)
    return rules.ground.is_buried(place) && !nearest_solid(rules, place, reach, std::nullopt) &&
           !is_in_still_body(rules, place);
  const Profile& hills = scenery.outskirts[place.x > 0];
  return !hills.empty() && place.y + 1.5 * reach < height_at(hills, place.x);
}

/// At most one mark in each square `cell` wide. No mark leaves its square, so none crosses the seam.
void scatter_marks(const Canvas& canvas, const Shot& shot, double cell, std::uint64_t look, double opacity) {
  const Box view = shot.camera.visible();
  const Vec2 first{std::floor(view.min.x / cell), std::floor(view.min.y / cell)};
  const Vec2 counts = Vec2{view.max.x, std::min(view.max.y, shot.rules().ground.highest())} / cell - first;
  const auto whole = [](double index) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(index));
  };
  for (int row = 0; row < counts.y; ++row) {
    for (int column = 0; column < counts.x; ++column) {
      const Vec2 square = first + Vec2{column, row};
      engine::Random random(look + whole(square.y), whole(square.x));
      const bool crater = random.unit() < 0.26 * canvas.palette.craters;
      const double radius = cell * (crater ? random.between(0.08, 0.14) : random.between(0.018, 0.04));
      const Vec2 place = (square + Vec2{random.between(0.2, 0.8), random.between(0.1, 0.9)}) * cell;
      if (!has_rock_round(*shot.scenery, place, 1.4 * radius)) continue;
      const double strength = opacity * (0.25 + shot.scenery->light.at(place));
      const RockMark mark{shot.camera.to_screen(place), radius * shot.camera.zoom,
                          canvas.palette.vein.faded(0.6 * strength), rgb(0x04040c).faded(0.62 * strength)};
      if (crater) {
        draw_crater(canvas, mark);
      } else {
        draw_stone(canvas, mark, random);
      }
    }
  }
}

}  // namespace

void draw_craters(const Canvas& canvas, const Shot& shot) {
  if (canvas.palette.outlines_only || !canvas.palette.stones) return;
  const double least_cell = std::max(56 * canvas.ui_scale, std::max(canvas.size.x, canvas.size.y) / 40);
  const double width = shot.rules().world.width;
  const double octaves = std::log2(width * shot.camera.zoom / least_cell);
  const double finest = std::floor(octaves);
  // Three sizes show at once. The smallest fades in, and the largest out.
  const double grown = engine::smooth_step((octaves - finest) / 0.4);
  const std::array opacities{grown, 1.0, 1 - engine::smooth_step((octaves - finest - 0.6) / 0.4)};
  for (std::size_t i = 0; i < opacities.size(); ++i) {
    const double octave = finest - static_cast<double>(i);
    const auto stream = static_cast<std::uint64_t>(static_cast<std::int64_t>(octave));
    scatter_marks(canvas, shot, width / std::exp2(octave),
                  engine::Random(look_of(shot.level().design), stream).next(), opacities[i]);
  }
}

}  // namespace lander
