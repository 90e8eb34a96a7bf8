#include "game/levels/level_change.hpp"

#include "engine/core/random.hpp"
#include "game/replay/attempt.hpp"
#include "game/sim/verdict.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

/// The lander falls through two pickups on to the first stop. All that it meets is left of x = 400.
Design errand_design() {
  return {.points = {{{0, 100}, {1280, 100}}},
          .pads = {{.left = 60, .right = 340, .name = "a", .refuel = 9},
                   {.left = 1100, .right = 1150, .name = "b"},
                   {.left = 1200, .right = 1250, .name = "c"}},
          .position = Vec2{200, 134},
          .craft = {.tank = 200},
          .stops = {{"a", 0.2}, {"b"}, {"a"}, {"c"}},
          .pickups = {{{200, 104}, 2, 0, 5}, {{210, 112}, 2, 30, 0}, {{200, 600}, 16, 0, 900}}};
}

LevelPtr built(const Design& design) {
  return build_level(design).level;
}

/// Falls, rests, hops and rests again, over and over.
Command hopping(const State& state) {
  return {.throttle =
              state.tick % 300 >= 200 && state.tick % 300 < 225 ? Command::full_throttle : std::uint8_t{0}};
}

/// The errand's state at rest on its first stop, after `edit` has been saved.
std::optional<State> rested_through(const std::function<void(Design&)>& edit) {
  const LevelPtr level = built(errand_design());
  State state = start_state(level->rules);
  while (state.in_air()) step(level->rules, state, {});
  EXPECT_EQ(state.pickups, 0b011);
  Design design = errand_design();
  edit(design);
  const LevelPtr changed = built(design);
  if (!changed) throw std::invalid_argument("the edit leaves the level invalid");
  return LevelChange(level, changed).carry(state);
}

TEST(LevelChange, APickupThatIsMovedOrEditedStaysTakenAndItsReplacementDoesNot) {
  EXPECT_EQ(rested_through([](Design& d) { d.pickups[0].position.x = 700; }).value().pickups, 0b011);
  EXPECT_EQ(rested_through([](Design& d) { d.pickups[0].score = 70; }).value().pickups, 0b011);
  EXPECT_EQ(rested_through([](Design& d) { d.pickups[0] = {{700, 300}, 16, 0, 70}; }).value().pickups, 0b010);
  EXPECT_EQ(rested_through([](Design& d) { std::ranges::reverse(d.pickups); }).value().pickups, 0b110);
}

TEST(LevelChange, OnlyStopsThatWereMadeCountAsMade) {
  const auto made_with = [](const std::vector<StopDesign>& stops) {
    return rested_through([&](Design& d) { d.stops = stops; }).value().stops_made;
  };
  EXPECT_EQ(made_with({{"a", 0.5}, {"b"}, {"a"}, {"c"}}), 1);
  EXPECT_EQ(made_with({{"a", 0.2}, {"c"}, {"a"}, {"b"}}), 1);
  EXPECT_EQ(made_with({{"b"}, {"a"}, {"c"}}), 0);
  EXPECT_EQ(made_with({{"c", 0.2}, {"b"}, {"a"}, {"c"}}), 0);
  EXPECT_EQ(made_with({{"c"}, {"a", 0.2}, {"b"}, {"a"}, {"c"}}), 0);
  EXPECT_FALSE(rested_through([](Design& d) { d.stops.resize(1); }));
}

TEST(LevelChange, ARenamedPadKeepsItsLanderAndItsStop) {
  const std::optional<State> state = rested_through([](Design& d) {
    d.pads[0].name = d.stops[0].pad = d.stops[2].pad = "home";
    std::swap(d.pads[0], d.pads[2]);
  });
  EXPECT_EQ(state.value().pad, 2);
  EXPECT_EQ(state.value().stops_made, 1);
}

template <class Object>
auto anywhere_in(std::vector<Object>& objects, engine::Random& random, std::size_t beyond = 0) {
  return objects.begin() + random.below(static_cast<std::uint32_t>(objects.size() + beyond));
}

/// Inserts `fresh`, deletes an object that is `unrelated`, or swaps two.
template <class Object, class Unrelated>
void shuffle_in(std::vector<Object>& objects, const Object& fresh, engine::Random& random,
                Unrelated unrelated) {
  const std::uint32_t choice = random.below(4);
  if (choice == 0 || objects.empty()) {
    objects.insert(anywhere_in(objects, random, 1), fresh);
    return;
  }
  const auto chosen = anywhere_in(objects, random);
  if (choice == 1 && unrelated(*chosen)) objects.erase(chosen);
  if (choice == 2) std::iter_swap(chosen, anywhere_in(objects, random));
}

/// Changes only what is far from the lander, and stops that are still to come.
void edit_far_away(Design& design, engine::Random& random) {
  const auto always = [](const auto&) { return true; };
  const Vec2 at{random.between(500, 1000), random.between(200, 700)};
  shuffle_in(design.pads, {.left = at.x, .right = at.x + 40, .y = at.y, .floating = true}, random,
             [](const PadDesign& pad) { return pad.name.empty(); });
  shuffle_in(design.pickups, {at, 2, 0, 5}, random,
             [](const Pickup& pickup) { return pickup.position.y >= 200; });
  shuffle_in(design.rocks, {{at, at + Vec2{9, 0}, at + Vec2{0, 9}}, {{0, 30}}}, random, always);
  shuffle_in(design.fields, {at, {50, 50}, {9, 9}}, random, always);
  shuffle_in(design.signs, {at, "Far"}, random, always);
  std::vector later(design.stops.begin() + 2, design.stops.end());
  shuffle_in(later, {std::string(1, static_cast<char>('a' + random.below(3)))}, random, always);
  design.stops.resize(2);
  design.stops.insert(design.stops.end(), later.begin(), later.end());
}

/// All that a player sees of a state, with no index in it.
auto as_seen(const Level& level, const State& state) {
  const double pad_left = state.pad == State::no_pad ? -1 : pad_of(level.rules, state).left;
  State without_indices = state;
  without_indices.pad = State::no_pad;
  without_indices.pickups = 0;
  return std::tuple(hash_of(without_indices), pad_left, state.pickups_taken(),
                    points_earned(level.rules, state));
}

TEST(LevelChange, AddingDeletingAndReorderingUnrelatedObjectsChangesNothingInAFlightOrItsHistory) {
  int reloads = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    engine::Random random(seed);
    Attempt plain(built(errand_design()));
    Attempt edited(plain.level());
    while (plain.state().tick < 600) {
      Design design = edited.level()->design;
      edit_far_away(design, random);
      if (const LevelPtr changed = built(design)) {
        edited.change_level({edited.level(), changed});
        ++reloads;
      }
      for (std::uint32_t ticks = random.below(60); ticks > 0; --ticks) {
        plain.fly(hopping(plain.state()));
        edited.fly(hopping(edited.state()));
      }
      const std::uint32_t past = random.below(plain.state().tick + 1);
      for (const std::uint32_t tick : {past, plain.state().tick}) {
        ASSERT_EQ(as_seen(*edited.level(), edited.moment_at(tick).state),
                  as_seen(*plain.level(), plain.moment_at(tick).state));
      }
    }
    ASSERT_FALSE(plain.state().ended());
    EXPECT_EQ(read_replay(write_replay(edited.replay())).verified.value().end, edited.state());
  }
  EXPECT_GT(reloads, 300);
}

/// Changes anything, the lander's own pad, stops and pickups included.
void edit_anything(Design& design, engine::Random& random) {
  const auto always = [](const auto&) { return true; };
  const Vec2 at{random.between(60, 340), random.between(90, 160)};
  const std::string name(1, static_cast<char>('a' + random.below(4)));
  const Event event{std::string(1, static_cast<char>('p' + random.below(3)))};
  switch (random.below(12)) {
    case 0: return shuffle_in(design.pads, {at.x - 50, at.x + 50, at.y, 1, name, true}, random, always);
    case 1: return shuffle_in(design.pads, {at.x - 50, at.x + 50}, random, always);
    case 2: return shuffle_in(design.stops, {name}, random, always);
    case 3: return shuffle_in(design.pickups, {at, 40, 50, 5}, random, always);
    case 4: return shuffle_in(design.rocks, {{at, at + Vec2{9, 0}, at + Vec2{0, 9}}}, random, always);
    case 5: design.craft.tank = random.between(100, 200); return;
    case 6: design.stops.resize(random.below(2) * design.stops.size() / 2); return;
    case 7:
      return shuffle_in(design.triggers, {.event = event, .delay = random.between(0, 9)}, random, always);
    case 8: return shuffle_in(design.triggers, {event, at, {90, 90}, 1}, random, always);
    case 9:
      return shuffle_in(design.loads, {.position = {at.x, 112}, .rope = at.y, .to = "a"}, random, always);
    case 10: design.pickups.push_back({.position = at, .score = 1, .presence = {.until = event}}); return;
    default: design.craft.size = {random.between(20, 30), random.between(20, 34)};
  }
}

TEST(LevelChange, AnyEditLeavesAFlightAndItsHistoryValid) {
  int carried = 0;
  int restarted = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    engine::Random random(seed);
    Attempt attempt(built(errand_design()));
    for (int edits = 0; edits < 20; ++edits) {
      for (std::uint32_t ticks = 1 + random.below(150); ticks > 0; --ticks)
        attempt.fly(hopping(attempt.state()));
      Design design = attempt.level()->design;
      edit_anything(design, random);
      const LevelPtr changed = built(design);
      if (!changed) continue;
      attempt.change_level({attempt.level(), changed});
      ++(attempt.state().tick > 0 ? carried : restarted);
      ASSERT_LE(attempt.state().fuel, tank_of(changed->rules));
      ASSERT_GE(attempt.score(), 0);
      for (const State& state : {attempt.state(), attempt.now().before, attempt.snapshots().front()})
        ASSERT_TRUE(is_valid(changed->rules, state));
    }
  }
  EXPECT_GT(carried, 300);
  EXPECT_GT(restarted, 30);
}

}  // namespace
}  // namespace lander::test
