#include "game/levels/starter.hpp"

#include <regex>

#include "game/levels/read_level.hpp"
#include "game/sim/step.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

TEST(Starter, HasNothingToWarnOfEvenWithItsCommentedLinesInUse) {
  const std::string text = starter_level("");
  EXPECT_TRUE(read_level(text).diagnostics.empty());
  const LoadedLevel full = read_level(std::regex_replace(text, std::regex(R"(\n# (\w+ =|\[\[))"), "\n$1"));
  ASSERT_TRUE(full.diagnostics.empty());
  EXPECT_EQ(full.level->design.rocks.size(), 1);
  EXPECT_EQ(full.level->design.name, "First light");
}

TEST(Starter, NamesTheSchemaOnlyWhereThereIsOne) {
  EXPECT_EQ(starter_level("a b/level.schema.json"), "#:schema a b/level.schema.json\n\n" + starter_level(""));
  EXPECT_THAT(starter_level(""), testing::Not(testing::HasSubstr("#:schema")));
}

TEST(Starter, IsValidWhateverBytesTheSchemasPathHolds) {
  EXPECT_TRUE(read_level(starter_level("caf\xE9\n\x01/schema.json")).diagnostics.empty());
}

TEST(Starter, IsLandedWithTheThrustKeyAloneByAPlayerWhoLooksFourTimesASecond) {
  const LevelPtr level = level_from(starter_level(""));
  State state = start_state(level->rules);
  Command command;
  while (!state.ended()) {
    if (state.tick % 30 == 0) command = Command::nearest(0, state.velocity.y < -30 ? 1 : 0);
    step(level->rules, state, command);
  }
  EXPECT_EQ(state.phase, Phase::landed);
}

}  // namespace
}  // namespace lander::test
