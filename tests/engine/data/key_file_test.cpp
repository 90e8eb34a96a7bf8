#include "engine/data/key_file.hpp"

#include "tests/support/mistakes.hpp"

namespace engine::test {
namespace {

struct Preferences {
  int format = 1;
  double volume = 1;
  bool mute = false;
  Vec2 size{1, 1};
  bool operator==(const Preferences&) const = default;
};

constexpr std::array preference_keys{
    bind_key<Preferences, &Preferences::format>({.name = "format", .type = KeyType::whole, .range = {1, 1}}),
    bind_key<Preferences, &Preferences::volume>({.table = "sound", .name = "volume", .range = {0, 1}}),
    bind_key<Preferences, &Preferences::mute>({.table = "sound", .name = "mute", .type = KeyType::flag}),
    bind_key<Preferences, &Preferences::size>(
        {.table = "window", .name = "size", .type = KeyType::pair, .range = {1, 9}}),
};
constexpr std::array<TableInfo, 2> preference_tables{{{"sound"}, {"window"}}};
constexpr KeyFile<Preferences> preferences_file{preference_keys, preference_tables};

void expect_kept(const std::optional<Preferences>& kept, std::initializer_list<Mistake> mistakes) {
  for (const Mistake& mistake : mistakes) {
    Diagnostics diagnostics;
    EXPECT_EQ(preferences_file.read_valid_keys(mistake.text, diagnostics), kept) << mistake.text;
    expect_problems(diagnostics, mistake);
    Diagnostics strict;
    EXPECT_FALSE(preferences_file.read(mistake.text, strict)) << mistake.text;
  }
}

TEST(KeyFile, OneWrongKeyKeepsItsDefaultAndTheOthersAreUsed) {
  const std::string rest = "\r\nmute = true\r\n[window]\r\nsize = [2, 3]\r\n";
  expect_kept(Preferences{.mute = true, .size = {2, 3}},
              {
                  {"[sound]\nvolume = 7" + rest, {"2:10 .*at most 1"}},
                  {"[sound]\nvolume = 'loud'" + rest, {"2:10 .*a number"}},
                  {"[sound]\nvolme = 0.5" + rest, {"2:1 .*`volume`"}},
                  {"[sound]\nvolume = 0,5" + rest, {"2:10 .*decimal comma"}},
                  {"[sound]\nvolume = \"0.5" + rest, {"2:10 .*not closed"}},
                  {"[sound]\nvolume = [0.5" + rest, {"2:10 .*never closed"}},
                  {"[sound]\nvolume =" + rest, {"2:.*not valid TOML"}},
                  {"[sound]\nmute = true\nmute = false\n[window]\nsize = [2, 3]", {"3:.*'mute'"}},
              });
}

TEST(KeyFile, EachWrongKeyIsReportedAtItsOwnPlace) {
  expect_kept(Preferences{}, {{"[sound]\nvolume = loud\nmute = yes\n[window]\nsize = [2, 30]",
                               {"2:10 `loud`", "3:8 `yes`", "5:12 .*at most 9"}}});
}

TEST(KeyFile, NothingIsUsedWhereTheFileAsAWholeIsInDoubt) {
  expect_kept(std::nullopt, {
                                {"[sound\nmute = true", {"1:1 .*never closed"}},
                                {"[window]\nsize = [x,\n3]", {"2:9 `x`"}},
                                {"format = 2\n[sound]\nmute = true", {"1:10 .*newer"}},
                                {"\x81", {"1:1 .*not UTF-8"}},
                            });
}

}  // namespace
}  // namespace engine::test
