#include "engine/core/random.hpp"
#include "game/levels/level_keys.hpp"
#include "game/sim/step.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

/// Mostly what an author would try, and now and then the very end of the key's range.
double any_value(const LevelKey& key, engine::Random& random) {
  const std::uint32_t choice = random.below(16);
  double value = random.between(key.usual.min, key.usual.max);
  if (choice < 2) value = choice == 0 ? key.range.min : key.range.max;
  return key.type == engine::KeyType::whole ? std::floor(value) : value;
}

Design any_design(engine::Random& random) {
  Design design{.generator = Generator{}};
  for (const LevelKey& key : level_keys()) {
    if (key.name == "format" || key.name == "position" || random.below(2) == 0) continue;
    if (key.type == engine::KeyType::number || key.type == engine::KeyType::whole)
      key.set(design, any_value(key, random));
    if (key.type == engine::KeyType::pair)
      key.set(design, Vec2{any_value(key, random), any_value(key, random)});
  }
  design.world.edges = random.below(2) == 0 ? Edges::wrap : Edges::walls;
  for (std::uint32_t rocks = random.below(4); rocks > 0; --rocks) {
    const auto corner = [&] { return Vec2{random.unit() * design.world.width, random.between(100, 700)}; };
    design.rocks.push_back({{corner(), corner(), corner()}});
  }
  return design;
}

testing::AssertionResult flies_soundly(const Rules& rules, engine::Random& random) {
  State state = start_state(rules);
  Command command;
  while (state.flying() && state.tick < 600) {
    if (state.tick % 25 == 0)
      command = Command::nearest(random.between(-1.5, 1.5), random.between(-0.5, 1.5), random.below(4) == 0);
    const double fuel = state.fuel;
    step(rules, state, command);
    const double sum =
        state.position.x + state.position.y + state.velocity.x + state.velocity.y + state.angle + state.spin;
    if (!std::isfinite(sum)) return testing::AssertionFailure() << "not finite at tick " << state.tick;
    if (state.fuel > fuel || state.fuel < 0)
      return testing::AssertionFailure() << "gained fuel at tick " << state.tick;
    if (state.flying() && !has_room(rules, state))
      return testing::AssertionFailure() << "in the ground at tick " << state.tick;
  }
  return testing::AssertionSuccess();
}

TEST(AnyFlight, StaysFiniteNeverGainsFuelAndNeverFliesOnInsideTheGround) {
  int valid = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    engine::Random random(seed);
    const LevelPtr level = build_level(any_design(random)).level;
    if (!level) continue;
    ++valid;
    ASSERT_TRUE(flies_soundly(level->rules, random)) << "seed " << seed;
  }
  EXPECT_GT(valid, 1500);
}

}  // namespace
}  // namespace lander::test
