#include "game/imgui/plots.hpp"

#include "game/sim/verdict.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

std::vector<Vec2> line_named(std::string_view name, const Attempt& attempt) {
  const auto plots = plots_for(*attempt.level());
  return line_of(*std::ranges::find(plots, name, &Plot::name), attempt);
}

TEST(Plots, ShowABurnOfOneTickInAFlightOfAnyLength) {
  for (const std::uint32_t length : {100U, 50'000U}) {
    Attempt attempt(level_from(flat_ground + "[world]\ngravity = 0\n[lander]\nthrust = 1"));
    for (std::uint32_t tick = 1; tick <= length; ++tick)
      attempt.fly({.throttle = tick == 43 ? Command::full_throttle : std::uint8_t{0}});
    const std::vector<Vec2> line = line_named("throttle", attempt);
    EXPECT_THAT(line, testing::Contains(Vec2(43, 100)));
    EXPECT_TRUE(std::ranges::is_sorted(line, {}, [](Vec2 point) { return point.x; }));
    EXPECT_LT(line.size(), 1000);
  }
}

TEST(Plots, GiveTheSpeedRelativeToAMovingPadAsTheVerdictDoes) {
  Attempt attempt(level_from(R"(
    terrain.points = [[0, 50], [1280, 50]]
    lander.position = [640, 330]
    pad = [{ left = 300, right = 900, y = 300, floating = true, travel = [300, 0], period = 4 }])"));
  while (!attempt.state().ended()) attempt.fly({});
  const double judged = relative_to_pad(attempt.level()->rules, attempt.state()).velocity.x;
  ASSERT_GT(std::abs(judged - attempt.state().velocity.x), 20);
  EXPECT_DOUBLE_EQ(line_named("horizontal", attempt).back().y, judged);
}

}  // namespace
}  // namespace lander::test
