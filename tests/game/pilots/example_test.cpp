#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

TEST(ExamplePilot, StandsWordForWordInTheManual) {
  EXPECT_THAT(
      read_text(source_path("docs/pilots.md")),
      testing::HasSubstr("```cpp\n" + read_text(source_path("game/pilots/example/main.cpp")) + "```\n"));
}

}  // namespace
}  // namespace lander::test
