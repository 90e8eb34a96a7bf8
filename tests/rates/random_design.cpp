#include "tests/rates/random_design.hpp"

#include <stdexcept>

namespace lander::test {

using engine::Random;

Design basic_design(std::uint32_t seed, Random& random) {
  Design design{.seed = seed, .camera = CameraMode::follow};
  World& world = design.world;
  world.width = chance(random, 0.25) ? random.between(2000, 5000) : random.between(700, 1600);
  world.height = random.between(600, 1100);
  world.edges = chance(random, 0.5) ? Edges::wrap : Edges::walls;
  world.gravity = chance(random, 0.2) ? random.between(1.5, 10) : random.between(10, 60);
  design.generator = {6 + random.below(60), random.between(30, 100),
                      random.between(0.05, 0.4) * world.height};

  Craft& craft = design.craft;
  const double scale = random.between(14, 40);
  craft.size = Vec2{random.between(0.8, 1.2), random.between(0.8, 1.2)} * scale;
  craft.mass = chance(random, 0.5) ? 1 : random.between(100, 10'000);
  design.fuel = random.between(100, 1000);
  if (chance(random, 0.3)) craft.fuel_mass = random.between(0.2, 1.5) * craft.mass / design.fuel;
  const double thrust_to_weight = chance(random, 0.3) ? 2 : random.between(2, 5);
  craft.thrust = thrust_to_weight * world.gravity * craft.mass_with(design.fuel);
  const double slowness = std::sqrt(30 / world.gravity);
  craft.burn_rate = design.fuel * thrust_to_weight / (random.between(90, 180) * slowness);
  craft.retro = chance(random, 0.5) ? 0 : 0.3;
  craft.turn_rate = random.between(45, 240);
  if (chance(random, 0.35)) craft.turn_acceleration = random.between(60, 500);
  design.limits = {random.between(10, 40) / slowness, random.between(6, 25) / slowness,
                   random.between(4, 15)};
  return design;
}

void add_weather(Design& design, Random& random) {
  World& world = design.world;
  if (chance(random, 0.4)) world.wind = random.between(-0.3, 0.3) * world.gravity;
  if (chance(random, 0.3)) world.gust = random.between(0, 0.3) * world.gravity;
  if (chance(random, 0.3)) world.drag = random.between(0, 0.05) * std::sqrt(world.gravity);
}

void add_start(Design& design, Random& random) {
  const World& world = design.world;
  design.position = {random.between(0.05, 0.95) * world.width, random.between(0.8, 0.95) * world.height};
  if (chance(random, 0.5)) return;
  design.velocity = Vec2{random.between(-12, 12), random.between(-5, 3)} * std::sqrt(world.gravity);
  design.angle = random.between(-60, 60);
}

LevelPtr built(const Design& design) {
  const BuiltLevel result = build_level(design);
  if (!result.level)
    throw std::runtime_error("a random level is invalid: " + result.problems.front().message);
  return result.level;
}

}  // namespace lander::test
