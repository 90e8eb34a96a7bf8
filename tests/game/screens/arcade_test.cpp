#include "game/levels/sites.hpp"
#include "game/screens/arcade/arcade_screen.hpp"
#include "game/screens/question_screen.hpp"
#include "game/sim/verdict.hpp"
#include "game/view/readings.hpp"
#include "tests/game/pilots/halls.hpp"
#include "tests/game/screens/landing.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A site of a run, on ground that is landed or crashed on with no skill.
OpenedLevel stand_in_site(const std::string& level, const ArcadeRun& run = ArcadeRun::begin(7)) {
  OpenedLevel opened = OpenedLevel::of_level({.id = "arcade", .file = "arcade", .text = level});
  opened.arcade = run;
  return opened;
}

const ArcadeRun& run_in(Rig& rig) {
  return dynamic_cast<ArcadeScreen&>(rig.game.context().screens.bottom()).run();
}

TEST(Arcade, AFallThatCannotBeStoppedCanBeSkipped) {
  const ScratchFolder home;
  Rig rig(stand_in_site(flat_ground + "[lander]\nposition = [300, 3000]\nfuel = 1"), Rig::player_in(home));
  rig.hold("left");
  rig.run(40);
  rig.release("left");
  EXPECT_THAT(rig.screen(), HasSubstr("NO WAY TO LAND"));
  EXPECT_THAT(rig.screen(), HasSubstr("skip the fall"));
  rig.tap("enter");
  EXPECT_EQ(rig.state().phase, Phase::crashed);
  EXPECT_TRUE(run_in(rig).over());
}

TEST(Arcade, ALandingBanksItsScoreAndItsFuelGoesOnToTheNextSite) {
  const ScratchFolder home;
  Rig rig(stand_in_site(easy_drop), Rig::player_in(home));
  land(rig);
  const std::int64_t score = score_of(rig.flight().rules(), rig.state()).total();
  EXPECT_THAT(rig.screen(), HasSubstr("landing earns"));
  EXPECT_THAT(rig.screen(), Not(HasSubstr("BRONZE")));
  const double fuel = run_in(rig).fuel;
  EXPECT_GT(fuel, rig.state().fuel);

  rig.tap("enter");
  rig.game.catch_up();
  EXPECT_EQ(rig.session().name(), "Arcade, site 2");
  EXPECT_EQ(rig.state().fuel, fuel);
  EXPECT_THAT(rig.screen(), Not(HasSubstr("warning")));
  EXPECT_THAT(rig.screen(), HasSubstr(std::string(with_commas(score).view())));

  const DataFolder folder(home / "data");
  ASSERT_EQ(arcade_table_in(folder).runs.size(), 1);
  EXPECT_EQ(arcade_table_in(folder).runs[0].score, score);
  EXPECT_FALSE(engine::path_exists(home / "data/records"));
  EXPECT_EQ(last_level_in(folder)->id, "");
}

TEST(CaveRun, GoesOnToACaveAndHasATableOfItsOwn) {
  const ScratchFolder home;
  Rig rig(stand_in_site(easy_drop, ArcadeRun::begin(7, ArcadeKind::caves)), Rig::player_in(home));
  land(rig);
  rig.tap("enter");
  rig.game.catch_up();
  EXPECT_EQ(rig.session().name(), "Cave Run, site 2");
  const DataFolder folder(home / "data");
  EXPECT_THAT(arcade_table_in(folder).runs, testing::IsEmpty());
  ASSERT_EQ(arcade_table_in(folder, ArcadeKind::caves).unfinished.size(), 1);
  EXPECT_EQ(arcade_table_in(folder, ArcadeKind::caves).unfinished[0].kind, ArcadeKind::caves);
}

TEST(CaveRun, IsOverOnceTheLanderIsStranded) {
  const ScratchFolder home;
  const std::string dry_on_a_pad =
      "pad = [{name = 'a', left = 560, right = 720}, {name = 'b', left = 800, right = 900}]\n"
      "stop = [{pad = 'a'}, {pad = 'b'}]\nterrain.points = [[0, 100], [1280, 100]]\n"
      "lander = {position = [640, 120], fuel = 0}";
  Rig rig(stand_in_site(dry_on_a_pad, ArcadeRun::begin(7, ArcadeKind::caves)), Rig::player_in(home));
  rig.tap("left");
  rig.run(ticks_per_second);
  rig.tap("enter");
  EXPECT_THAT(rig.screen(), HasSubstr("OUT OF FUEL"));
  rig.game.close();
  EXPECT_THAT(arcade_table_in(DataFolder(home / "data"), ArcadeKind::caves).unfinished, testing::IsEmpty());
}

TEST(CaveRun, AFlightThatADoorHasShutOutIsLost) {
  const ScratchFolder home;
  const std::string site =
      halls::hall() + halls::timer("shut", 0.1) + halls::door_at(640) + "after = \"shut\"\n";
  Rig rig(stand_in_site(site, ArcadeRun::begin(7, ArcadeKind::caves)), Rig::player_in(home));
  rig.tap("left");
  for (int look = 0; look < 5; ++look) {
    rig.game.catch_up();
    rig.run(30);
    rig.screen();
  }
  EXPECT_TRUE(rig.state().flying());
  EXPECT_THAT(rig.screen(), testing::AllOf(HasSubstr("shut for good"), HasSubstr("fly it again")));
  EXPECT_FALSE(run_in(rig).left_flight);
}

TEST(Arcade, ACrashCostsFuelAndLeavesTheSameSite) {
  const ScratchFolder home;
  Rig rig(stand_in_site(flat_ground), Rig::player_in(home));
  crash(rig);
  EXPECT_EQ(run_in(rig).fuel, 25);
  EXPECT_EQ(run_in(rig).site(), 1);
  EXPECT_THAT(rig.screen(), HasSubstr("The crash costs 75 fuel."));
}

TEST(Arcade, ADryTankEndsTheRunAtItsPlaceInTheTable) {
  const ScratchFolder home;
  const DataFolder folder(home / "data");
  for (std::int64_t i = 1; i <= 12; ++i)
    ASSERT_TRUE(keep_arcade_run(folder, {.started = i, .score = 1000 * i}));
  ArcadeRun run = ArcadeRun::begin(7);
  run.landings = 2;
  run.score = 777;
  Rig rig(stand_in_site(flat_ground + "[lander]\nfuel = 70", run), Rig::player_in(home));
  crash(rig);
  rig.tap("enter");
  rig.tap("pad_b");
  EXPECT_TRUE(rig.showing<ArcadeScreen>());
  rig.tap("enter");
  ASSERT_THAT(rig.screen(), HasSubstr("OUT OF FUEL"));
  EXPECT_THAT(rig.screen(), HasSubstr("\n1\n12,000\n"));
  EXPECT_THAT(rig.screen(), HasSubstr("\n13\n777\n2\n7\n"));
  rig.tap("c");
  EXPECT_THAT(*rig.game.take_clipboard_request().copied,
              HasSubstr("777 from 2 landings. Fly the same sites: lander arcade --seed 7"));

  rig.tap("r");
  rig.game.catch_up();
  ASSERT_TRUE(rig.showing<ArcadeScreen>());
  EXPECT_EQ(run_in(rig).seed, 7);
  EXPECT_EQ(run_in(rig).score, 0);
  EXPECT_EQ(rig.state().fuel, ArcadeRun::tank);
}

TEST(Arcade, HasNoRewindRestartAutopilotOrEditorAndHintsAtNone) {
  const ScratchFolder home;
  Rig rig(stand_in_site(flat_ground), Rig::player_in(home));
  rig.tap("left");
  rig.run(50);
  for (const char* key : {"r", "o", "f2"}) rig.tap(key);
  rig.hold("backspace");
  rig.run(10);
  EXPECT_TRUE(rig.showing<ArcadeScreen>());
  EXPECT_EQ(rig.state().tick, 60);
  EXPECT_FALSE(rig.flight().attempt().marks.practice);
  EXPECT_THAT(rig.screen(), Not(HasSubstr("restart")));
}

TEST(Arcade, ARunThatTheInspectorTouchedIsNotStored) {
  const ScratchFolder home;
  Rig rig(stand_in_site(easy_drop), Rig::player_in(home));
  rig.flight().restart();
  land(rig);
  EXPECT_TRUE(run_in(rig).practice);
  EXPECT_TRUE(arcade_table_in(DataFolder(home / "data")).runs.empty());
}

TEST(Arcade, ADamagedRunIsToldAndLeftAndTheOthersStay) {
  const ScratchFolder home;
  const DataFolder folder(home / "data");
  ASSERT_TRUE(keep_arcade_run(folder, {.started = 1, .score = 4321}));
  write_text(folder.arcade() / "2-0.toml", "format = 1\nstarted = 2\n");
  Rig rig(stand_in_site(easy_drop), Rig::player_in(home));
  rig.game.catch_up();
  EXPECT_THAT(rig.screen(), HasSubstr("2-0.toml"));
  EXPECT_THAT(rig.screen(), HasSubstr("best 4,321"));
  EXPECT_EQ(read_text(folder.arcade() / "2-0.toml"), "format = 1\nstarted = 2\n");
}

/// A launch of the arcade, once it has read the stored runs.
struct Launch : Rig {
  explicit Launch(const ScratchFolder& home, std::optional<std::uint32_t> seed = std::nullopt)
      : Rig(OpenedLevel::of_arcade(ArcadeRun::begin(seed)), player_in(home)) {
    game.catch_up();
  }

  void answer(std::string_view key) {
    tap(key);
    game.catch_up();
  }
};

void leave_a_run(const ScratchFolder& home) {
  const ArcadeRun run{.started = 5, .seed = 7, .landings = 2, .score = 865, .fuel = 321.125};
  ASSERT_TRUE(keep_arcade_run(DataFolder(home / "data"), run));
}

TEST(Arcade, EscAsksBeforeItQuitsAndPausesMeanwhile) {
  const ScratchFolder home;
  Launch rig(home);
  rig.tap("left");
  rig.run(20);
  rig.tap("escape");
  rig.run(20);
  EXPECT_THAT(rig.screen(), HasSubstr("Leave the run?"));
  EXPECT_EQ(rig.state().tick, 20);
  rig.tap("escape");
  rig.run(60);
  EXPECT_FALSE(rig.game.wishes().quit);
  EXPECT_EQ(rig.state().tick, 80);
  rig.tap("escape");
  rig.tap("enter");
  EXPECT_TRUE(rig.game.wishes().quit);
}

TEST(Arcade, ARunIsTakenUpAtTheVeryTickAtWhichItWasLeft) {
  const ScratchFolder home;
  leave_a_run(home);
  State left;
  {
    Launch rig(home);
    EXPECT_THAT(rig.screen(), HasSubstr("seed 7 at site 3"));
    rig.answer("enter");
    EXPECT_EQ(rig.session().name(), "Arcade, site 3");
    EXPECT_EQ(rig.state().fuel, 321.125);
    rig.hold("up");
    rig.run(50);
    left = rig.state();
    rig.game.close();
  }
  Launch rig(home);
  rig.answer("pad_a");
  rig.run(10);
  EXPECT_EQ(rig.state(), left);
  rig.tap("p");
  crash(rig);
  EXPECT_FALSE(run_in(rig).practice);
  EXPECT_EQ(run_in(rig).score, 865);

  Launch after_the_crash(home);
  after_the_crash.answer("enter");
  EXPECT_EQ(after_the_crash.state().tick, 0);
  EXPECT_EQ(after_the_crash.state().fuel, left.fuel - 75);
}

TEST(Arcade, ARunThatIsLeftForAnotherLevelIsKeptToo) {
  const ScratchFolder home;
  Launch rig(home, 7);
  rig.hold("up");
  rig.run(50);
  rig.release("up");
  const State left = rig.state();
  rig.game.open(OpenedLevel::of_level(Catalogue().find("classic")));
  rig.game.catch_up();
  rig.tap("tab");
  rig.game.catch_up();
  EXPECT_THAT(rig.screen(), HasSubstr("left at site 1"));
  rig.tap("up");
  rig.answer("enter");
  rig.answer("enter");
  EXPECT_EQ(rig.state(), left);
}

TEST(Arcade, AnUnfinishedRunWaitsUntilItIsEndedAndThenKeepsItsPlaceInTheTable) {
  const ScratchFolder home;
  leave_a_run(home);
  EXPECT_FALSE(Launch(home, 8).showing<QuestionScreen>());
  Launch(home, 7).answer("escape");
  Launch(home).answer("x");
  EXPECT_FALSE(Launch(home).showing<QuestionScreen>());
  EXPECT_EQ(arcade_table_in(DataFolder(home / "data")).runs.at(0).score, 865);
}

TEST(Arcade, AScriptIsAskedNothing) {
  const ScratchFolder home;
  leave_a_run(home);
  GameOptions options = Rig::player_in(home);
  options.scripted = true;
  Rig rig(OpenedLevel::of_arcade(ArcadeRun::begin(7)), options);
  rig.game.catch_up();
  rig.tap("escape");
  EXPECT_TRUE(rig.game.wishes().quit);
}

TEST(Arcade, OpensFromTheMenu) {
  const ScratchFolder home;
  Rig rig(OpenedLevel::of_level(Catalogue().find("classic")), Rig::player_in(home));
  rig.tap("tab");
  rig.game.catch_up();
  rig.tap("up");
  rig.tap("enter");
  rig.game.catch_up();
  EXPECT_TRUE(rig.showing<ArcadeScreen>());
}

TEST(Arcade, ASiteIsTheSameWhateverIsInTheTank) {
  ArcadeRun run = ArcadeRun::begin(1979);
  run.landings = 15;
  EXPECT_EQ(build_level(site_of(run)).level->fingerprint, 12554416935448212646U);
  run.fuel = 3;
  EXPECT_EQ(site_of(run).points, arcade_site(1979, 16).points);
}

}  // namespace
}  // namespace lander::test
