#include "tests/fuzz/targets.hpp"
#include "tests/support/fixtures.hpp"

namespace lander {
namespace {

void expect_promises_kept(void (*target)(std::string_view), const std::string& folder) {
  std::size_t count = 0;
  for (const auto& file : std::filesystem::directory_iterator(test::source_path(folder))) {
    EXPECT_NO_THROW(target(test::read_text(file.path()))) << file.path();
    ++count;
  }
  EXPECT_GT(count, 0U) << folder;
}

TEST(FuzzInputs, LevelsAreRefusedWithAReasonOrFlySoundly) {
  expect_promises_kept(fuzz::level, "tests/fuzz/inputs/level");
  expect_promises_kept(fuzz::level, "tests/data/broken");
}

TEST(FuzzInputs, PatchedLevelsReadBackAndKeepTheirComments) {
  expect_promises_kept(fuzz::patch, "tests/fuzz/inputs/patch");
}

TEST(FuzzInputs, ReplaysAreRefusedWithAReasonOrCanBeWrittenAgain) {
  expect_promises_kept(fuzz::replay, "tests/fuzz/inputs/replay");
}

TEST(FuzzInputs, RecordsAreRefusedWithAReasonOrAreInRange) {
  expect_promises_kept(fuzz::record, "tests/fuzz/inputs/record");
}

TEST(FuzzInputs, SettingsAreRefusedWithAReasonOrCanBePatched) {
  expect_promises_kept(fuzz::settings, "tests/fuzz/inputs/settings");
}

TEST(FuzzInputs, ScriptsAreRefusedWithAReasonOrAreInOrder) {
  expect_promises_kept(fuzz::script, "tests/fuzz/inputs/script");
}

}  // namespace
}  // namespace lander
