#include "game/search/search.hpp"

#include <fmt/format.h>

#include "game/batch/kernel.hpp"
#include "game/sim/verdict.hpp"
#include "tests/game/pilots/halls.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;

constexpr std::int64_t little_work = usual_work / 100;

LevelPtr level_at(std::string_view path) {
  return level_from(read_text(source_path(path)));
}

struct Scores {
  std::int64_t autopilot = 0;
  std::int64_t best = 0;
};

/// The search's score is that of flying its commands afresh.
Scores scores_on(const LevelPtr& level, std::int64_t work) {
  const LevelPlanPtr chart = make_level_plan(level->rules);
  const Flight flight = find_best_flight(level->rules, chart, work).finish();
  const Proof flown = proof_of(level->rules, chart, flight).finish();
  EXPECT_EQ(flown.end, flight.end);
  return {prove(level->rules, chart).score, flown.score};
}

TEST(Search, BeatsTheAutopilotOnALevelAndOnAMission) {
  for (const char* path : {"levels/01-classic.toml", "tests/data/missions/ore-run.toml"}) {
    const Scores scores = scores_on(level_at(path), 12 * little_work);
    EXPECT_GT(scores.best, scores.autopilot) << path;
  }
}

TEST(Search, BeatsTheAutopilotWithAKeyAndWithALoad) {
  for (const std::string& text : {halls::vault, halls::hall() + halls::crate() + halls::home_after_crate}) {
    const Scores scores = scores_on(level_from(text), 5 * little_work);
    EXPECT_GT(scores.autopilot, 0);
    EXPECT_GT(scores.best, scores.autopilot) << text;
  }
}

TEST(Search, FliesAsWellAsTheAutopilotWithNoWorkAtAll) {
  for (const char* path : {"levels/08-harbours.toml", "tests/data/missions/ferry.toml"}) {
    const Scores scores = scores_on(level_at(path), 1);
    EXPECT_GT(scores.best, 0) << path;
    EXPECT_GE(scores.best, scores.autopilot) << path;
  }
}

TEST(Search, LandsAsHardOrAsSoftlyAsTheScoreRewards) {
  const auto sink_with = [](const std::string& scoring) {
    const LevelPtr level = level_from(flat_ground + "[lander]\nposition = [560, 300]\n[scoring]\n" + scoring);
    const State end = find_best_flight(level->rules, make_level_plan(level->rules), little_work).finish().end;
    EXPECT_EQ(end.phase, Phase::landed);
    return -end.velocity.y;
  };
  EXPECT_GT(sink_with("softness = 0\nper_fuel = 1000"), 33);
  EXPECT_LT(sink_with("softness = 5000\nper_fuel = 1"), 1);
}

TEST(Search, DoesNoWorseThanTheAutopilotAtTheEndsOfEachRange) {
  for (const std::string rule :
       {"world.gravity = 0", "lander.thrust = 0", "lander.burn_rate = 0", "lander.fuel = 0",
        "lander.fuel_mass = 1000", "lander.turn_rate = 0.001", "landing.max_angle = 1000"}) {
    const Scores scores = scores_on(level_from(fmt::format("{}\n{}", rule, flat_ground)), little_work);
    EXPECT_GE(scores.best, scores.autopilot) << rule;
  }
}

TEST(Search, FindsTheSameFlightInSlicesOfAnySizeAndOnEveryInstructionSet) {
  const LevelPtr level = level_at("levels/18-squall.toml");
  const LevelPlanPtr chart = make_level_plan(level->rules);
  const Flight whole = find_best_flight(level->rules, chart, little_work).finish();
  for (std::int64_t slice = 1; const std::string_view set : instruction_sets()) {
    use_instruction_set(set);
    engine::Steps<Flight> search = find_best_flight(level->rules, chart, little_work);
    while (!search.done()) search.advance(slice);
    EXPECT_EQ(search.finish().commands, whole.commands) << set;
    slice *= 333;
  }
  use_instruction_set(instruction_sets().front());
}

TEST(Search, TellsHowMuchOfItsWorkIsDone) {
  const LevelPtr level = level_at("levels/01-classic.toml");
  engine::Steps<Flight> search = find_best_flight(level->rules, make_level_plan(level->rules));
  search.advance(usual_work / 25);
  EXPECT_THAT(search.percent().value(), testing::AnyOf(3, 4));
  EXPECT_FALSE(search.done());
}

TEST(ProofBySearch, LandsHardLevels) {
  for (const std::string name : {"weak-engine", "towards-rock", "ridge"}) {
    const LevelPtr level = level_at("tests/data/hard/" + name + ".toml");
    const Proof proof = prove_by_search(level->rules, make_level_plan(level->rules)).finish();
    EXPECT_TRUE(proof.landed()) << name << ": " << proof.nearest;
    EXPECT_TRUE(proof.searched) << name;
  }
}

TEST(ProofBySearch, NeverSearchesALevelThatTheAutopilotLands) {
  const LevelPtr level = level_from(flat_ground);
  engine::Steps<Proof> proving = prove_or_search(level->rules, make_level_plan(level->rules));
  EXPECT_TRUE(proving.finish().landed());
  EXPECT_FALSE(proving.percent());
}

TEST(ProofBySearch, GivesUpEarlyOnAHopelessLevelAndSaysHowNearItCame) {
  const LevelPtr level = level_from(flat_ground + "[lander]\nposition = [640, 150]\nthrust = 1");
  engine::Steps<Proof> proving = prove_or_search(level->rules, make_level_plan(level->rules));
  const Proof proof = proving.finish();
  EXPECT_TRUE(proof.searched);
  EXPECT_THAT(proof.nearest, HasSubstr("down, limit 35"));
  EXPECT_LT(proving.percent().value(), 20);
}

}  // namespace
}  // namespace lander::test
