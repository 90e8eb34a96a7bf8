#include <fmt/format.h>

#include "engine/core/utf8.hpp"
#include "game/profile/records.hpp"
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

// toml++ 3.3 reaches `__builtin_unreachable` when it asks whether one of these is a blank, so the answer
// rests on how the system's library was compiled.
TEST(FuzzInputs, TheTomlLibraryTakesNoLetterForABlank) {
  for (const char32_t letter : {U'¡', U'é', U'Ω', U'Ж', U'ⱥ', U'あ'}) {
    std::string text;
    engine::append_character(text, letter);
    const std::string start = "format = 1\nattempts = 1\nlevel = ";
    EXPECT_FALSE(read_record(start + text + "'a'")) << text;
    const engine::Result<Record> continued =
        read_record(fmt::format("{0}{1}\\\n{2}{1}", start, R"(""")", text));
    ASSERT_TRUE(continued) << text;
    EXPECT_EQ(continued->level, text);
  }
}

}  // namespace
}  // namespace lander
