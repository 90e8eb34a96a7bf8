#include <fmt/format.h>

#include "engine/core/random.hpp"
#include "game/levels/level_change.hpp"
#include "game/levels/write_level.hpp"
#include "game/sim/sling.hpp"
#include "game/sim/verdict.hpp"
#include "game/sim/words.hpp"
#include "tests/game/sim/flying.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

/// A crate of radius 10 on a rope of 60, to bring to the pad from 580 to 700.
LevelPtr with_crate(Vec2 crate, Vec2 lander, std::string_view more = "") {
  return level_from(fmt::format(
      "terrain.points = [[0, 100], [1280, 100]]\npad = [{{name = 'yard', left = 580, right = 700}}]\n"
      "load = [{{name = 'crate', position = [{}, {}], radius = 10, mass = 0.5, rope = 60, to = 'yard', score "
      "= 300}}]\n"
      "lander.position = [{}, {}]\n{}",
      crate.x, crate.y, lander.x, lander.y, more));
}

State hooked(const Rules& rules) {
  const State state = after(rules, start_state(rules), 1);
  EXPECT_TRUE(state.carrying());
  return state;
}

/// Climbs or sinks at about `speed`.
State held_to(const Rules& rules, State state, double speed, int ticks) {
  for (; ticks > 0; --ticks) step(rules, state, state.velocity.y < speed ? full_thrust : Command{});
  return state;
}

TEST(Loads, HookOnOnlyWellWithinTheRope) {
  for (const double height : {30.0, 44.0, 50.0}) {
    const LevelPtr level = with_crate({200, 110}, {200, 110 + height});
    EXPECT_EQ(after(level->rules, start_state(level->rules), 1).carrying(), height < 45) << height;
  }
}

TEST(Loads, OneThatIsWithinASolidHooksOnOnceThatHasGone) {
  const LevelPtr level =
      with_crate({200, 110}, {200, 150},
                 "world.gravity = 0\ntrigger = [{name = 'melt', delay = 1}]\n"
                 "rock = [{points = [[170, 100], [230, 100], [200, 130]], until = 'melt'}]");
  EXPECT_FALSE(after(level->rules, start_state(level->rules), 120).carrying());
  EXPECT_TRUE(after(level->rules, start_state(level->rules), 121).carrying());
}

TEST(Loads, AStateWhoseRopeIsTooLongIsNotValid) {
  const LevelPtr level = with_crate({200, 110}, {200, 150});
  EXPECT_FALSE(is_valid(level->rules, moved_to(hooked(level->rules), {200, 300})));
}

TEST(Loads, ATautRopeAddsTheMassAndASlackOneDoesNothing) {
  const LevelPtr level = with_crate({200, 110}, {200, 140});
  const State slack = after(level->rules, hooked(level->rules), 60, full_thrust);
  EXPECT_NEAR(after(level->rules, slack, 1, full_thrust).velocity.y - slack.velocity.y,
              (78 - 30) * tick_seconds, 1e-9);
  EXPECT_NEAR(engine::length(slack.sling.position - Vec2(200, 110)), 0, 0.01);
  const State taut = after(level->rules, slack, 240, full_thrust);
  EXPECT_NEAR(after(level->rules, taut, 120, full_thrust).velocity.y - taut.velocity.y, 78 / 1.5 - 30, 1e-6);
  EXPECT_NEAR(engine::length(rope_of(level->rules, taut)), 60, 1e-6);
}

TEST(Loads, TheRopeKeepsMomentumAndAddsNoEnergy) {
  const LevelPtr level = with_crate({640, 4000}, {640, 4030}, "lander.velocity = [40, 0]\nworld.gravity = 0");
  const auto energy = [](const State& state) {
    return engine::dot(state.velocity, state.velocity) +
           0.5 * engine::dot(state.sling.velocity, state.sling.velocity);
  };
  State state = hooked(level->rules);
  for (int tick = 0; tick < 3000; ++tick) {
    const State before = std::exchange(state, after(level->rules, state, 1));
    ASSERT_LE(energy(state), energy(before) + 1e-6);
  }
  EXPECT_NEAR(engine::length(state.velocity + 0.5 * state.sling.velocity - Vec2(40, 0)), 0, 1e-6);
}

TEST(Loads, AreDeliveredByBeingSetDownOnTheirPadOnceLifted) {
  const LevelPtr level = with_crate({640, 110}, {640, 150});
  const Rules& rules = level->rules;
  const State waiting = held_to(rules, hooked(rules), 0, 200);
  EXPECT_TRUE(waiting.carrying());
  const State lifted = held_to(rules, waiting, 15, 500);
  EXPECT_TRUE(lifted.sling.lifted);
  const State end = held_to(rules, lifted, -15, 2000);
  EXPECT_EQ(end.phase, Phase::landed);
  EXPECT_TRUE(end.has_delivered(0) && end.events.has_fired(0) && !end.carrying());
  EXPECT_EQ(score_of(rules, end).loads, 300);
}

TEST(Loads, MayBeSetDownOrDraggedGentlyButAHardHitCrashesTheFlight) {
  const LevelPtr level = with_crate({200, 110}, {200, 150});
  const Rules& rules = level->rules;
  const State lifted = held_to(rules, hooked(rules), 20, 600);
  State set_down = lifted;
  while (set_down.flying() && set_down.position.y > 150) set_down = held_to(rules, set_down, -15, 1);
  EXPECT_TRUE(set_down.flying());
  EXPECT_NEAR(set_down.sling.position.y, 100 + rules.loads[0].radius, 0.01);

  const State dropped = coasted_down(rules, lifted);
  EXPECT_THAT(crash_reasons_of(rules, dropped), testing::ElementsAre("load"));
  EXPECT_GT(dropped.position.y, 150);

  State dragging = hooked(rules);
  dragging.angle = 20;
  dragging = held_to(rules, dragging, 0, 600);
  EXPECT_TRUE(dragging.flying());
  EXPECT_GT(dragging.sling.position.x, 220);
}

TEST(Loads, StayOnTheRopeThroughAReloadThatAddsAnother) {
  const LevelPtr before = with_crate({200, 110}, {200, 150});
  Design design = before->design;
  design.loads.insert(design.loads.begin(), {.position = {900, 112}});
  const State state = held_to(before->rules, hooked(before->rules), 20, 300);
  const State carried = LevelChange(before, level_from(write_level(design))).carry(state).value();
  EXPECT_EQ(carried.sling.load, 1);
  EXPECT_EQ(carried.sling.position, state.sling.position);
}

TEST(Loads, InWildFlightsNothingEndsUpInsideAnythingAndTheRopeNeverStretches) {
  const LevelPtr level = level_from(read_text(source_path("tests/data/missions/works.toml")));
  const Rules& rules = level->rules;
  engine::Random random(9);
  int knocks = 0;
  int lifts = 0;
  for (int flight = 0; flight < 100; ++flight) {
    const Load& load = rules.loads[random.below(2)];
    State state = moved_to(start_state(rules), load.position + Vec2{random.between(-10, 10), 40});
    state.tick = random.below(2000);
    Command command;
    for (int tick = 0; tick < 2500 && state.flying(); ++tick) {
      if (tick % 20 == 0)
        command.turn =
            static_cast<std::int8_t>(std::clamp(random.between(-90, 90) - 2 * state.angle, -127.0, 127.0));
      command.throttle = state.velocity.y < random.between(-30, 40) ? Command::full_throttle : 0;
      step(rules, state, command);
      ASSERT_TRUE(is_valid(rules, state)) << "flight " << flight << ", tick " << tick;
      if (!state.flying() || !state.carrying()) continue;
      ASSERT_LE(engine::length(rope_of(rules, state)), hooked_load(rules, state)->rope + 0.5) << flight;
    }
    knocks += state.knocks;
    lifts += state.sling.lifted ? 1 : 0;
  }
  EXPECT_GT(knocks, 5);
  EXPECT_GT(lifts, 20);
}

}  // namespace
}  // namespace lander::test
