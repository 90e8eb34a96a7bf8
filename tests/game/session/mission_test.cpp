#include <fmt/format.h>

#include "tests/rig/author.hpp"

namespace lander::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

/// Left alone, the lander drops through a gem onto its first stop within a second.
const std::string errand = R"(author = "A. Pilot"
world.unit = "m"
terrain.points = [[0, 100], [1280, 100]]
lander = {position = [640, 130], fuel = 60, tank = 100}
scoring = {par = 60, per_second = 10, silver = 1100, gold = 1200, ace = 1300}
pickup = [{position = [640, 104], radius = 4, score = 70}]
sign = [{position = [400, 300], text = "Hold {thrust} {gently}"}]
pad = [
  {name = "mine", left = 580, right = 700, refuel = 10},
  {name = "ferry", left = 800, right = 940, y = 200, floating = true, travel = [200, 0], period = 20},
]
stop = [{pad = "mine", cargo = 0.25, text = "Ore aboard."}, {pad = "ferry", text = "Delivered."}]
)";

const GameOptions watched{.windowed = true, .scripted = true};

void fly_errand_by_autopilot(Rig& rig) {
  rig.tap("o");
  rig.game.catch_up();
  rig.run_to_the_end();
}

TEST(Mission, TheBriefingNamesItsAuthorAndTheWorldSaysWhatIsToCome) {
  Rig rig(errand, {.windowed = true});
  EXPECT_THAT(rig.texts(), IsSupersetOf({"by A. Pilot", "STOP 1", "1/2 mine", "stop 2", "+70 points", "0/1",
                                         "m", "m/s", "1:00.0"}));
}

TEST(Mission, ASignShowsKeysAsTheyAreBoundNow) {
  const ScratchFolder home;
  std::filesystem::create_directory(home / "config");
  write_text(home / "config/settings.toml", "controls.thrust = ['k']");
  EXPECT_THAT(Rig(errand).texts(), Contains("Hold [↑] {gently}"));
  EXPECT_THAT(Rig(errand, Rig::player_in(home)).texts(), Contains("Hold [K] {gently}"));
}

TEST(Mission, ASignComesAndGoesWithItsEvents) {
  Rig rig(R"(
world.gravity = 1
terrain.points = [[0, 100], [1280, 100]]
pad = [{left = 580, right = 700}]
trigger = [{name = "first", delay = 1}, {name = "second", delay = 3}]
sign = [{position = [400, 300], text = "Now", after = "first", until = "second"}]
)",
          watched);
  rig.run(60);
  EXPECT_THAT(rig.texts(), Not(Contains("Now")));
  rig.run(180);
  EXPECT_THAT(rig.texts(), Contains("Now"));
  rig.run(300);
  EXPECT_THAT(rig.texts(), Not(Contains("Now")));
}

TEST(Mission, AStopIsToldShownLoggedAndHeard) {
  engine::NullSpeaker speaker;
  Rig rig(errand, {.windowed = true, .scripted = true, .speaker = &speaker});
  const auto voice = [&](auto sound) { return speaker.voices()[clip_of(sound)]; };
  rig.run(150);
  EXPECT_THAT(rig.texts(), IsSupersetOf({"RESTING", "REFUELLING", "STOP 1 OF 2 MADE", "Ore aboard.",
                                         "lift off", "2/2 ferry", "+25% mass", "1/1, +70"}));
  EXPECT_GT(voice(SoundLoop::refuelling).tone.gain, 0);
  rig.hold("up");
  rig.run(30);
  EXPECT_THAT(rig.events(), ElementsAre("ready", "collected", "rested", "took_off"));
  for (const Sound sound : {Sound::gem_taken, Sound::touchdown, Sound::cargo_loaded, Sound::take_off})
    EXPECT_EQ(voice(sound).plays, 1);
  EXPECT_EQ(voice(SoundLoop::refuelling).tone.gain, 0);
  EXPECT_THAT(rig.texts(), Contains("Ore aboard."));
  rig.run(480);
  EXPECT_THAT(rig.texts(), Not(Contains("Ore aboard.")));
}

TEST(Mission, CargoIsSeenAboard) {
  Rig rig(errand);
  const auto shows_cargo = [&] {
    rig.texts();
    return std::ranges::count(rig.renderer.picture().lines(), lander_parts(Shape::rocket, true).back().edge,
                              &engine::DrawList::Line::colour) > 0;
  };
  EXPECT_FALSE(shows_cargo());
  rig.run(150);
  EXPECT_TRUE(shows_cargo());
}

TEST(Mission, FieldsMoversAndSolidEdgesAreHeardFromTheirSide) {
  engine::NullSpeaker speaker;
  Rig rig(flat_ground + R"([world]
    edges = "solid"
    gravity = 0
    [lander]
    position = [90, 400]
    [[field]]
    position = [200, 400]
    size = [100, 100]
    push = [0, 9]
    period = 2
    [[rock]]
    points = [[150, 480], [200, 480], [200, 500]]
    travel = [0, 40])",
          {.speaker = &speaker});
  const auto tone = [&](SoundLoop loop) { return speaker.voices()[clip_of(loop)].tone; };
  rig.run(100);
  for (const SoundLoop loop : {SoundLoop::field, SoundLoop::mover, SoundLoop::solid_edge})
    EXPECT_GT(tone(loop).gain, 0.05);
  EXPECT_GT(tone(SoundLoop::field).pan, 0);
  EXPECT_LT(tone(SoundLoop::solid_edge).pan, 0);
  rig.run(40);
  EXPECT_EQ(tone(SoundLoop::field).gain, 0);
}

TEST(Mission, NearAMovingPadTheSpeedsAreRelativeToIt) {
  Rig rig(errand);
  const Vec2 pace = rig.flight().rules().ground.pads()[1].motion.velocity_at(600, {});
  ASSERT_TRUE(rig.flight().edit_state({.position = {970, 240}, .velocity = pace, .fuel = 50, .tick = 600}));
  EXPECT_THAT(rig.texts(), Contains("relative to ferry"));
  EXPECT_THAT(rig.screen(), Not(HasSubstr("31.4")));
  ASSERT_TRUE(rig.flight().edit_state({.position = {200, 500}, .velocity = pace, .fuel = 50, .tick = 600}));
  EXPECT_THAT(rig.texts(), Contains("→ 31.4"));
}

TEST(Mission, TheDebriefHasTheLastWordsPickupsAndTime) {
  Rig rig(errand);
  rig.run(150);
  fly_errand_by_autopilot(rig);
  const std::string bonus = fmt::format("+ {}", 10 * static_cast<int>(60 - rig.state().time()));
  EXPECT_THAT(rig.texts(), IsSupersetOf(std::vector<std::string>{"Delivered.", "Pickups", "+ 70", "Time",
                                                                 bonus, "PRACTICE"}));
}

TEST(Mission, AStrandedLanderIsToldWhyAndOfferedARestart) {
  const std::string dry = with(with(errand, ", refuel = 10", ""), "fuel = 60", "fuel = 0");
  for (const auto& [level, reason] :
       {std::pair{dry, "no fuel"}, {with(errand, "0.25", "9"), "cannot lift"}}) {
    engine::NullSpeaker speaker;
    Rig rig(level, {.speaker = &speaker});
    rig.run(150);
    EXPECT_THAT(rig.texts(), IsSupersetOf({"STRANDED", "try again"}));
    EXPECT_THAT(rig.screen(), HasSubstr(reason));
    EXPECT_EQ(speaker.voices()[clip_of(Sound::stranded)].plays, 1);
    rig.tap("r");
    EXPECT_THAT(rig.texts(), Not(Contains("STRANDED")));
  }
}

TEST(Mission, TheNextStopIsPointedAtWhileItIsOutOfView) {
  Rig rig(with(with(errand, "world.unit = \"m\"", "world = {unit = 'm', width = 4000, camera = 'follow'}"),
               "[640, 130]", "[3640, 500]"));
  EXPECT_THAT(rig.texts(), Contains("mine, 1,077 m"));
}

TEST(Mission, RewindingUndoesTheStopAndThePickup) {
  Rig rig(errand);
  rig.run(200);
  rig.hold("backspace");
  rig.run(90);
  EXPECT_EQ(rig.state().stops_made, 0);
  EXPECT_THAT(rig.texts(), IsSupersetOf({"1/2 mine", "+70 points", "0/1"}));
  EXPECT_THAT(rig.texts(), Not(Contains("Ore aboard.")));
}

TEST(Mission, ItsReplayPlaysAndSeeksAndItsBestFlightIsAGhost) {
  Rig flown(errand, {.pilot = std::make_shared<SessionAutopilot>()});
  flown.run_to_the_end();
  const ScratchFolder home;
  write_text(home / "errand.replay", write_replay(flown.flight().attempt().replay()));
  Rig viewer(*OpenedLevel::of_file(home / "errand.replay"));
  viewer.run_to_the_end();
  EXPECT_EQ(viewer.state(), flown.state());
  viewer.flight().seek(300);
  EXPECT_EQ(viewer.state(), flown.flight().attempt().moment_at(300).state);

  Rig player(errand, Rig::player_in(home));
  for (const Command command : flown.flight().attempt().commands()) player.flight().tick({command, true});
  player.game.catch_up();
  player.tap("r");
  player.tap("down");
  player.run(400);
  player.texts();
  EXPECT_EQ(player.game.context().logbook.ghost()->state(), flown.state());
  EXPECT_GT(std::ranges::count(player.renderer.picture().lines(), ink::guide.faded(0.5),
                               &engine::DrawList::Line::colour),
            0);
}

TEST(Mission, ASwarmOfAutopilotsMakesEveryStop) {
  Rig rig(with(errand, "[640, 130]", "[640, 400]"),
          {.pilot = std::make_shared<SessionAutopilot>(), .swarm = 4});
  rig.run_to_the_end();
  EXPECT_EQ(rig.flight().count().landed, 4);
  EXPECT_THAT(rig.texts(), Contains("LANDED"));
}

TEST(Mission, AReloadGoesOnFromTheStopUnlessItsPadOrStopsHaveGone) {
  const auto stops_after_saving = [](const std::string& text) {
    Rig rig(errand, watched);
    rig.run(150);
    rig.save(text);
    rig.texts();
    EXPECT_TRUE(is_valid(rig.flight().rules(), rig.state()));
    return rig.state().stops_made;
  };
  EXPECT_EQ(stops_after_saving(with(errand, "0.25", "0.5")), 1);
  EXPECT_EQ(stops_after_saving(with(errand, "left = 580, right = 700", "left = 180, right = 300")), 0);
  EXPECT_EQ(stops_after_saving(errand.substr(0, errand.find("stop ="))), 0);
  EXPECT_EQ(stops_after_saving(with(errand, "pickup = [", "# [")), 1);
}

TEST(Mission, AnEditKeepsTheLanderAtRestUnlessItMovesIt) {
  const auto rests_after = [](const auto& edit) {
    Rig rig(errand);
    rig.run(150);
    State state = rig.state();
    edit(state);
    EXPECT_TRUE(rig.flight().edit_state(state));
    rig.run(2);
    rig.texts();
    return rig.state().resting();
  };
  EXPECT_TRUE(rests_after([](State& state) { state.fuel = 3; }));
  EXPECT_FALSE(rests_after([](State& state) { state.position.y += 50; }));
  EXPECT_FALSE(rests_after([](State& state) { state.velocity.y = 50; }));
  EXPECT_FALSE(Rig(errand).flight().edit_state({.position = {300, 300}, .stops_made = 3}));
}

TEST(Mission, ACrashAfterAStopHasAPathAdviceAndShowMe) {
  Rig rig(errand, {}, "thrust:200-440");
  rig.run(500);
  rig.texts();
  EXPECT_TRUE(rig.flight().snapshot().path.brake);
  rig.run_to_the_end();
  rig.game.catch_up();
  ASSERT_EQ(rig.state().phase, Phase::crashed);
  EXPECT_TRUE(rig.flight().planner().debrief().value().advice);
  rig.tap("o");
  EXPECT_EQ(rig.state().stops_made, 1);
  rig.run_to_the_end();
  EXPECT_EQ(rig.state().phase, Phase::landed);
}

TEST(Mission, ItsColoursAreUsedUnlessThePlayerWantsHighContrast) {
  const LevelPtr level = level_from(errand + "colours = {sky = '#203040', pad = '#ff00aa'}");
  EXPECT_EQ(palette_for(level->design).sky_bottom, rgb(0x203040));
  EXPECT_EQ(palette_for(level->design).pad, rgb(0xff00aa));
  EXPECT_EQ(palette_for(level->design).edge, palette_for(Theme::moon).edge);
  EXPECT_EQ(palette_for(level->design, true).pad, palette_for(Theme::moon, true).pad);
}

}  // namespace
}  // namespace lander::test
