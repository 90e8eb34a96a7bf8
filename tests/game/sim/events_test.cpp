#include <fmt/format.h>

#include "game/levels/level_change.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "game/sim/verdict.hpp"
#include "tests/game/sim/flying.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The lander hangs at [640, 400], with no gravity.
LevelPtr weightless(const std::string& objects, const std::string& lander = "") {
  return level_from(flat_ground + "[world]\ngravity = 0\n[lander]\nposition = [640, 400]\n" + lander + "\n" +
                    objects);
}

std::string timer(std::string_view name, double delay, std::string_view more = "") {
  return fmt::format("[[trigger]]\nname = '{}'\ndelay = {}\n{}\n", name, delay, more);
}

std::vector<std::string> fired(const Rules& rules, const State& state) {
  std::vector<std::string> log;
  for (const std::size_t event : in_order_fired(rules, state.events))
    log.push_back(fmt::format("{} {}", rules.events[event], state.events.ticks[event]));
  return log;
}

std::vector<std::string> fired_within(const LevelPtr& level, std::uint32_t ticks) {
  return fired(level->rules, after(level->rules, start_state(level->rules), ticks));
}

const std::string two_stops =
    "terrain.points = [[0, 100], [1280, 100]]\n"
    "pad = [{name = 'a', left = 580, right = 700}, {name = 'b', left = 900, right = 1000}]\n"
    "lander.position = [640, 120]\n";

TEST(Events, TimersCountFromTheStartOrFromTheLastThatTheyWaitFor) {
  const LevelPtr level =
      weightless(timer("third", 0.5, "after = ['first', 'second']") + timer("second", 2) + timer("first", 1));
  EXPECT_THAT(fired_within(level, 119), IsEmpty());
  EXPECT_THAT(fired_within(level, 1000), ElementsAre("first 120", "second 240", "third 300"));
}

TEST(Events, ABoxIsSetOffOnceByTheCentreHoweverFastItPasses) {
  const std::string box = "position = [900, 400]\nsize = [2, 10]";
  EXPECT_THAT(fired_within(weightless(timer("box", 1, box), "velocity = [9000, 0]"), 500),
              ElementsAre("box 124"));
  const std::string beside = "position = [900, 410]\nsize = [2, 10]";
  EXPECT_THAT(fired_within(weightless(timer("box", 0, beside), "velocity = [90, 0]"), 500), IsEmpty());
}

TEST(Events, ACountdownIsCalledOffWhenItsTriggerGoes) {
  for (const std::string_view box : {"", "position = [640, 400]\nsize = [50, 50]"}) {
    const LevelPtr level =
        weightless(timer("boom", 2, fmt::format("until = 'safe'\n{}", box)) + timer("safe", 1));
    EXPECT_THAT(fired_within(level, 500), ElementsAre("safe 120"));
  }
}

TEST(Events, TheSoonerOfTwoTriggersWithOneNameFiresIt) {
  const LevelPtr level =
      weightless(timer("go", 3, "position = [640, 400]\nsize = [50, 50]") + timer("go", 1));
  EXPECT_THAT(fired_within(level, 500), ElementsAre("go 120"));
}

TEST(Events, PickupsAndFieldsActOnlyWhileTheyAreThere) {
  const LevelPtr level = weightless(
      timer("on", 1) + "[[pickup]]\nname = 'key'\nposition = [640, 400]\nafter = 'on'\n" +
      timer("off", 1, "after = 'key'") +
      "[[field]]\nposition = [640, 400]\nsize = [400, 400]\npush = [12, 0]\nafter = 'key'\nuntil = 'off'");
  EXPECT_THAT(fired_within(level, 500), ElementsAre("on 120", "key 121", "off 241"));
  EXPECT_NEAR(after(level->rules, start_state(level->rules), 500).velocity.x, 12, 1e-9);
}

TEST(Events, ARockStopsTheHullOnlyWhileItIsThere) {
  const auto end_with = [](std::string_view presence) {
    const LevelPtr level = weightless(
        timer("t", 0.5) +
            fmt::format("[[rock]]\npoints = [[750, 300], [760, 300], [755, 500]]\n{} = 't'", presence),
        "velocity = [100, 0]");
    return after(level->rules, start_state(level->rules), 300).phase;
  };
  EXPECT_EQ(end_with("after"), Phase::crashed);
  EXPECT_EQ(end_with("until"), Phase::flying);
}

TEST(Events, ARockThatAppearsRoundTheLanderCrashesIt) {
  const LevelPtr level =
      weightless(timer("fall", 1) + "[[rock]]\npoints = [[400, 300], [900, 300], [650, 700]]\nafter = 'fall'",
                 "armour = 3");
  const State end = after(level->rules, start_state(level->rules), 500);
  EXPECT_EQ(end.phase, Phase::crashed);
  EXPECT_EQ(end.tick, 120U);
}

TEST(Events, ArmourTakesARockThatAppearsOnTheEdgeOfTheHull) {
  const LevelPtr level =
      weightless(timer("fall", 1) + "[[rock]]\npoints = [[500, 385], [800, 385], [650, 300]]\nafter = 'fall'",
                 "armour = 3");
  const State end = after(level->rules, start_state(level->rules), 120);
  EXPECT_TRUE(end.flying() && is_valid(level->rules, end));
  EXPECT_EQ(end.knocks, 1);
}

TEST(Events, ALanderWhosePadGoesFalls) {
  const LevelPtr level = level_from(
      "terrain.points = [[0, 100], [1280, 100]]\nlander.position = [640, 320]\n"
      "pad = [{name = 'a', left = 580, right = 700, y = 300, floating = true, until = 'drop'},\n"
      "       {name = 'b', left = 900, right = 1000}]\nstop = [{pad = 'a', name = 'down'}, {pad = 'b'}]\n" +
      timer("drop", 1, "after = 'down'"));
  const State rested = coasted_down(level->rules);
  EXPECT_TRUE(after(level->rules, rested, 119).resting());
  const State end = coasted_down(level->rules, after(level->rules, rested, 120));
  EXPECT_EQ(end.phase, Phase::crashed);
  EXPECT_NEAR(end.position.y, 116, 1e-6);
}

TEST(Events, AStopThatWaitsIsOnlyARestUntilThen) {
  const LevelPtr level =
      level_from(two_stops + "stop = [{pad = 'a', after = 'late', name = 'done'}]\n" + timer("late", 3));
  const State rested = coasted_down(level->rules);
  EXPECT_TRUE(rested.resting());
  EXPECT_EQ(rested.stops_made, 0);
  const State end = after(level->rules, rested, 1000);
  EXPECT_EQ(end.phase, Phase::landed);
  EXPECT_THAT(fired(level->rules, end), ElementsAre("late 360", "done 360"));
  EXPECT_TRUE(is_valid(level->rules, end));
  const LevelPtr at_once = level_from(two_stops);
  EXPECT_EQ(score_of(level->rules, end).softness,
            score_of(at_once->rules, coasted_down(at_once->rules)).softness);
}

TEST(Events, AReloadKeepsThemByNameAndRenamingOneChangesNoRule) {
  const LevelPtr before = weightless(timer("a", 1) + timer("b", 5));
  const State state = after(before->rules, start_state(before->rules), 200);
  const LevelPtr reordered = weightless(timer("new", 9) + timer("b", 5) + timer("a", 1));
  const State carried = LevelChange(before, reordered).carry(state).value();
  EXPECT_THAT(fired(reordered->rules, after(reordered->rules, carried, 500)), ElementsAre("a 120", "b 600"));
  EXPECT_EQ(weightless(timer("x", 1) + timer("y", 5))->fingerprint, before->fingerprint);
}

std::string box_at(const std::string& name, double x, double delay = 0) {
  return fmt::format("[[trigger]]\nname = '{}'\nposition = [{}, 400]\nsize = [60, 720]\ndelay = {}\n", name,
                     x, delay);
}

/// What has fired 10 s after a reload, which comes 2 s into a flight.
std::vector<std::string> fired_through_reload(const std::string& objects, const std::string& changed) {
  const LevelPtr before = weightless(objects);
  const LevelPtr now = weightless(changed);
  const State state = after(before->rules, start_state(before->rules), 240);
  return fired(now->rules, after(now->rules, LevelChange(before, now).carry(state).value(), 1200));
}

TEST(Events, AReloadKnowsARenamedOneByThePlaceOfWhatFiresIt) {
  const double start = weightless("")->rules.start.position.x;
  EXPECT_THAT(fired_through_reload(box_at("old", start), box_at("other", start + 200) + box_at("new", start)),
              ElementsAre("new 1"));
  EXPECT_THAT(fired_through_reload(box_at("old", start), box_at("other", start + 200)), ElementsAre());
}

TEST(Events, ACountdownFollowsItsTriggersNewDelay) {
  const double start = weightless("")->rules.start.position.x;
  const auto with_delay = [&](double delay) {
    return fired_through_reload(box_at("a", start, 6), box_at("a", start, delay));
  };
  EXPECT_THAT(with_delay(9), ElementsAre("a 1081"));
  EXPECT_THAT(with_delay(3), ElementsAre("a 361"));
  EXPECT_THAT(with_delay(1), ElementsAre("a 241"));
}

}  // namespace
}  // namespace lander::test
