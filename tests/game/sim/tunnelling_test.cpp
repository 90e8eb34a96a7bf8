#include "engine/core/random.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"
#include "game/sim/swept_area.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

constexpr Command right_turn{.turn = Command::full_turn};

LevelPtr contact_level(const std::string& name) {
  return level_from(read_text(source_path("tests/data/contact/" + name + ".toml")));
}

State flown_to_a_touch(const Rules& rules, Command command) {
  State state = start_state(rules);
  while (state.in_air() && state.tick < 600) step(rules, state, command);
  return state;
}

TEST(Tunnelling, ATurnEndsWhereTheHullFirstTouchesARockInItsWay) {
  const State state = flown_to_a_touch(contact_level("spin-through")->rules, right_turn);
  EXPECT_EQ(state.phase, Phase::crashed);
  EXPECT_EQ(state.tick, 8);
  EXPECT_NEAR(state.angle, 90, 0.1);
}

TEST(Tunnelling, ATurnMeetsWhatMovesWhatIsAcrossTheSeamAndASolidEdge) {
  const std::string spinner = flat_ground +
                              "[lander]\nposition = [1140, 400]\nsize = [4, 300]\nturn_rate = 1440\n"
                              "[world]\ngravity = 0\n";
  for (const char* const obstacle : {"[[rock]]\npoints = [[5, 399], [6, 399], [6, 400]]",
                                     "[[rock]]\npoints = [[1270, 599], [1271, 599], [1271, 600]]\ntravel = "
                                     "[0, -200]\nperiod = 999\nphase = 0.5",
                                     "edges = 'solid'\nwidth = 1289.9"}) {
    const State state = flown_to_a_touch(level_from(spinner + obstacle)->rules, right_turn);
    EXPECT_EQ(state.phase, Phase::crashed) << obstacle;
    EXPECT_NEAR(state.angle, 90, 2.5) << obstacle;
  }
}

TEST(Tunnelling, ALanderWithAWallBetweenItAndThePadRestsAsItTouched) {
  const LevelPtr level = contact_level("rest-through-wall");
  const State state = flown_to_a_touch(level->rules, {});
  EXPECT_TRUE(state.resting());
  EXPECT_EQ(state.position.x, 490);
  EXPECT_EQ(state.angle, 10);
  EXPECT_TRUE(is_valid(level->rules, state));
}

TEST(Tunnelling, APadDoesNotCarryALandedLanderThroughAWall) {
  const LevelPtr level = level_from(
      "[terrain]\npoints = [[0, 0], [1280, 0]]\n[lander]\nposition = [640, 116.001]\n"
      "[landing]\nmax_horizontal_speed = 9000\n[[rock]]\npoints = [[660, 101], [661, 101], [661, 200]]\n"
      "[[pad]]\nleft = 400\nright = 700\ny = 100\nfloating = true\ntravel = [250, 0]\nperiod = 0.1\nphase = "
      "0.25");
  const State state = flown_to_a_touch(level->rules, {});
  EXPECT_EQ(state.phase, Phase::landed);
  EXPECT_GT(state.position.x, 640);
  EXPECT_LT(state.position.x, 647);
}

TEST(Tunnelling, TheSweptAreaHoldsEveryPlaceThatTheHullPassesAndLittleMore) {
  engine::Random random(5);
  for (int trial = 0; trial < 2000; ++trial) {
    const Vec2 size{random.between(1, 300), random.between(1, 300)};
    const double angle = random.between(-180, 180);
    const double degrees = random.between(-1, 1) * (trial % 2 == 0 ? 1 : 180);
    const Vec2 move{random.between(-9, 9), random.between(-9, 9)};
    const SweptArea area(hull_at(size, angle), degrees, move);
    const auto holds = [&](Vec2 point) {
      const Vec2 beyond = point + Vec2{random.between(-50, 50), random.between(-50, 50)};
      return area.bounds().contains(point) && area.may_touch({point, beyond});
    };
    for (const double share : {0.0, 0.2, 0.5, 0.8, 1.0}) {
      for (const Vec2 corner : hull_at(size, angle - degrees * share)) ASSERT_TRUE(holds(corner)) << trial;
      for (const Vec2 corner : hull_at(size, angle)) ASSERT_TRUE(holds(corner + move * share)) << trial;
    }
  }
  const SweptArea falling(hull_at({30, 30}, 0), 1, {0, -2});
  EXPECT_FALSE(falling.may_overlap({{9, 5}, {14, 14}}));
  EXPECT_FALSE(falling.may_touch({{-50, -17.1}, {50, -17.1}}));
}

/// A hull of any shape that turns fast, just above a pad among splinters, some of which move.
Design among_splinters(engine::Random& random) {
  const auto swing = [&](double most) {
    return Vec2{random.between(-most, most), random.between(-most, most)};
  };
  Design design{
      .world = {.width = 400, .edges = static_cast<Edges>(random.below(3))},
      .points = {{{0, 40}, {400, 40}}},
      .pads = {{.left = 160, .right = 240, .name = "near"}, {.left = 10, .right = 60, .name = "far"}},
      .position = Vec2{random.between(140, 260), random.between(70, 110)},
      .angle = random.between(-60, 60),
      .craft = {.size = {random.between(2, 60), random.between(2, 60)}, .turn_rate = 1440},
      .limits = {150, 150, 100},
      .stops = {{"far"}}};
  for (int i = 0; i < 5; ++i) {
    const Vec2 at = Vec2{design.position->x, 80} + swing(38);
    const Motion motion = random.below(4) == 0 ? Motion{swing(60), random.between(0.1, 2)} : Motion{};
    design.rocks.push_back({{at, at + swing(0.2), at + swing(random.below(2) == 0 ? 0.2 : 30)}, motion});
  }
  return design;
}

/// A toe comes down on the pad's end, where a bump leaves no room to stand. A thin wall hangs somewhere near.
Design beside_a_wall(engine::Random& random) {
  const Vec2 wall{random.between(150, 190), random.between(45, 80)};
  return {.world = {.width = 400},
          .points = {{{0, 40}, {134, 40}, {138, 43}, {142, 40}, {400, 40}}},
          .pads = {{.left = 160, .right = 240, .name = "near"}, {.left = 10, .right = 60, .name = "far"}},
          .rocks = {{{wall, wall + Vec2{0.5, 0}, wall + Vec2{0, 200}}}},
          .position = Vec2{random.between(148, 153), 60},
          .angle = random.between(8, 14),
          .craft = {.turn_rate = 1},
          .limits = {.max_angle = 15},
          .stops = {{"far"}}};
}

/// Tries many poses of the tick's turn and then of its move, each a little smaller than the hull.
bool passed_through_anything(const Rules& rules, const State& before, const State& after) {
  constexpr int poses = 24;
  const Vec2 size = rules.craft.size * 0.999;
  const double turn = engine::wrap_degrees(after.angle - before.angle);
  const Vec2 move = offset_between(rules.world, before.position, after.position);
  for (int i = 1; i < poses; ++i) {
    const double share = i / double{poses};
    Vec2 moved = before.position + move * share;
    moved.x = engine::wrap(moved.x, rules.world.width);
    if (rules.ground.overlaps(hull_at(size, before.angle + turn * share), before.position,
                              TickPart::instant(before)) ||
        rules.ground.overlaps(hull_at(size, after.angle), moved, TickPart::instant(before, share)))
      return true;
  }
  return false;
}

/// Whether the centre crossed a rock on its way to where it came to rest.
bool rested_beyond_a_rock(const Rules& rules, const State& before, const State& after) {
  const std::vector<Rock> rocks(rules.ground.rocks().begin(), rules.ground.rocks().end());
  const Ground rocks_alone({{0, -999}, {400, -999}}, {}, rocks, 400, Edges::walls, 1);
  return rocks_alone
      .first_still_touch(hull_at({0.01, 0.01}, 0), before.position, after.position - before.position)
      .has_value();
}

struct Tally {
  int turns = 0;
  int rests = 0;
};

testing::AssertionResult never_tunnels(const Rules& rules, engine::Random& random, Tally& tally) {
  Command command;
  for (State state = start_state(rules); !state.ended() && state.tick < 240;) {
    if (state.tick % 8 == 0) command = Command::nearest(random.between(-1, 1), random.between(-2, 1));
    const State before = state;
    step(rules, state, command);
    const bool flew = before.in_air() && state.in_air();
    const bool came_to_rest = before.in_air() && state.resting();
    tally.turns += flew && state.angle != before.angle ? 1 : 0;
    tally.rests += came_to_rest ? 1 : 0;
    if ((flew && passed_through_anything(rules, before, state)) ||
        (came_to_rest && rested_beyond_a_rock(rules, before, state)))
      return testing::AssertionFailure() << "passed through something in tick " << state.tick;
  }
  return testing::AssertionSuccess();
}

TEST(Tunnelling, NoFlightTurnsMovesOrComesToRestThroughAnything) {
  Tally tally;
  for (std::uint64_t seed = 0; seed < 900; ++seed) {
    engine::Random random(seed);
    const Design design = seed % 6 == 0 ? beside_a_wall(random) : among_splinters(random);
    if (const LevelPtr level = build_level(design).level) {
      ASSERT_TRUE(never_tunnels(level->rules, random, tally)) << "seed " << seed;
    }
  }
  EXPECT_GT(tally.turns, 10'000);
  EXPECT_GT(tally.rests, 20);
}

}  // namespace
}  // namespace lander::test
