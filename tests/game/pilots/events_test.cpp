#include <fmt/format.h>

#include "game/pilots/coach.hpp"
#include "game/pilots/forecast.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "tests/game/pilots/flights.hpp"
#include "tests/game/pilots/halls.hpp"
#include "tests/rates/random_events.hpp"

namespace lander::test::halls {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The events of the autopilot's flight, which must land.
std::vector<std::string> events_in(const std::string& text) {
  const LevelPtr level = level_from(text);
  const Proof proof = proof_of(level);
  EXPECT_TRUE(proof.landed()) << proof.nearest;
  std::vector<std::string> names;
  for (const std::size_t event : in_order_fired(level->rules, proof.end.events))
    names.push_back(level->rules.events[event]);
  return names;
}

std::string failure_in(const std::string& text) {
  return proof_of(level_from(text)).nearest;
}

TEST(AutopilotAndEvents, FetchesAKeyThatLiesTheOtherWay) {
  EXPECT_THAT(events_in(vault), ElementsAre("key"));
}

TEST(AutopilotAndEvents, FliesOnFromAPadThatGoesAsItsStopIsMade) {
  EXPECT_THAT(events_in(crumbling_stop), ElementsAre("got"));
}

TEST(AutopilotAndEvents, CountsALoadsPointsInWhatAnotherPadCouldScore) {
  const LevelPtr level = level_from(R"(
terrain.points = [[0, 100], [1280, 100]]
pad = [{ name = "yard", left = 580, right = 700 }, { left = 900, right = 1000, multiplier = 2 }]
load = [{ position = [200, 112], to = "yard", score = 10000 }]
)");
  const Trial delivered{.outcome = Trial::Outcome::landed, .cost = -11'500};
  EXPECT_TRUE(could_beat(level->rules, level->rules.ground.pads()[1], 50, delivered));
  EXPECT_FALSE(could_beat(level->rules, level->rules.ground.pads()[0], 0,
                          {.outcome = delivered.outcome, .cost = -11'600}));
}

TEST(AutopilotAndEvents, GoesBackForWhatASwitchHasBrought) {
  EXPECT_THAT(events_in(hall() + door_at(450) + "until = \"first\"\n" + door_at(850) + slides_up("last") +
                        pickup("first", 100, 500) + trigger("switch", 650, 520) + pickup("last", 100, 200) +
                        "after = \"switch\"\n"),
              ElementsAre("first", "switch", "last"));
}

TEST(AutopilotAndEvents, TakesWhatItNeedsBeforeItStartsTheClock) {
  EXPECT_THAT(events_in(hall() + door_at(640) + "until = \"switch\"\n" + box(640, 250, 660, 400) +
                        "after = \"shut\"\n" + trigger("switch", 300, 400) + timer("shut", 5) +
                        "after = \"switch\"\n" + pickup("gem", 60, 150) +
                        "[[stop]]\npad = \"home\"\nafter = \"gem\"\n"),
              ElementsAre("gem", "switch", "shut"));
}

TEST(AutopilotAndEvents, GoesRoundATriggerThatWouldTakeItsPadAway) {
  EXPECT_THAT(events_in(hall() + box(1040, 101, 1180, 140) + "after = \"trap\"\n" +
                        "[[trigger]]\nname = \"trap\"\nposition = [640, 300]\nsize = [100, 400]\n"),
              ElementsAre());
}

TEST(AutopilotAndEvents, RestsOnAPadWhileADoorTakesLongerThanItsFuelWouldLast) {
  EXPECT_THAT(events_in(hall("burn_rate = 24\n") + door_at(640) + slides_up("dawn") + timer("dawn", 90) +
                        "[[pad]]\nleft = 150\nright = 250\n[[stop]]\npad = \"home\"\n"),
              ElementsAre("dawn"));
}

TEST(AutopilotAndEvents, WaitsAtAStopUntilItCounts) {
  const Proof proof =
      proof_of(level_from(hall() + timer("noon", 40) + "[[stop]]\npad = \"home\"\nafter = \"noon\"\n"));
  EXPECT_TRUE(proof.landed());
  EXPECT_EQ(proof.end.time(), 40);
}

TEST(AutopilotAndEvents, GoesToASwitchThatOnlyBringsFuel) {
  EXPECT_THAT(events_in(hall("burn_rate = 70\ntank = 4000\n") + trigger("tap", 60, 520) +
                        "[[pickup]]\nposition = [330, 330]\nfuel = 4000\nafter = \"tap\"\n" +
                        "[[pad]]\nname = \"back\"\nleft = 60\nright = 160\n[[stop]]\npad = "
                        "\"home\"\n[[stop]]\npad = \"back\"\n"),
              ElementsAre("tap"));
}

TEST(AutopilotAndEvents, CollectsAsManyKeysAsALevelCanHave) {
  std::string keys;
  std::string names;
  for (std::size_t i = 0; i < most_events; ++i) {
    keys += pickup(fmt::format("k{}", i), 100 + 130.0 * static_cast<double>(i % 8),
                   200 + 25.0 * static_cast<double>(i - i % 8) / 2);
    names += fmt::format("\"k{}\", ", i);
  }
  EXPECT_EQ(events_in(hall("burn_rate = 2\n") + keys + "[[stop]]\npad = \"home\"\nafter = [" + names + "]\n")
                .size(),
            most_events);
}

TEST(AutopilotAndEvents, PassesAMillWithoutUsingItsArmour) {
  const Proof proof = proof_of(level_from(hall("armour = 3\n") + box(635, 115, 645, 585) + "spin = 20\n" +
                                          box(405, 345, 875, 355) + "spin = 20\n"));
  EXPECT_TRUE(proof.landed());
  EXPECT_EQ(proof.end.knocks, 0);
}

TEST(AutopilotAndEvents, TakesOverWhereThePlanNeverWas) {
  const LevelPtr level = level_from(vault);
  const LevelPlanPtr plan = make_level_plan(level->rules);
  for (const auto foresight : {Autopilot::Foresight::full, Autopilot::Foresight::none}) {
    Autopilot pilot(plan, foresight);
    const State from{.position = {520, 330}, .velocity = {20, 0}, .fuel = 300, .tick = 900};
    EXPECT_EQ(flown_by(pilot, level->rules, from).phase, Phase::landed);
  }
}

TEST(ProofAndEvents, NamesAKeyThatIsBehindItsOwnDoor) {
  EXPECT_THAT(failure_in(hall() + door_at(640) + slides_up("key") + pickup("key", 900, 400)),
              HasSubstr(R"(no way is open to a pad, and the event "key" cannot be reached)"));
}

TEST(ProofAndEvents, NamesTheFirstEventOfAChainThatAStopNeeds) {
  EXPECT_THAT(
      failure_in(hall() + box(500, 90, 700, 300) + pickup("buried", 600, 200) + pickup("gem", 300, 300) +
                 "after = \"buried\"\n[[stop]]\npad = \"home\"\nafter = \"gem\"\n"),
      HasSubstr(R"(stop 1 needs the event "buried", which cannot be reached)"));
}

TEST(ProofAndEvents, NamesTheEventThatTakesAStopsPadAway) {
  const Proof proof = proof_of(
      level_from(hall() +
                 "[[pad]]\nname = 'ledge'\nleft = 500\nright = 640\ny = 350\nfloating = true\nuntil = 'got'\n"
                 "[[stop]]\npad = 'home'\nname = 'got'\n[[stop]]\npad = 'ledge'\n"));
  EXPECT_THAT(proof.nearest, HasSubstr(R"(stop 2 before its pad goes with the event "got")"));
  EXPECT_TRUE(proof.is_barred);
}

TEST(ProofAndEvents, NamesAKeyThatGoesTooSoon) {
  EXPECT_THAT(failure_in(hall() + pickup("key", 1200, 500) + "until = 'late'\n" + timer("late", 1) +
                         "[[stop]]\npad = 'home'\nafter = 'key'\n"),
              HasSubstr(R"(no way to "key" was left open after the event "late")"));
}

TEST(ProofAndEvents, DoesNotBlameTheEventsForALackOfFuel) {
  std::string text = vault;
  text.replace(text.find("fuel = 400"), 10, "fuel = 2");
  const Proof proof = proof_of(level_from(text));
  EXPECT_FALSE(proof.landed() || proof.is_barred);
}

TEST(ProofAndEvents, NamesATimerThatCannotBeBeaten) {
  EXPECT_THAT(failure_in(hall() + door_at(900) + "after = \"shut\"\n" + timer("shut", 1)),
              HasSubstr(R"(event "shut")"));
}

TEST(AutopilotAndLoads, CarriesALoadOutOfAPitInAWind) {
  std::string text =
      hall() + box(280, 90, 290, 330) + box(410, 90, 420, 330) + crate("mass = 1\n") + home_after_crate;
  text.insert(text.find("[terrain]"), "wind = 4\ngust = 3\n");
  EXPECT_THAT(events_in(text), ElementsAre("crate"));
}

TEST(AutopilotAndLoads, DeliversALoadThatOnlyScores) {
  EXPECT_THAT(events_in(hall() + crate()), ElementsAre("crate"));
}

TEST(AutopilotAndLoads, DragsALoadOutOfACaveThatIsLowerThanItsRope) {
  EXPECT_THAT(events_in(hall() + box(0, 215, 480, 260) + crate("rope = 110\n") + home_after_crate),
              ElementsAre("crate"));
}

TEST(AutopilotAndLoads, DeliversUnderARoofThatIsLowerThanItsRope) {
  EXPECT_THAT(events_in(hall() + box(1000, 225, 1280, 260) + crate("rope = 110\n") + home_after_crate),
              ElementsAre("crate"));
}

TEST(AutopilotAndLoads, TakesOverFromAWildSwingAndDampsIt) {
  const LevelPtr level = level_from(hall() + crate() + home_after_crate);
  const State from{
      .position = {500, 420}, .fuel = 300, .sling = {.position = {556, 378}, .load = 0, .lifted = true}};
  Autopilot pilot(make_level_plan(level->rules));
  EXPECT_EQ(flown_by(pilot, level->rules, from).phase, Phase::landed);
}

TEST(AutopilotAndLoads, LandsWithALoadThatItDoesNotNeed) {
  const LevelPtr level = level_from(hall() + "[[load]]\nposition = [350, 112]\n");
  const State from{
      .position = {500, 420}, .fuel = 300, .sling = {.position = {500, 350}, .load = 0, .lifted = true}};
  Autopilot pilot(make_level_plan(level->rules));
  EXPECT_EQ(flown_by(pilot, level->rules, from).phase, Phase::landed);
}

TEST(ProofAndLoads, SaysThatALoadIsTooHeavy) {
  EXPECT_THAT(failure_in(hall() + crate("mass = 5\n") + home_after_crate),
              HasSubstr(R"(the engine cannot lift the load "crate")"));
}

TEST(AutopilotOnRandomLevels, LandsThoseWithEventsAndLoads) {
  for (std::uint32_t seed = 0; seed < 2; ++seed) {
    EXPECT_EQ(proof_of(event_level(seed)).nearest, "") << seed;
    EXPECT_EQ(proof_of(load_level(seed)).nearest, "") << seed;
  }
}

std::optional<std::string> advice_for(const LevelPtr& level, const State& from, Command command) {
  const std::vector<Command> commands(1200, command);
  return find_advice(level->rules, from, commands).finish();
}

TEST(CoachAndEvents, SaysHowMuchSoonerOrLaterADoorCouldBePassed) {
  const State from{.position = {500, 325}, .velocity = {60, 0}, .fuel = 300};
  const Command hover = Command::nearest(0, 30.0 / 78);
  EXPECT_EQ(
      advice_for(level_from(hall() + door_at(640) + "until = \"open\"\n" + timer("open", 3)), from, hover),
      "Getting here 1 s later would have got you past.");
  EXPECT_EQ(
      advice_for(level_from(hall() + door_at(640) + "after = \"shut\"\n" + timer("shut", 1.5)), from, hover),
      "Getting here 1.5 s sooner would have got you past.");
}

TEST(CoachAndEvents, GoesBackToBeforeItWasTooLateForADoor) {
  const LevelPtr level = level_from(hall() + door_at(640) + "after = \"shut\"\n" + timer("shut", 10));
  std::vector<Command> commands(std::size_t{30} * ticks_per_second, Command::nearest(0, 30.0 / 78));
  commands.resize(commands.size() + 1200);
  const std::optional<std::size_t> kept =
      last_savable(level->rules, make_level_plan(level->rules), start_state(level->rules), commands).finish();
  EXPECT_THAT(kept, testing::Optional(
                        testing::AllOf(testing::Gt(ticks_per_second), testing::Lt(8 * ticks_per_second))));
}

TEST(CoachAndLoads, SaysWhatWouldHaveSavedADashedLoad) {
  const State from{
      .position = {500, 260}, .fuel = 300, .sling = {.position = {500, 190}, .load = 0, .lifted = true}};
  EXPECT_THAT(advice_for(level_from(hall() + crate()), from, {}).value_or(""),
              testing::MatchesRegex("Full thrust from .* s before the crash would have saved the load."));
}

TEST(ForecastAndArmour, EndsAtTheFirstTouchAsWithoutArmour) {
  const State from{.position = {500, 170}, .fuel = 300};
  const Forecast plain = forecast(level_from(hall())->rules, from);
  const Forecast armoured = forecast(level_from(hall("armour = 2\n"))->rules, from);
  ASSERT_TRUE(plain.brake && armoured.brake);
  EXPECT_EQ(armoured.impact, plain.impact);
  EXPECT_EQ(armoured.brake->seconds, plain.brake->seconds);
}

TEST(ForecastAndLoads, MarksTheLastMomentToSaveTheLoad) {
  const LevelPtr level = level_from(hall() + crate());
  const State from{
      .position = {500, 500}, .fuel = 300, .sling = {.position = {500, 430}, .load = 0, .lifted = true}};
  const std::optional<BrakeMark> mark = forecast(level->rules, from).brake;
  ASSERT_TRUE(mark);
  const auto is_dashed_braking_after = [&](double seconds) {
    State state = from;
    while (state.flying() && (state.time() < seconds || state.velocity.y < 0))
      step(level->rules, state, Command::nearest(0, state.time() < seconds ? 0 : 1));
    return state.sling.dashed;
  };
  EXPECT_FALSE(is_dashed_braking_after(mark->seconds));
  EXPECT_TRUE(is_dashed_braking_after(mark->seconds + 0.05));
}

}  // namespace
}  // namespace lander::test::halls
