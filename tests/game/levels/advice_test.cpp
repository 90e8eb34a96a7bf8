#include "game/levels/read_level.hpp"
#include "game/sim/step.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/mistakes.hpp"

namespace lander::test {
namespace {

void expect_advice(const std::string& text, std::vector<std::string> problems) {
  engine::test::expect_problems(read_level(text).diagnostics, {text, std::move(problems)});
}

/// A long hull that hovers at (600, 400), with one rock.
std::string spinner(const std::string& rock, double turn_rate) {
  return "rock.points = " + rock + "\nworld.gravity = 0\n" + flat_ground +
         "[lander]\nposition = [600, 400]\nsize = [4, 300]\nturn_rate = " + std::to_string(turn_rate);
}

bool survives_a_whole_turn(const std::string& level) {
  const Rules rules = level_from(level)->rules;
  State state = start_state(rules);
  while (state.flying() && state.time() * rules.craft.turn_rate < 360)
    step(rules, state, Command::nearest(1, 0));
  return state.flying();
}

TEST(SpinWarning, ComesWhereATurnSkipsARockAndGoesAtTheRateThatItAdvises) {
  const std::string pebble = "[[740, 399], [741, 399], [741, 400]]";
  EXPECT_TRUE(survives_a_whole_turn(spinner(pebble, 1440)));
  expect_advice(spinner(pebble, 1440), {"1:15 .*skip this rock.*move 31.4 .* 0.707 thick.*below 32.4"});
  EXPECT_FALSE(survives_a_whole_turn(spinner(pebble, 32)));
  expect_advice(spinner(pebble, 32), {});
}

TEST(SpinWarning, GoesByARocksThicknessAndNotByItsLength) {
  expect_advice(spinner("[[700, 500], [900, 700], [899, 701]]", 1440), {"1:15 .*skip this rock"});
  expect_advice(spinner("[[700, 500], [900, 700], [800, 700]]", 1440), {});
}

TEST(KeyHints, APadsWidthPointsToItsEndsAndNotToTheWorld) {
  for (const std::string key : {"width", "size", "x", "position"})
    expect_advice(flat_ground + key + " = 9", {"7:1 unknown key [^:]*: a pad is .*`left` and `right`$"});
  expect_advice(flat_ground + "height = 9", {"7:1 [^:]*: a pad's height is its `y`$"});
  expect_advice(flat_ground + "[lander]\nwidth = 9", {"8:1 .*belongs in .world."});
}

}  // namespace
}  // namespace lander::test
