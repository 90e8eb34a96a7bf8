#include "game/search/reach.hpp"

#include "game/search/search.hpp"
#include "tests/game/pilots/halls.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

using enum Reached;
using testing::Each;
using testing::ElementsAre;

struct Found {
  Proof proof;
  Reach reach;
  bool searched = false;
};

Found found_on(const std::string& text) {
  const LevelPtr level = level_from(text);
  const LevelPlanPtr chart = make_level_plan(level->rules);
  const Proof proof = prove(level->rules, chart);
  engine::Steps<Reach> finding = find_reach(level->rules, chart, proof);
  const Reach reach = finding.finish();
  return {proof, reach, finding.percent().has_value()};
}

std::string file_text(const std::string& name) {
  return read_text(source_path(name));
}

TEST(Reach, CountsAPadThatGoesAsItsStopIsMade) {
  const Found found = found_on(halls::crumbling_stop);
  EXPECT_THAT(found.reach.pads, Each(yes));
  EXPECT_FALSE(found.searched);
}

TEST(Reach, OpensADoorThatTheProofHadNoNeedOf) {
  const Found found =
      found_on(halls::hall() + halls::door_at(120) + halls::slides_up("switch") +
               halls::trigger("switch", 400, 540) + "[[pickup]]\nposition = [50, 320]\nfuel = 1\n");
  EXPECT_EQ(found.proof.end.pickups, 0);
  EXPECT_THAT(found.reach.pickups, ElementsAre(yes));
}

TEST(Reach, CoversPadsAndPickupsOffTheProofsWayWithoutASearch) {
  const Found found = found_on(flat_ground + R"(
    [[pad]]
    left = 60
    right = 160
    [[pad]]
    left = 1000
    right = 1100
    y = 400
    floating = true
    [[pickup]]
    position = [200, 600]
    score = 1
    [[pickup]]
    position = [1050, 125]
    score = 1)");
  EXPECT_EQ(found.proof.end.pickups, 0);
  EXPECT_THAT(found.reach.pads, ElementsAre(yes, yes, yes));
  EXPECT_THAT(found.reach.pickups, ElementsAre(yes, yes));
  EXPECT_FALSE(found.searched);
}

TEST(Reach, TellsWhatIsWalledOffWithoutASearch) {
  const Found found = found_on(file_text("tests/data/hard/walled-off-pad.toml") +
                               "[[pickup]]\nposition = [140, 220]\nscore = 1");
  EXPECT_THAT(found.reach.pads, ElementsAre(walled_off, yes));
  EXPECT_THAT(found.reach.pickups, ElementsAre(walled_off));
  EXPECT_FALSE(found.searched);
}

TEST(Reach, DoesNotCountALandingOnAnotherPad) {
  // With next to no fuel, every flight comes down on the pad below.
  const Found found =
      found_on(flat_ground + "[[pad]]\nleft = 900\nright = 1000\n[lander]\nposition = [640, 130]\nfuel = 1");
  EXPECT_THAT(found.reach.pads, ElementsAre(yes, no));
  EXPECT_TRUE(found.searched);
}

TEST(Reach, SearchesForWhatGuidanceHasTooLittleFuelFor) {
  const std::string tight = "[lander]\nposition = [640, 140]\nfuel = 24\n";
  const Found pad = found_on(flat_ground + "[[pad]]\nleft = 1100\nright = 1200\n" + tight);
  EXPECT_THAT(pad.reach.pads, ElementsAre(yes, yes));
  EXPECT_TRUE(pad.searched);
  const Found pickup = found_on(flat_ground + "[[pickup]]\nposition = [1150, 650]\nscore = 1\n" + tight);
  EXPECT_THAT(pickup.reach.pickups, ElementsAre(yes));
  EXPECT_TRUE(pickup.searched);
}

TEST(Reach, RefuelsOnTheWayToAPadThatIsNoStop) {
  const Found found = found_on(R"(
    world = { width = 3000, edges = "walls" }
    terrain.points = [[0, 100], [3000, 100]]
    lander = { position = [200, 140], fuel = 15, tank = 300 }
    pad = [{ name = "home", left = 140, right = 260 },
           { left = 300, right = 400, refuel = 100 },
           { left = 2700, right = 2900 }]
    stop = [{ pad = "home" }])");
  EXPECT_THAT(found.reach.pads, ElementsAre(yes, yes, yes));
}

TEST(Reach, CoversAllOfEachSampleMission) {
  for (const std::string name : {"airlock", "ferry", "geysers", "ore-run"}) {
    const Found found = found_on(file_text("tests/data/missions/" + name + ".toml"));
    EXPECT_THAT(found.reach.pads, Each(yes)) << name;
    EXPECT_THAT(found.reach.pickups, Each(yes)) << name;
  }
}

TEST(Reach, LooksNoFurtherWhereTheProofFails) {
  const Found found = found_on(flat_ground + "[lander]\nthrust = 1");
  EXPECT_THAT(found.reach.pads, ElementsAre(no));
  EXPECT_FALSE(found.searched);
}

}  // namespace
}  // namespace lander::test
