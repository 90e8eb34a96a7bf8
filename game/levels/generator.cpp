#include "game/levels/generator.hpp"

#include "engine/core/polygon.hpp"
#include "engine/core/random.hpp"

namespace lander {
namespace {

/// Layers of straight ramps between random knots, each layer finer and lower than the last.
double relief(std::uint32_t seed, double along, Edges edges) {
  engine::Random random(seed, stream::terrain);
  double height = 0;
  double weight = 1;
  for (const std::uint64_t knots : {5U, 11U, 23U, 47U, 97U, 197U}) {
    const double place = along * static_cast<double>(knots);
    const auto knot = static_cast<std::uint64_t>(place);
    const auto knot_height = [&](std::uint64_t index) {
      return engine::Random(random).skip(edges == Edges::wrap ? index % knots : index).unit();
    };
    height +=
        weight * engine::mix(knot_height(knot), knot_height(knot + 1), place - static_cast<double>(knot));
    random.skip(knots + 2);
    weight *= 0.5;
  }
  return height;
}

double division_start(const Generator& generator, const World& world, std::uint32_t index) {
  return world.width * (index / static_cast<double>(generator.divisions));
}

}  // namespace

std::vector<Vec2> generate_terrain(const Generator& generator, const World& world, std::uint32_t seed) {
  std::vector<Vec2> points;
  for (std::uint32_t i = 0; i <= generator.divisions; ++i) {
    points.emplace_back(division_start(generator, world, i),
                        relief(seed, i / static_cast<double>(generator.divisions), world.edges));
  }
  const engine::Box bounds = engine::bounds_of(points);
  for (Vec2& point : points) {
    const double share = bounds.size().y > 0 ? (point.y - bounds.min.y) / bounds.size().y : 0;
    point.y = generator.ground_height + generator.mountain_height * share;
  }
  return points;
}

PadDesign generate_pad(const Generator& generator, const World& world, double hull_width,
                       std::uint32_t seed) {
  const std::uint32_t division = engine::Random(seed, stream::pad).below(generator.divisions);
  const double left = division_start(generator, world, division);
  const double right = division_start(generator, world, division + 1);
  const double least = 2 * hull_width;
  if (right - left >= least) return {left, right};
  const double widened = std::clamp((left + right - least) / 2, 0.0, std::max(world.width - least, 0.0));
  return {widened, std::min(widened + least, world.width)};
}

}  // namespace lander
