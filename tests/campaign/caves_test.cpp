#include <set>

#include "engine/core/hash.hpp"
#include "game/levels/read_level.hpp"
#include "game/levels/sites.hpp"
#include "game/levels/write_level.hpp"
#include "game/pilots/proof.hpp"
#include "tests/support/fixtures.hpp"

// `./dev caves` lands every cave. These land a few, and pin them all.
namespace lander::test {
namespace {

Design mission_of_day(std::uint32_t day) {
  return daily_mission(std::chrono::sys_days(std::chrono::days(day)));
}

std::uint64_t fingerprint_without_warnings(const Design& design) {
  const BuiltLevel built = build_level(design);
  for (const Problem& problem : built.problems) ADD_FAILURE() << design.briefing << problem.message;
  return built.level ? built.level->fingerprint : 0;
}

Proof proof_through_its_file(const Design& design) {
  const LevelPtr level = level_from(write_level(design));
  EXPECT_EQ(level->fingerprint, fingerprint_without_warnings(design));
  return prove(level->rules, make_level_plan(level->rules));
}

TEST(Caves, AreTheSameForEveryoneInEveryRelease) {
  engine::Hash missions;
  for (std::uint32_t day = 0; day < daily_caves; ++day)
    missions.whole(fingerprint_without_warnings(mission_of_day(day)));
  EXPECT_EQ(missions.value(), 0x3262cb488ac0acc0U);

  engine::Hash sites;
  for (std::uint32_t i = 0; i < cave_grades * caves_of_a_grade; ++i)
    sites.whole(fingerprint_without_warnings(graded_cave(i / caves_of_a_grade, i % caves_of_a_grade)));
  for (std::int64_t number = 1; number <= 12; ++number)
    sites.whole(fingerprint_without_warnings(cave_run_site(1979, number)));
  EXPECT_EQ(sites.value(), 0x2cdf3b141d194635U);
}

TEST(DailyMission, AlwaysHasSomethingThatMovesAnEventAndALoad) {
  std::set<std::vector<double>> caves;
  for (std::uint32_t day = 0; day < daily_caves; ++day) {
    const Design design = mission_of_day(day);
    EXPECT_TRUE(
        std::ranges::any_of(design.rocks, [](const Rock& rock) { return !rock.motion.starts.name.empty(); }));
    EXPECT_EQ(design.loads.size(), 1U);
    std::vector<double> roof;
    for (const Vec2 point : design.rocks.back().points) roof.push_back(point.y);
    caves.insert(roof);
  }
  EXPECT_EQ(caves.size(), daily_caves);
}

TEST(DailyMission, IsLandedWithGold) {
  for (std::uint32_t day = 20'820; day < 20'823; ++day) {
    const Proof proof = proof_through_its_file(mission_of_day(day));
    EXPECT_GE(proof.score, mission_of_day(day).gold) << day << ": " << proof.nearest;
  }
}

TEST(CaveRun, IsLandedAtEachGradeOnLessThanAThirdOfATank) {
  for (std::int64_t number = 1; number <= cave_grades; number += 3) {
    Design site = cave_run_site(1979, number);
    site.fuel = 150;
    const Proof proof = proof_through_its_file(site);
    EXPECT_TRUE(proof.landed()) << number << ": " << proof.nearest;
  }
}

}  // namespace
}  // namespace lander::test
