#include "game/pilots/forecast.hpp"

#include "game/pilots/self_levelling.hpp"
#include "tests/game/pilots/flights.hpp"

namespace lander::test {
namespace {

State coasted(const Rules& rules, State state, long ticks = longest_flight) {
  for (; ticks > 0 && !state.ended(); --ticks) step(rules, state, {});
  return state;
}

/// Whether turning upright, and burning once the nose is well up, slows the fall to the limit in time.
bool braking_works(const Rules& rules, State state) {
  while (!state.ended() && state.velocity.y < -rules.limits.max_vertical_speed)
    step(rules, state, self_level(rules, state, Command::nearest(0, std::abs(state.angle) < 60)));
  return state.velocity.y >= -rules.limits.max_vertical_speed;
}

TEST(Forecast, EndsWhereTheLanderWouldTouch) {
  const LevelPtr level = level_from("world = {wind = 5, gust = 9, drag = 0.1}\n" + hills);
  const State start = start_state(level->rules);
  const Forecast ahead = forecast(level->rules, start);
  EXPECT_EQ(ahead.impact, coasted(level->rules, start).position);
  ASSERT_GT(ahead.dot_count, 20U);
  EXPECT_EQ(ahead.dots[2], coasted(level->rules, start, 30).position);
}

TEST(Forecast, KeepsItsDotsStillAsTheLanderCoasts) {
  const LevelPtr level = level_from(hills);
  const State start = start_state(level->rules);
  EXPECT_EQ(forecast(level->rules, coasted(level->rules, start, 13)).dots[0],
            forecast(level->rules, start).dots[1]);
}

TEST(Forecast, MarksTheLastMomentToBrake) {
  for (const LevelPtr& level :
       {sample_level("flat"), sample_level("heavy"), sample_level("storm"),
        level_from("lander = {angle = 170, turn_acceleration = 200}\n" + flat_ground),
        level_from("lander.velocity = [60, 80]\n" + hills), level_from("world.drag = 0.3\n" + hills),
        level_from("world.gravity = 0\nlander.velocity = [0, -90]\n" + hills)}) {
    const Rules& rules = level->rules;
    const State start = start_state(rules);
    const auto brake = forecast(rules, start).brake;
    ASSERT_TRUE(brake);
    const long ticks = std::lround(brake->seconds * ticks_per_second);
    EXPECT_EQ(brake->position, coasted(rules, start, ticks).position);
    EXPECT_TRUE(braking_works(rules, coasted(rules, start, ticks))) << ticks;
    EXPECT_FALSE(braking_works(rules, coasted(rules, start, ticks + 2))) << ticks;
  }
}

TEST(Forecast, HasNoMarkWhereBrakingIsNeedlessOrHopeless) {
  for (const char* const keys :
       {"lander.position = [640, 120]", "lander = {position = [640, 200], velocity = [0, -200]}",
        "lander.fuel = 0", "lander.fuel = 1"}) {
    const LevelPtr level = level_from(keys + ('\n' + flat_ground));
    const Forecast ahead = forecast(level->rules, start_state(level->rules));
    EXPECT_TRUE(ahead.impact) << keys;
    EXPECT_FALSE(ahead.brake) << keys;
  }
}

TEST(Forecast, HasNoImpactForALanderThatNeverComesDown) {
  const LevelPtr level = level_from("world.gravity = 0\nlander.velocity = [50, 0]\n" + flat_ground);
  const Forecast ahead = forecast(level->rules, start_state(level->rules));
  EXPECT_FALSE(ahead.impact);
  EXPECT_GT(ahead.dot_count, 90U);
}

TEST(Forecast, IsEmptyOnceTheFlightHasEnded) {
  const LevelPtr level = level_from(flat_ground);
  const Forecast ahead = forecast(level->rules, coasted(level->rules, start_state(level->rules)));
  EXPECT_EQ(ahead.dot_count, 0U);
  EXPECT_FALSE(ahead.impact);
}

}  // namespace
}  // namespace lander::test
