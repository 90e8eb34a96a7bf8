#include "game/pilots/self_levelling.hpp"

#include "tests/game/pilots/flights.hpp"

namespace lander::test {
namespace {

TEST(SelfLevelling, BringsTheLanderToRestUprightWithoutSwingingPast) {
  for (const double inertia : {0, 40, 400, 4000}) {
    Rules rules = level_from("world.gravity = 0\nlander.angle = 150\n" + hills)->rules;
    rules.craft.turn_acceleration = inertia;
    State state = start_state(rules);
    while (state.time() < 6) {
      step(rules, state, self_level(rules, state, {}));
      ASSERT_GT(state.angle, -0.5) << inertia;
    }
    EXPECT_NEAR(state.angle, 0, 0.2) << inertia;
    EXPECT_NEAR(state.spin, 0, 0.2) << inertia;
  }
}

TEST(SelfLevelling, LeavesThePlayersTurnAndEnginesAlone) {
  const Rules rules;
  const State leaning{.angle = 30};
  EXPECT_EQ(self_level(rules, leaning, {5, 200, true}), (Command{5, 200, true}));
  EXPECT_EQ(self_level(rules, leaning, {0, 200, true}), (Command{-Command::full_turn, 200, true}));
}

}  // namespace
}  // namespace lander::test
