#include "game/pilots/nav/stop_start.hpp"

#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "tests/game/pilots/halls.hpp"
#include "tests/game/sim/flying.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test::halls {
namespace {

using testing::ElementsAre;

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
              ElementsAre("key 0", "open 0", "first 0", "alarm 120"));
  EXPECT_FALSE(state_at_stop(rules, 2));
}

TEST(StartAtAStop, BehindADoorHasTheKeyThoughNoStopNamesIt) {
  const LevelPtr level = level_from(vault + there_and_back());
  const State state = state_at_stop(level->rules, 1).value();
  EXPECT_TRUE(state.has_taken(0));
  EXPECT_THAT(events_at(level->rules, state), ElementsAre("key 0"));
}

TEST(StartAtAStop, WaitsUntilALidHasLeftRoom) {
  const LevelPtr level = level_from(hall() + box(1040, 100, 1180, 160) + slides_up("key") +
                                    pickup("key", 80, 180) + there_and_back("name = 'in'"));
  const State state = state_at_stop(level->rules, 1).value();
  EXPECT_TRUE(is_valid(level->rules, state));
  EXPECT_THAT(events_at(level->rules, state), ElementsAre("key 0", "in 90"));
}

TEST(StartAtAStop, TakesOneOfSeveralWaysToAnEvent) {
  const LevelPtr level =
      level_from(hall() + there_and_back("after = ['go', 'crate']") + pickup("key", 250, 300) +
                 pickup("key", 900, 500) + crate("", 500) + crate("", 700) + timer("late", 120) +
                 timer("go", 0) + "after = 'late'\n" + timer("go", 0) + "after = 'key'\n");
  const State state = state_at_stop(level->rules, 1).value();
  EXPECT_THAT(events_at(level->rules, state), ElementsAre("key 0", "crate 0", "go 0"));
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
