#include "tests/bench/scenes.hpp"

#include "engine/core/random.hpp"
#include "game/session/catalogue.hpp"

namespace lander::bench {

LevelPtr classic() {
  return read_level(Catalogue().find("classic").read()).level;
}

LevelPtr largest() {
  Design design = classic()->design;
  engine::Random random(1);
  std::vector<Vec2> points;
  for (std::size_t i = 0; i < most_points; ++i) {
    const double x = design.world.width * static_cast<double>(i) / (most_points - 1);
    points.emplace_back(x, height_at(*design.points, x) + random.between(-1, 1));
  }
  design.points = std::move(points);
  return build_level(std::move(design)).level;
}

LevelPtr machinery(int count) {
  Design design = classic()->design;
  engine::Random random(1);
  for (int i = 0; i < count; ++i) {
    const Vec2 corner{random.between(50, 1200), random.between(300, 500)};
    design.rocks.push_back(
        {{corner, corner + Vec2{20, 0}, corner + Vec2{10, 20}}, {.travel = {30, 0}, .spin = 40}});
    design.triggers.push_back({.event = {"box" + std::to_string(i % 25)},
                               .position = Vec2{random.between(50, 1200), random.between(300, 600)},
                               .size = {40, 40},
                               .delay = 30});
  }
  return build_level(std::move(design)).level;
}

}  // namespace lander::bench
