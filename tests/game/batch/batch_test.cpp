#include "game/batch/batch.hpp"

#include <fmt/format.h>

#include <bit>

#include "engine/core/random.hpp"
#include "game/batch/kernel.hpp"
#include "tests/rates/random_levels.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

/// `==` takes the two zeros for the same.
bool same_bits(const State& a, const State& b) {
  const auto bits = [](const State& state) {
    return std::bit_cast<std::array<std::uint64_t, 7>>(std::array{state.position.x, state.position.y,
                                                                  state.velocity.x, state.velocity.y,
                                                                  state.angle, state.spin, state.fuel});
  };
  return a == b && bits(a) == bits(b);
}

/// Flies lanes from all sorts of states, by all sorts of commands, in a batch and one by one.
class Comparison {
 public:
  Comparison(const Rules& rules, std::uint64_t seed) : rules_(rules), random_(seed), batch_(rules, lanes) {
    for (std::size_t lane = 0; lane < lanes; ++lane) restart(lane);
  }

  testing::AssertionResult agrees_for(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      for (std::size_t lane = 0; lane < lanes; ++lane) fly_alone(lane);
      scalar_steps_ += batch_.step(rules_, commands_);
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        if (!same_bits(batch_.state(lane), states_[lane]))
          return testing::AssertionFailure() << "lane " << lane << " differs in tick " << tick;
      }
    }
    return testing::AssertionSuccess();
  }

  double scalar_share() const { return static_cast<double>(scalar_steps_) / static_cast<double>(steps_); }

 private:
  static constexpr std::size_t lanes = 21;  // Two blocks and a part of one.

  void restart(std::size_t lane) {
    State state = start_state(rules_);
    for (State moved = state; random_.below(8) != 0;) {
      moved.position = {random_.unit() * rules_.world.width, random_.unit() * rules_.world.height};
      moved.velocity = engine::heading(random_.between(0, 360)) * random_.between(0, rules_.world.height / 4);
      moved.angle = 45.0 * random_.below(8) - 135;
      moved.fuel = random_.below(4) == 0 ? random_.unit() : rules_.start.fuel;
      moved.tick = random_.below(1000);
      moved.stops_made = rules_.stops.size() < 2 ? 0 : static_cast<std::uint8_t>(random_.below(2));
      if (has_room(rules_, moved)) state = moved;
    }
    states_[lane] = state;
    batch_.set(lane, state, random_.below(1000));
  }

  void fly_alone(std::size_t lane) {
    if (states_[lane].ended() && random_.below(10) == 0) restart(lane);
    if (random_.below(lane % 2 == 0 ? 2 : 100) == 0) {
      const auto byte = [&](std::uint32_t limit) {
        return std::array{0U, limit, random_.below(256)}[random_.below(3)];
      };
      commands_[lane] = {static_cast<std::int8_t>(byte(127 + random_.below(2))),
                         static_cast<std::uint8_t>(byte(255)), random_.below(5) == 0};
    }
    steps_ += states_[lane].ended() ? 0U : 1U;
    rules_.seed = batch_.seed(lane);
    step(rules_, states_[lane], commands_[lane]);
  }

  Rules rules_;
  engine::Random random_;
  Batch batch_;
  std::array<State, lanes> states_;
  std::array<Command, lanes> commands_;
  std::size_t steps_ = 0;
  std::size_t scalar_steps_ = 0;
};

class OnEveryInstructionSet : public testing::TestWithParam<std::string_view> {
 protected:
  void SetUp() override { use_instruction_set(GetParam()); }
  void TearDown() override { use_instruction_set(instruction_sets().front()); }
};

INSTANTIATE_TEST_SUITE_P(Batch, OnEveryInstructionSet, testing::ValuesIn(instruction_sets()),
                         [](const auto& set) { return std::string(set.param); });

TEST_P(OnEveryInstructionSet, ItFliesRandomLevelsToTheBitAndMostlyInVectors) {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    const LevelPtr level = seed % 3 == 0 ? roofed_level(seed) : random_level(seed);
    Comparison comparison(level->rules, seed);
    EXPECT_TRUE(comparison.agrees_for(700)) << "seed " << seed;
    EXPECT_LT(comparison.scalar_share(), 0.25) << "seed " << seed;
  }
}

TEST_P(OnEveryInstructionSet, ItFliesAtTheEndsOfTheRangesToTheBit) {
  for (const char* extreme : {
           "world = {gravity = 0, wind = -0.0}\nlander = {velocity = [-0.0, -0.0], angle = -0.0}",
           "world = {gravity = 30000, height = 900000}\nlander = {position = [640, 900000], thrust = 60000}",
           "world = {drag = 10, gust = 500, edges = 'walls'}\nlander = {turn_rate = 1440, retro = 1}",
           "lander = {burn_rate = 0, turn_acceleration = 900, turn_rate = 700, size = [0.5, 0.5]}",
           "lander = {burn_rate = 400, fuel_mass = 0.1, mass = 0.01}",
           "lander = {thrust = 0, fuel = 0}\nworld.gravity = 0",
       }) {
    const LevelPtr level = level_from(fmt::format("{}\n{}", extreme, flat_ground));
    EXPECT_TRUE(Comparison(level->rules, 1).agrees_for(600)) << extreme;
  }
}

TEST_P(OnEveryInstructionSet, ItFliesMissionsToTheBit) {
  for (const char* edges : {"wrap", "walls", "solid"}) {
    const LevelPtr level = level_from(fmt::format("world = {{edges = '{}', gust = 4}}", edges) + R"(
      terrain.points = [[0, 100], [1280, 100]]
      lander = {position = [640, 117], fuel_mass = 0.001}
      landing = {max_vertical_speed = 200, max_horizontal_speed = 200, max_angle = 50}
      pad = [{name = "a", left = 100, right = 1100, refuel = 9},
             {name = "b", left = 100, right = 400, y = 300, floating = true, travel = [50, 120], period = 3}]
      rock = {points = [[1000, 300], [1050, 300], [1020, 380]], travel = [220, 0], period = 1.5}
      stop = [{pad = "a", cargo = 0.4}, {pad = "b"}]
      pickup = [{position = [10, 600], radius = 60, fuel = 5}, {position = [700, 500], radius = 40, score = 5}]
      field = [{position = [640, 330], size = [150, 90], push = [40, 20], pull = 30, drag = 1, period = 0.5},
               {position = [1250, 500], size = [200, 60], push = [0, 50]}])");
    Comparison comparison(level->rules, 2);
    EXPECT_TRUE(comparison.agrees_for(2000)) << edges;
    EXPECT_LT(comparison.scalar_share(), 0.75) << edges;
  }
}

TEST_P(OnEveryInstructionSet, ItFliesEventsMillsAndLoadsToTheBit) {
  const LevelPtr level = level_from(read_text(source_path("tests/data/missions/works.toml")));
  EXPECT_TRUE(Comparison(level->rules, 3).agrees_for(4000));
}

TEST(Batch, ACopyFliesOnAlikeAndSharesNothing) {
  const LevelPtr level = level_from(flat_ground + "[world]\ngust = 9");
  const Rules& rules = level->rules;
  const std::vector<Command> commands(300, {.turn = 3, .throttle = 100});
  const auto fly = [&](Batch& batch) {
    for (int tick = 0; tick < 100; ++tick) batch.step(rules, commands);
  };
  Batch batch(rules, commands.size());
  batch.set(299, start_state(rules), 7);
  fly(batch);
  Batch copy = batch;
  fly(batch);
  EXPECT_EQ(copy.state(0).tick, 100);
  fly(copy);
  EXPECT_EQ(copy.state(299), batch.state(299));
  EXPECT_EQ(batch.state(298), batch.state(0));
  EXPECT_NE(batch.state(299), batch.state(0));
}

TEST(Batch, LanesThatHaveEndedNeedNoCommandOnceTheyAreBehindTheOthers) {
  const LevelPtr level = level_from(flat_ground);
  Batch batch(level->rules, 20);
  const State wreck{.position = {50, 500}, .phase = Phase::crashed};
  for (std::size_t flying = 20; flying > 5; --flying) {
    batch.set(2, wreck, 7);
    batch.swap(2, flying - 1);
    batch.step(level->rules, std::vector<Command>(flying - 1));
  }
  State alone = start_state(level->rules);
  for (int tick = 0; tick < 15; ++tick) step(level->rules, alone, {});
  for (std::size_t lane = 0; lane < 20; ++lane) {
    EXPECT_EQ(batch.state(lane), lane < 5 ? alone : wreck) << lane;
    EXPECT_EQ(batch.seed(lane), lane < 5 ? level->rules.seed : 7) << lane;
  }
}

TEST(Batch, TheLastLaneTakesThePlaceOfOneThatIsRemoved) {
  const LevelPtr level = level_from(flat_ground);
  Batch batch(level->rules, 8);
  batch.add({.position = {50, 500}}, 7);
  batch.set(3, {.phase = Phase::crashed}, 0);
  batch.step(level->rules, std::array<Command, 9>{});
  const State last = batch.state(8);
  batch.remove(3);
  EXPECT_EQ(batch.size(), 8);
  EXPECT_EQ(batch.state(3), last);
  EXPECT_EQ(batch.seed(3), 7);
}

}  // namespace
}  // namespace lander::test
