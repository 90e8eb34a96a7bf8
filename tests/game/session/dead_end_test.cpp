#include "game/session/dead_end.hpp"

#include "tests/game/pilots/halls.hpp"
#include "tests/rig/rig.hpp"

namespace lander::test::halls {
namespace {

bool is_dead_end(const std::string& text, const State& state) {
  return find_dead_end(level_from(text)->rules, state).has_value();
}

TEST(DeadEnd, IsNoneWhileATimerWillBringAPadUnderADryLander) {
  const State dry{.position = {500, 330}};
  const std::string pad = "[[pad]]\nleft = 450\nright = 550\ny = 300\nfloating = true\nafter = \"now\"\n";
  EXPECT_FALSE(is_dead_end(hall() + pad + timer("now", 0.5), dry));
  EXPECT_TRUE(is_dead_end(hall() + pad + timer("now", 60), dry));
}

TEST(DeadEnd, IsNoneWhileATurnMightTakeAKey) {
  const State dry{.position = {500, 400}};
  const std::string fan =
      hall() + "[[field]]\nposition = [500, 200]\nsize = [200, 200]\npush = [20, 60]\nafter = \"key\"\n";
  EXPECT_FALSE(is_dead_end(fan + pickup("key", 535, 390), dry));
  EXPECT_TRUE(is_dead_end(fan + pickup("key", 600, 390), dry));
}

TEST(DeadEnd, IsNoneWhileArmourCanTakeTheFall) {
  const State dry{.position = {1100, 180}};
  EXPECT_FALSE(is_dead_end(hall("armour = 1\n"), dry));
  EXPECT_TRUE(is_dead_end(hall(), dry));
}

TEST(DeadEnd, IsNoneOnAPadWhileItsStopMayYetCount) {
  const State dry{.position = {1100, 116}, .pad = 0, .stance = Stance::resting};
  const std::string stop = "[[stop]]\npad = \"home\"\nafter = \"noon\"\n";
  EXPECT_FALSE(is_dead_end(hall() + timer("noon", 60) + stop, dry));
  EXPECT_TRUE(is_dead_end(hall() + pickup("noon", 300, 300) + stop, dry));
}

/// Whether the player is told of a dead end, after falling for a second.
bool is_told_of_shut_way(const std::string& text) {
  Rig rig(text, {.windowed = true, .scripted = true});
  for (int look = 0; look < 4; ++look) {
    rig.run(30);
    rig.screen();
    rig.game.catch_up();
  }
  return rig.screen().find("shut for good") != std::string::npos;
}

TEST(DeadEnd, IsToldOnceADoorHasShutForGoodAcrossTheOnlyWay) {
  const std::string shuts = "after = \"shut\"\n";
  const std::string start = hall() + timer("shut", 0.2);
  EXPECT_TRUE(is_told_of_shut_way(start + door_at(640) + shuts));
  EXPECT_FALSE(is_told_of_shut_way(start + door_at(100) + shuts)) << "it is behind the lander";
  EXPECT_FALSE(
      is_told_of_shut_way(start + door_at(640) + shuts + "until = \"key\"\n" + pickup("key", 80, 180)));
  EXPECT_FALSE(is_told_of_shut_way(start + box(640, 90, 660, 573) + shuts)) << "it just fits over the door";
}

}  // namespace
}  // namespace lander::test::halls
