#include <set>

#include "game/levels/read_level.hpp"
#include "game/levels/sites.hpp"
#include "game/pilots/proof.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

using std::chrono::December;
using std::chrono::year;

TEST(DailyLevel, IsTheSameForEveryoneInEveryRelease) {
  const LevelPtr level = level_from(daily_level_text(year{2026} / December / 25));
  EXPECT_EQ(level->design.name, "Daily 2026-12-25");
  EXPECT_EQ(level->fingerprint, 0xc64c2fcb5a78e120U);
}

TEST(DailyLevel, ComesFromTheWholeDate) {
  std::set<std::vector<double>> landscapes;
  for (const auto date : {year{2027} / 3 / 4, year{2027} / 3 / 11, year{2027} / 4 / 4, year{2027} / 4 / 3,
                          year{2028} / 3 / 4}) {
    const LevelPtr level = level_from(daily_level_text(date));
    std::vector<double> heights;
    for (const Vec2 point : level->rules.ground.profile()) heights.push_back(point.y);
    landscapes.insert(heights);
  }
  EXPECT_EQ(landscapes.size(), 5U);
}

class DailyLevelsOfMonth : public testing::TestWithParam<unsigned> {};

TEST_P(DailyLevelsOfMonth, GiveNoWarningAndAreLandedWithGold) {
  for (unsigned day = 1; day <= 31; ++day) {
    const auto date = year{2027} / std::chrono::month{GetParam()} / std::chrono::day{day};
    if (!date.ok()) continue;
    const LoadedLevel loaded = read_level(daily_level_text(date));
    ASSERT_EQ(engine::format_diagnostics(loaded.diagnostics, "daily"), "") << day;
    const Proof proof = prove(loaded.level->rules, make_level_plan(loaded.level->rules));
    EXPECT_TRUE(proof.landed()) << day << ": " << proof.nearest;
    EXPECT_EQ(medal_for(loaded.level->design, proof.score), Medal::gold) << day << ": " << proof.score;
  }
}

INSTANTIATE_TEST_SUITE_P(AYear, DailyLevelsOfMonth, testing::Range(1U, 13U));

}  // namespace
}  // namespace lander::test
