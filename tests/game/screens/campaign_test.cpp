#include "game/pilots/proof.hpp"
#include "game/session/checkpoints.hpp"
#include "tests/game/screens/landing.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A drop onto the first stop, and a hop to the second. Any landing scores enough for a star.
const std::string two_stops = R"(
[terrain]
points = [[0, 100], [1280, 100]]
[[pad]]
name = "near"
left = 560
right = 720
[[pad]]
name = "far"
left = 740
right = 900
[[stop]]
pad = "near"
[[stop]]
pad = "far"
[lander]
position = [640, 125]
[scoring]
silver = 1
gold = 2
ace = 3
)";

class Checkpoints : public testing::Test {
 protected:
  /// Makes the first stop, and then burns the tank dry straight up.
  void crash_after_the_first_stop() {
    rig.tap("left");
    while (!rig.state().resting()) rig.run(1);
    at_the_stop = rig.state();
    rig.hold("up");
    rig.run(120);
    rig.release("up");
    rig.run_to_the_end();
    rig.run(2 * ticks_per_second);
    ASSERT_EQ(rig.state().phase, Phase::crashed);
  }

  /// The autopilot's commands, as if they came from the player's keys.
  void finish_by_hand() {
    Autopilot hands(make_level_plan(rig.flight().rules()));
    while (rig.state().flying())
      rig.flight().tick(
          {.command = hands.command(rig.flight().rules(), rig.state()), .any_flight_key = true});
    rig.game.catch_up();
    ASSERT_EQ(rig.state().phase, Phase::landed);
  }

  ScratchFolder home;
  Rig rig{two_stops, Rig::player_in(home)};
  State at_the_stop;
};

TEST_F(Checkpoints, EnterGoesOnFromTheLastStopAsTheFlightStoodThereAndWaitsForAKey) {
  crash_after_the_first_stop();
  EXPECT_THAT(rig.screen(), HasSubstr("from the last stop"));
  rig.tap("enter");
  rig.run(100);
  EXPECT_EQ(rig.state(), at_the_stop);
  EXPECT_THAT(rig.screen(), HasSubstr("Press a flight key to go on"));
  rig.hold("up");
  rig.run(10);
  EXPECT_TRUE(rig.state().in_air());
}

TEST_F(Checkpoints, AFlightFinishedSoEarnsBronzeAndNoRecord) {
  crash_after_the_first_stop();
  rig.tap("enter");
  finish_by_hand();
  EXPECT_EQ(rig.record().medal, Medal::bronze);
  EXPECT_EQ(rig.record().best_score, std::nullopt);
  EXPECT_THAT(rig.screen(),
              testing::AllOf(HasSubstr("BRONZE"), Not(HasSubstr("GOLD")), Not(HasSubstr("ACE"))));
  EXPECT_TRUE(read_replay(write_replay(rig.flight().attempt().replay())).verified);

  rig.tap("r");
  finish_by_hand();
  EXPECT_EQ(rig.record().medal, Medal::gold);
}

TEST_F(Checkpoints, DoNotTurnPracticeIntoALanding) {
  crash_after_the_first_stop();
  rig.hold("backspace");
  rig.run(5);
  rig.release("backspace");
  crash(rig);
  rig.tap("enter");
  EXPECT_EQ(rig.state(), at_the_stop);
  finish_by_hand();
  EXPECT_EQ(rig.record().medal, Medal::none);
  EXPECT_THAT(rig.screen(), testing::AllOf(Not(HasSubstr("BRONZE")), Not(HasSubstr("GOLD"))));
}

TEST_F(Checkpoints, AreNotOfferedInFlightOrBeforeTheFirstStop) {
  rig.hold("up");
  rig.run(120);
  rig.release("up");
  rig.run_to_the_end();
  EXPECT_FALSE(rig.flight().checkpoint());
  rig.tap("r");
  rig.tap("left");
  while (!rig.state().resting()) rig.run(1);
  EXPECT_FALSE(rig.flight().checkpoint());
}

TEST(Rewind, WaitsForAFlightKeyOnceItIsLetGo) {
  const ScratchFolder home;
  Rig rig(flat_ground, Rig::player_in(home));
  rig.tap("left");
  rig.run(200);
  rig.hold("backspace");
  rig.run(20);
  rig.release("backspace");
  const State rewound = rig.state();
  rig.run(200);
  EXPECT_EQ(rig.state(), rewound);
  rig.tap("left");
  rig.run(20);
  EXPECT_GE(rig.state().tick, rewound.tick + 20);
}

TEST(FirstFall, WaitsAFewSecondsForANewcomerWhoIsReading) {
  const ScratchFolder home;
  Rig rig(OpenedLevel::of_level(Catalogue().find("classic")), Rig::player_in(home));
  rig.game.catch_up();
  rig.tap("left");
  rig.run(5 * ticks_per_second);
  EXPECT_LT(rig.state().time(), 1);
  EXPECT_THAT(rig.screen(), HasSubstr("to fire the engine"));
  rig.run(2 * ticks_per_second);
  EXPECT_GT(rig.state().time(), 1.5);
  EXPECT_EQ(rig.flight().attempt().marks, Marks{});
}

TEST(Rivals, AKeyTurnsToTheGoldGhostAndTheAceGhostAndTheChoiceIsKept) {
  const ScratchFolder home;
  const OpenedLevel post = OpenedLevel::of_level(Catalogue().find("post"));
  {
    Rig rig(post, Rig::player_in(home));
    EXPECT_FALSE(rig.session().rival());
    rig.tap("v");
    EXPECT_THAT(rig.screen(), HasSubstr("Racing Gold Ghost"));
    rig.tap("v");
    rig.game.close();
  }
  Rig rig(post, Rig::player_in(home));
  rig.game.catch_up();
  EXPECT_THAT(rig.screen(), HasSubstr("Racing Ace Ghost"));
  rig.tap("v");
  EXPECT_FALSE(rig.session().rival());
}

TEST(Rivals, AStopShowsTheSplitAgainstTheGhost) {
  const ScratchFolder home;
  const OpenedLevel post = OpenedLevel::of_level(Catalogue().find("post"));
  Rig rig(post, Rig::player_in(home));
  rig.tap("v");
  const Attempt& ace = post.ace_ghost->flight;
  while (rig.state().stops_made == 0)
    rig.flight().tick({.command = ace.commands()[rig.state().tick], .any_flight_key = true});
  const double lead = state_on_making(post.gold_ghost->flight, 1).value().time() - rig.state().time();
  ASSERT_GT(lead, 0);
  EXPECT_THAT(rig.screen(), HasSubstr(fmt::format("{:.1f} s ahead of Gold Ghost", lead)));
}

TEST(Rivals, AReplayIsNotComparedWithItself) {
  const ScratchFolder home;
  const OpenedLevel post = OpenedLevel::of_level(Catalogue().find("post"));
  write_text(home / "gold.replay", write_replay(post.gold_ghost->flight.replay()));
  Rig rig(*OpenedLevel::of_file(home / "gold.replay"), Rig::player_in(home));
  while (rig.state().stops_made == 0) rig.run(1);
  EXPECT_THAT(rig.screen(), HasSubstr("STOP 1 OF"));
  EXPECT_THAT(rig.screen(), testing::Not(HasSubstr("ahead of")));
}

/// Eight levels that are each one short drop to gold, and a bonus level.
class Rewards : public testing::Test {
 protected:
  Rewards() {
    EXPECT_TRUE(engine::make_folders(home / "levels"));
    for (int number = 1; number <= 9; ++number) {
      write_text(home / fmt::format("levels/0{}-{}.toml", number,
                                    number == 9 ? "bonus-attic" : fmt::format("n{}", number)),
                 fmt::format("name = 'Room {}'\nchapter = 'Hall'\n{}fuel = {}\n[scoring]\ngold = 1\n", number,
                             easy_drop, 100 + number));
    }
    options.catalogue = Catalogue(home / "levels");
    rig.emplace(OpenedLevel::of_level(options.catalogue.campaign().front()), options);
  }

  /// It stays on the last of them.
  void win_golds(int count) {
    for (int i = 0; i < count; ++i) {
      if (rig->state().ended()) rig->tap("enter");
      rig->game.catch_up();
      land(*rig);
    }
  }

  void choose_last_card() {
    rig->tap("tab");
    rig->game.catch_up();
    for (int i = 0; i < 9; ++i) rig->tap("right");
    rig->tap("enter");
    rig->game.catch_up();
  }

  ScratchFolder home;
  GameOptions options = Rig::player_in(home);
  std::optional<Rig> rig;
};

TEST_F(Rewards, AShipIsAnnouncedAndCanBeTakenOnlyOnceItIsEarned) {
  const auto take_the_beetle = [&] {
    rig->tap("h");
    rig->game.catch_up();
    for (const char* key : {"right", "right", "enter"}) rig->tap(key);
  };
  win_golds(3);
  take_the_beetle();
  EXPECT_THAT(rig->screen(), HasSubstr("Needs 4 golds. You have 3."));
  EXPECT_EQ(rig->settings().ship, Ship::own);
  rig->tap("h");
  win_golds(1);
  EXPECT_THAT(rig->screen(), HasSubstr("You have unlocked the ship Beetle!"));
  take_the_beetle();
  EXPECT_EQ(rig->settings().ship, Ship::beetle);
  EXPECT_THAT(rig->screen(), testing::Not(HasSubstr("HANGAR")));
}

TEST_F(Rewards, TheMenuOpensABonusLevelOnlyForItsGolds) {
  win_golds(7);
  choose_last_card();
  EXPECT_THAT(rig->screen(), HasSubstr("opens with 8 golds. You have 7."));
  rig->tap("tab");
  win_golds(1);
  EXPECT_THAT(rig->screen(), HasSubstr("the bonus level Room 9"));
  choose_last_card();
  EXPECT_EQ(rig->session().name(), "Room 9");
}

TEST_F(Rewards, TheEndingFollowsTheLastLevelBeforeTheBonusAndCountsWhatWasWon) {
  win_golds(8);
  rig->tap("enter");
  rig->game.catch_up();
  ASSERT_THAT(rig->screen(), HasSubstr("The last pad falls away."));
  rig->run(13 * ticks_per_second);
  EXPECT_THAT(rig->screen(), testing::AllOf(HasSubstr("CAPTAIN"), HasSubstr("8 of 9 landed, in 8 flights")));
  rig->tap("enter");
  EXPECT_TRUE(rig->menu());
}

TEST_F(Rewards, PracticeDoesNotLeadToTheEnding) {
  rig->game.open(OpenedLevel::of_level(options.catalogue.find("n8")));
  rig->tap("o");
  rig->game.catch_up();
  rig->run_to_the_end();
  ASSERT_EQ(rig->state().phase, Phase::landed);
  rig->tap("enter");
  EXPECT_TRUE(rig->menu());
}

/// The stored medal after a landing on the same flight rules, with that score for gold.
Medal medal_after_landing(const ScratchFolder& home, int gold, bool built_in) {
  const std::string text = fmt::format("{}[scoring]\ngold = {}", easy_drop, gold);
  Rig rig(OpenedLevel::of_level({.id = "drop", .file = "drop", .text = text, .built_in = built_in}),
          Rig::player_in(home));
  land(rig);
  return rig.record().medal;
}

TEST(Medals, AreKeptWhenABuiltInLevelComesToAskMore) {
  const ScratchFolder home;
  EXPECT_EQ(medal_after_landing(home, 1000, true), Medal::gold);
  EXPECT_EQ(medal_after_landing(home, 1990, true), Medal::gold);
}

TEST(Medals, FollowTheScoresOfAnAuthorsLevel) {
  const ScratchFolder home;
  EXPECT_EQ(medal_after_landing(home, 1000, false), Medal::gold);
  EXPECT_EQ(medal_after_landing(home, 1990, false), Medal::bronze);
}

TEST(Medals, AreNotWonInTheCampaignOnACopyThatAsksLess) {
  const ScratchFolder home;
  const DataFolder folder(home / "data");
  Design design = level_from(Catalogue().find("classic").text)->design;
  const Design original = design;
  design.silver = 1;
  design.gold = 2;
  const LevelPtr copy = build_level(design).level;
  ASSERT_TRUE(add_landing(folder, {copy, {}, {}}, 1100));
  EXPECT_EQ(award_for(original, record_in(folder, *copy).value()).medal, Medal::bronze);
}

}  // namespace
}  // namespace lander::test
