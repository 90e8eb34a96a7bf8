#include "game/pilots/nav/stop_start.hpp"

#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "tests/game/pilots/flights.hpp"
#include "tests/game/pilots/halls.hpp"
#include "tests/game/sim/flying.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test::halls {
namespace {

using testing::ElementsAre;
using testing::StartsWith;
using testing::UnorderedElementsAre;

/// A mission to "home" and back to "base". The keys are those of the first stop.
std::string there_and_back(const std::string& keys = "") {
  return "[[pad]]\nname = 'base'\nleft = 300\nright = 420\n[[stop]]\npad = 'home'\n" + keys +
         "\n[[stop]]\npad = 'base'\n";
}

std::vector<std::string> events_at(const Rules& rules, const State& state) {
  std::vector<std::string> log;
  for (const std::size_t event : in_order_fired(rules, state.events))
    log.push_back(fmt::format("{} {}", rules.events[event], state.events.ticks[event]));
  return log;
}

TEST(StartAtAStop, HasAllThatTheStopWaitedForAndItsOwnTimersRunInFull) {
  const LevelPtr level = level_from(hall() + there_and_back("name = 'first'\nafter = 'open'") +
                                    pickup("gem", 100, 300) + pickup("key", 200, 300) + timer("open", 2) +
                                    "after = 'key'\n" + timer("alarm", 1) + "after = 'first'\n");
  const Rules& rules = level->rules;
  const State state = state_at_stop(rules, 1).value();
  EXPECT_TRUE(state.resting() && state.has_taken(1) && !state.has_taken(0));
  EXPECT_EQ(state.position, Vec2(1110, 116));
  EXPECT_THAT(events_at(rules, after(rules, state, 200)),
              ElementsAre("key 0", "open 240", "first 240", "alarm 360"));
  EXPECT_FALSE(state_at_stop(rules, 2));
}

TEST(StartAtAStop, BehindADoorHasTheKeyThoughNoStopNamesIt) {
  const LevelPtr level = level_from(vault + there_and_back());
  const State state = state_at_stop(level->rules, 1).value();
  EXPECT_TRUE(state.has_taken(0));
  EXPECT_THAT(events_at(level->rules, state), ElementsAre("key 0"));
}

TEST(StartAtAStop, HasASwitchThatTheStopWouldHaveCalledOff) {
  const LevelPtr level = level_from(hall() + door_at(640) + "until = 'open'\n" + trigger("open", 400, 400) +
                                    "delay = 1\nuntil = 'in'\n" + there_and_back("name = 'in'"));
  EXPECT_THAT(events_at(level->rules, state_at_stop(level->rules, 1).value()),
              ElementsAre("open 121", "in 121"));
}

TEST(StartAtAStop, IsNotSweptByWhatWouldHavePassedLongBefore) {
  const std::string swept =
      hall() + box(900, 105, 940, 200) + "travel = [320, 0]\nmotion = 'once'\nperiod = 3\n";
  const std::string by_a_key = "starts = 'key'\n" + pickup("key", 80, 180) + there_and_back("after = 'key'");
  for (const std::string& rest : {there_and_back(), by_a_key}) {
    const LevelPtr level = level_from(swept + rest);
    EXPECT_TRUE(after(level->rules, state_at_stop(level->rules, 1).value(), 1200).resting()) << rest;
  }
}

TEST(StartAtAStop, WaitsUntilAPistonHasLeftRoom) {
  const LevelPtr level =
      level_from(hall() + box(1080, 105, 1140, 200) + "travel = [0, 300]\nperiod = 30\n" + there_and_back());
  const State state = state_at_stop(level->rules, 1).value();
  EXPECT_GT(state.tick, 0);
  EXPECT_TRUE(after(level->rules, state, 1200).resting());
}

TEST(StartAtAStop, HasAWholeChainOfTimersEvenInALevelThatCannotBeFinished) {
  for (const std::string& wall : {std::string(), door_at(640)}) {
    const LevelPtr level = level_from(hall() + wall + timer("one", 2) + timer("two", 2) + "after = 'one'\n" +
                                      there_and_back("after = 'two'"));
    EXPECT_THAT(events_at(level->rules, state_at_stop(level->rules, 1).value()),
                ElementsAre("one 240", "two 480"));
  }
}

TEST(StartAtAStop, HasTheLoadOnTheRopeThatCouldNotBeFetchedAfterwards) {
  const LevelPtr level = level_from(hall() + door_at(250) + "after = 'shut'\n" + crate("", 100) +
                                    "[[pad]]\nname = 'base'\nleft = 500\nright = 620\n"
                                    "[[stop]]\npad = 'base'\nname = 'shut'\n" +
                                    home_after_crate);
  const State state = after(level->rules, state_at_stop(level->rules, 1).value(), 240);
  EXPECT_TRUE(state.resting() && state.carrying());
  Autopilot pilot(make_level_plan(level->rules));
  EXPECT_EQ(flown_by(pilot, level->rules, state).phase, Phase::landed);
}

TEST(StartAtAStop, TakesOneOfSeveralWaysToAnEvent) {
  const LevelPtr level =
      level_from(hall() + there_and_back("after = ['go', 'crate']") + pickup("key", 250, 300) +
                 pickup("key", 900, 500) + crate("", 500) + crate("", 700) + timer("late", 120) +
                 timer("go", 0) + "after = 'late'\n" + timer("go", 0) + "after = 'key'\n");
  const State state = state_at_stop(level->rules, 1).value();
  EXPECT_THAT(events_at(level->rules, state),
              UnorderedElementsAre(StartsWith("key"), StartsWith("crate"), StartsWith("go")));
  EXPECT_EQ(state.pickups_taken(), 1);
  EXPECT_EQ(std::popcount(state.delivered), 1);
}

TEST(StartAtAStop, InALevelThatCannotBeFinishedYetStillHasWhatTheStopWaitsFor) {
  const LevelPtr level =
      level_from(hall() + door_at(640) + pickup("key", 80, 180) + there_and_back("after = 'key'"));
  EXPECT_TRUE(state_at_stop(level->rules, 1).value().has_taken(0));
}

TEST(StartAtAStop, WhosePadGoesAsItIsMadeBeginsToFall) {
  const LevelPtr level = level_from(crumbling_stop);
  const State state = state_at_stop(level->rules, 1).value();
  EXPECT_TRUE(state.in_air());
  EXPECT_EQ(state.stops_made, 1);
  EXPECT_TRUE(is_valid(level->rules, state));
}

}  // namespace
}  // namespace lander::test::halls
