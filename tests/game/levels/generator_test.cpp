#include "game/levels/generator.hpp"

#include <set>

#include "engine/core/polygon.hpp"
#include "game/sim/step.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

TEST(GeneratedTerrain, HasEqualDivisionsSpansItsHeightsAndMeetsItselfAtTheSeam) {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    const Generator generator{2 + seed * 3, 50, 200};
    const std::vector<Vec2> points = generate_terrain(generator, {.width = 999}, seed);
    ASSERT_EQ(points.size(), generator.divisions + 1);
    EXPECT_EQ(engine::bounds_of(points), (engine::Box{{0, 50}, {999, 250}}));
    EXPECT_EQ(points.front().y, points.back().y);
    for (std::size_t i = 1; i < points.size(); ++i)
      ASSERT_NEAR(points[i].x - points[i - 1].x, 999.0 / generator.divisions, 1e-9);
  }
}

TEST(GeneratedTerrain, GetsAPadWithinTheWorldThatIsAtLeastTwiceTheHull) {
  std::set<double> places;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const PadDesign whole = generate_pad({}, {}, 28, seed);
    EXPECT_EQ(whole.right - whole.left, 80);
    places.insert(whole.left);
    const PadDesign widened = generate_pad({.divisions = 100}, {}, 320, seed);
    EXPECT_NEAR(widened.right - widened.left, 640, 1e-9);
    EXPECT_TRUE(widened.left >= 0 && widened.right <= 1280);
  }
  EXPECT_EQ(places.size(), 16);
}

TEST(GeneratedTerrain, KeepsTheAuthorsPadsAndAddsNone) {
  const LevelPtr level = level_from("[terrain.generate]\n[[pad]]\nleft = 5\nright = 95\ny = 70");
  EXPECT_THAT(level->rules.ground.pads(), testing::ElementsAre(Pad{5, 95, 70, 1}));
}

// These values were worked out from the definitions in docs/level-reference.md, without this code.
TEST(Definitions, OfTheGeneratorHold) {
  const std::vector<Vec2> wrapped = generate_terrain({.divisions = 4}, {}, 7);
  EXPECT_EQ(wrapped,
            (std::vector<Vec2>{
                {0, 60}, {320, 240}, {640, 185.9590619787259}, {960, 176.0672178285191}, {1280, 60}}));
  EXPECT_EQ(generate_terrain({.divisions = 4}, {.edges = Edges::walls}, 7).back().y, 116.98766423046148);
  EXPECT_EQ(generate_pad({}, {}, 28, 7), (PadDesign{320, 400}));
}

TEST(Definitions, OfGustsHold) {
  const LevelPtr level = level_from("seed = 7\nworld = {wind = 2, gust = 5}\n" + flat_ground);
  EXPECT_EQ(wind_at(level->rules, 0), 0.9354568948935553);
  EXPECT_EQ(wind_at(level->rules, 100), 3.2042520160503267);
  EXPECT_EQ(wind_at(level->rules, 1000), 5.835162014521346);
}

TEST(Definitions, OfTheStateHashHold) {
  EXPECT_EQ(hash_of({{1, 2}, {3, 4}, 5, 6, 7, 8, Phase::landed, 2}), 0xf42df838868bc95a);
}

}  // namespace
}  // namespace lander::test
