#include "game/profile/shared_flights.hpp"
#include "tests/game/screens/landing.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A friend's landing on `easy_drop`, with a touch of the engine that softens it, or none.
engine::Path friends_flight(const ScratchFolder& folder, bool softened) {
  Rig rig(easy_drop, {}, softened ? "thrust:40-55" : "");
  rig.run_to_the_end();
  write_text(folder / "friend.replay", write_replay(rig.flight().attempt().replay()));
  return folder / "friend.replay";
}

TEST(Sharing, OneKeySavesAFlightUnderAReadableNameAndCopiesItsResult) {
  const ScratchFolder home;
  Rig rig("name = 'Long: Drop!'\n" + easy_drop, Rig::player_in(home));
  rig.tap("c");
  EXPECT_THAT(rig.screen(), HasSubstr("once it has ended"));
  land(rig);
  for (int twice = 0; twice < 2; ++twice) {
    rig.tap("c");
    rig.game.catch_up();
  }
  const std::string name = fmt::format("long-drop-{}.replay", *rig.record().best_score);
  EXPECT_EQ(load_replay(home / "data/replays" / name).verified->end, rig.state());
  EXPECT_EQ(engine::files_in(home / "data/replays", ".replay").size(), 3);
  EXPECT_THAT(*rig.game.take_clipboard_request().copied,
              testing::AllOf(testing::StartsWith("Lunar Lander, Long: Drop!: 1,"),
                             testing::EndsWith("lander race " + name)));
}

TEST(Sharing, SavesTheFlightThoughAnotherLevelOpensAtOnce) {
  const ScratchFolder home;
  Rig rig("name = 'Drop'\n" + easy_drop, Rig::player_in(home));
  land(rig);
  const std::string name = fmt::format("drop-{}.replay", rig.flight().attempt().score());
  rig.loop.handle(engine::ControlChanged{.control = engine::control("c"), .level = 1});
  rig.game.open(OpenedLevel::of_level(Catalogue().find("eagle")));
  rig.game.catch_up();
  EXPECT_TRUE(std::filesystem::exists(home / "data/replays" / name));
}

TEST(Sharing, NeverWritesOverAnotherFlight) {
  const ScratchFolder home;
  const DataFolder folder(home / "data");
  const Replay replay = load_replay(friends_flight(home, true)).verified->replay;
  ASSERT_TRUE(engine::make_folders(folder.replays()));
  write_text(folder.replays() / "hop-1.replay", "another");
  EXPECT_EQ(keep_shared_flight(folder, replay, "hop-1")->filename(), "hop-1-2.replay");
  EXPECT_EQ(read_text(folder.replays() / "hop-1.replay"), "another");
}

TEST(Sharing, IsNotOfferedForAFlightThatWasChangedOnTheWay) {
  for (const bool changed : {false, true}) {
    Rig rig(easy_drop);
    rig.run(1);
    if (changed) rig.flight().edit_state(rig.state());
    rig.run_to_the_end();
    EXPECT_EQ(std::ranges::count(rig.texts(), "share"), changed ? 0 : 1);
  }
}

TEST(Sharing, ANameIsSafeOnAnySystem) {
  EXPECT_EQ(name_for_flight("../a\\b", 5), "a-b-5");
  EXPECT_EQ(name_for_flight("?!", std::nullopt), "flight-crash");
  EXPECT_EQ(name_for_flight("Море 7", 12), "Море-7-12");
}

TEST(Racing, AReplayOffersARaceAgainstANamedGhostAndSaysWhoWon) {
  for (const bool friend_is_better : {false, true}) {
    const ScratchFolder home;
    Rig rig(*OpenedLevel::of_file(friends_flight(home, friend_is_better)), Rig::player_in(home));
    EXPECT_THAT(rig.screen(), HasSubstr("[Enter] races this flight: friend."));
    rig.tap("enter");
    EXPECT_THAT(rig.screen(), HasSubstr("Racing friend: beat 1,"));
    rig.tap("left");
    rig.run(40);
    EXPECT_THAT(rig.texts(), testing::Contains("friend"));
    if (!friend_is_better) rig.hold("up");
    rig.run(15);
    rig.release("up");
    rig.run_to_the_end();
    rig.game.catch_up();
    EXPECT_THAT(rig.screen(), HasSubstr(friend_is_better ? "friend wins by" : "You beat friend by"));
    EXPECT_TRUE(rig.record().best_score);
    EXPECT_EQ(last_level_in(DataFolder(home / "data"))->id, "");
  }
}

TEST(Racing, TryAgainAfterAReplayIsThePlayersOwnAttemptButAScriptsIsNot) {
  const ScratchFolder home;
  const OpenedLevel replay = *OpenedLevel::of_replay(friends_flight(home, true));
  Rig player(replay, Rig::player_in(home));
  Rig script(replay);
  for (Rig* rig : {&player, &script}) {
    rig->run_to_the_end();
    rig->tap("r");
  }
  EXPECT_TRUE(player.flight().by_player());
  EXPECT_FALSE(player.flight().attempt().marks.practice);
  EXPECT_TRUE(script.flight().replay());
}

TEST(Streak, CountsEachDayOnceAndBeginsAgainAfterAMiss) {
  const ScratchFolder home;
  const auto land_on = [&](int day) {
    LevelSource daily{.id = "daily", .file = "daily", .text = easy_drop};
    daily.day = Day{day, day};
    Rig rig(OpenedLevel::of_level(daily), Rig::player_in(home));
    land(rig);
    return rig.screen();
  };
  EXPECT_THAT(land_on(100), HasSubstr("Streak: 1 day."));
  EXPECT_THAT(land_on(101), HasSubstr("Streak: 2 days."));
  EXPECT_THAT(land_on(101), HasSubstr("Streak: 2 days."));
  EXPECT_THAT(land_on(103), HasSubstr("Streak: 1 day (longest 2)."));

  write_text(home / "data/streak.toml", "format = 1\nlast_day = 103\n");
  EXPECT_THAT(land_on(104), HasSubstr("streak.toml"));
  EXPECT_EQ(read_text(home / "data/streak.toml"), "format = 1\nlast_day = 103\n");
}

TEST(Sites, OnlyGeneratedGroundOffersAnother) {
  const ScratchFolder home;
  Rig generated("seed = 4\n[terrain.generate]\n", Rig::player_in(home));
  EXPECT_THAT(generated.texts(), testing::IsSupersetOf({"Site 4.", "N", "another site"}));
  generated.tap("n");
  generated.game.catch_up();
  EXPECT_EQ(generated.flight().rules().seed, 5);

  Rig drawn(flat_ground, Rig::player_in(home));
  EXPECT_THAT(drawn.screen(), Not(HasSubstr("another")));
  drawn.tap("n");
  drawn.game.catch_up();
  EXPECT_EQ(drawn.flight().rules().seed, 0);
}

TEST(SettingsFile, FromBeforeSharingKeepsItsKeysWithNoWarning) {
  engine::Diagnostics diagnostics;
  const Settings settings = *read_settings(std::string("[controls]\nrewind = ['c', 'n']"), diagnostics);
  EXPECT_TRUE(diagnostics.empty());
  EXPECT_THAT(settings.controls[action_of(Act::share)], testing::ElementsAre("pad_right_bumper"));
}

}  // namespace
}  // namespace lander::test
