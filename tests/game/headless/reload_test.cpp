#include "tests/game/headless/headless.hpp"

namespace lander::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Reload, AValidSaveChangesTheRulesAndTheFlightGoesOnAsPractice) {
  HeadlessGame game(flat_ground);
  game.step(120);
  game.reload(flat_ground + "[world]\ngravity = 0");
  game.step(120);
  EXPECT_EQ(game.state().velocity.y, -30);
  EXPECT_EQ(game.state().tick, 240);
  EXPECT_TRUE(game.status().practice);
  EXPECT_THAT(events_of(game), ElementsAre("ready", "reloaded"));
}

TEST(Reload, CommentsAndLayoutDisturbNothing) {
  HeadlessGame game(flat_ground);
  game.step_to_the_end();
  game.reload("# A note.\n\n" + flat_ground);
  EXPECT_EQ(game.status().attempt, 1);
  EXPECT_FALSE(game.status().practice);
}

TEST(Reload, ANewAttemptStartsWhereTheOldOneCannotGoOn) {
  for (const char* change : {"[lander]\nfuel = 50", "[lander]\nangle = 1",
                             "[[rock]]\npoints = [[500, 300], [800, 300], [640, 520]]"}) {
    HeadlessGame game(flat_ground);
    game.step(400);
    game.reload(flat_ground + change);
    EXPECT_EQ(game.status().attempt, 2) << change;
    EXPECT_EQ(game.state().tick, 0);
    EXPECT_FALSE(game.status().practice);
  }
}

TEST(Reload, ALanderThatIsStillHeldStaysClean) {
  HeadlessGame game(flat_ground, {.held = true});
  game.reload(flat_ground + "[world]\ngravity = 10");
  EXPECT_TRUE(game.status().held);
  EXPECT_EQ(game.status().attempt, 1);
  EXPECT_FALSE(game.status().practice);
}

TEST(Reload, TheAuthorIsToldWhetherTheNewLevelCanBeLanded) {
  HeadlessGame game(flat_ground);
  game.reload(flat_ground + "[world]\ngravity = 20");
  EXPECT_THAT(screen_of(game), HasSubstr("Landable: the autopilot scores"));
  game.reload(flat_ground + "[lander]\nfuel = 0\nposition = [640, 150]");
  EXPECT_THAT(screen_of(game), HasSubstr("Not proven"));
}

TEST(Reload, TheBriefingDoesNotCoverTheLevelAgainUntilARestart) {
  const std::string level = "briefing = 'Mind the gap.'\n" + flat_ground;
  HeadlessGame game(level, {.held = true});
  for (const char* change : {"[world]\ngravity = 10", "[lander]\nfuel = 50"}) {
    EXPECT_THAT(game.texts(), Contains("Mind the gap."));
    game.reload(level + change);
    EXPECT_TRUE(game.status().held);
    EXPECT_THAT(game.texts(), Not(Contains("Mind the gap.")));
    game.press(Action::restart);
  }
}

TEST(Reload, ABrokenSaveKeepsTheLevelAndShowsFileLineAndCauseUntilMended) {
  HeadlessGame game(flat_ground);
  EXPECT_FALSE(game.reload(flat_ground + "[world]\ngravty = 1.62"));
  EXPECT_THAT(game.take_log().back().problems, HasSubstr("level.toml:8:1"));
  game.step(120);
  EXPECT_EQ(game.state().velocity.y, -30);
  game.step(5000);
  EXPECT_THAT(screen_of(game), HasSubstr("error: unknown key `gravty` in [world]\n --> level.toml:8:1\n"));
  EXPECT_THAT(screen_of(game), HasSubstr("did you mean `gravity`?"));
  EXPECT_TRUE(game.reload(flat_ground));
  EXPECT_THAT(screen_of(game), Not(HasSubstr("error")));
}

}  // namespace
}  // namespace lander::test
