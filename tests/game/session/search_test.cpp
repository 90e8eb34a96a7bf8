#include "engine/core/pumped_jobs.hpp"
#include "game/editor/ui/live_proof.hpp"
#include "tests/rig/author.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string level_that_needs_a_search() {
  return read_text(source_path("tests/data/hard/towards-rock.toml"));
}

/// It takes many slices to give up on.
const std::string hopeless_level = flat_ground + "[lander]\nthrust = 1";

/// So low that its search is short.
const std::string short_hop = flat_ground + "[lander]\nposition = [640, 117]";

TEST(SearchInTheWindow, ProvesASavedLevelThatTheAutopilotCannotLand) {
  Rig rig(flat_ground, {.windowed = true});
  rig.save(level_that_needs_a_search());
  rig.wait_until([&] { return rig.flight().planner().searching().has_value(); });
  EXPECT_THAT(rig.screen(), HasSubstr("SEARCHING"));
  rig.game.catch_up();
  EXPECT_THAT(rig.screen(), HasSubstr("Landable: a search scores"));
  EXPECT_THAT(rig.screen(), Not(HasSubstr("SEARCHING")));
}

TEST(SearchInTheWindow, DoesNotBeginUntilSomeoneWaitsForTheProof) {
  Rig rig(level_that_needs_a_search(), {.windowed = true});
  rig.game.catch_up();
  EXPECT_FALSE(rig.flight().planner().proof());
  rig.game.press(action_of(Act::route));
  rig.game.catch_up();
  EXPECT_TRUE(rig.flight().planner().proof().value().landed());
}

TEST(SearchInTheWindow, KeepsNeitherADebriefNorANewSaveWaiting) {
  Rig rig(flat_ground, {.windowed = true, .scripted = true});
  const Planner& planner = rig.flight().planner();
  rig.save(hopeless_level);
  rig.run_to_the_end();
  rig.wait_until([&] { return planner.debrief().has_value(); });
  EXPECT_TRUE(planner.searching());

  rig.save(flat_ground);
  EXPECT_FALSE(planner.searching());
  rig.wait_until([&] { return planner.proof().has_value(); });
  EXPECT_TRUE(planner.proof().value().landed());
}

TEST(SearchInTheWindow, TheBestPilotWaitsForItsFlightAndBeginsAgainAfterASave) {
  Rig rig(short_hop, {.pilot = std::make_shared<BestPilot>(), .windowed = true});
  rig.wait_until([&] {
    rig.run(1);
    return rig.state().tick == 5;
  });
  EXPECT_THAT(rig.screen(), HasSubstr("BEST PILOT"));
  rig.save(short_hop + "\nthrust = 90");
  rig.run(1);
  EXPECT_EQ(rig.state().tick, 0);
  EXPECT_FALSE(rig.flight().planner().best_flight());
}

TEST(SearchInTheEditor, ShowsItsProgressAndThenItsVerdict) {
  const ScratchFolder folder;
  write_text(folder / "hard.toml", level_that_needs_a_search());
  Author author(folder, LevelSource::at(folder / "hard.toml"));
  author.wait_until([&] { return author.ui().proof() != nullptr; });
  EXPECT_THAT(author.words(), HasSubstr("Searching, "));
  author.game.catch_up();
  EXPECT_THAT(author.words(), HasSubstr("Landable: "));
}

TEST(SearchInTheEditor, StopsWhileTheLevelIsNotValid) {
  const LevelPtr level = level_from(hopeless_level);
  engine::PumpedJobs jobs;
  LiveProof live(jobs);
  for (; !live.proof(); jobs.pump()) live.follow(level);
  live.follow(nullptr);
  const std::uint64_t posted = jobs.posted();
  jobs.finish(engine::Queue::thinking);
  EXPECT_EQ(jobs.posted(), posted);
  live.follow(level);
  EXPECT_GT(jobs.posted(), posted);
}

TEST(SearchInTheEditor, WarnsOfAPadOutOfReachUntilTheWayIsOpened) {
  const ScratchFolder folder;
  write_text(folder / "sealed.toml", read_text(source_path("tests/data/hard/walled-off-pad.toml")));
  Author author(folder, LevelSource::at(folder / "sealed.toml"));
  author.game.catch_up();
  EXPECT_THAT(author.words(), HasSubstr("1 out of reach"));
  EXPECT_THAT(author.words(), HasSubstr("cannot reach this pad"));

  Design opened = author.design();
  opened.rocks.clear();
  author.ui().editor().replace(opened);
  author.frame();
  author.game.catch_up();
  EXPECT_THAT(author.words(), HasSubstr("Landable: "));
  EXPECT_THAT(author.words(), Not(HasSubstr("reach")));
}

TEST(ThinkingWithoutThreads, SpreadsAChartOverManyFrames) {
  Rig rig(read_text(source_path("tests/data/missions/ore-run.toml")), {.windowed = true});
  int frames = 0;
  for (; !rig.flight().planner().level_plan(); ++frames) rig.game.take_news();
  EXPECT_GT(frames, 5);
}

}  // namespace
}  // namespace lander::test
