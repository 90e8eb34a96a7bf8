#include "engine/core/utf8.hpp"

#include <gtest/gtest.h>

namespace engine::test {
namespace {

TEST(Utf8, CharactersAtTheEndsOfEachLengthReadBack) {
  std::string text;
  const std::u32string characters{0, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xE000, 0xFFFF, 0x10000, 0x10FFFF};
  for (const char32_t character : characters) append_character(text, character);
  EXPECT_EQ(text.size(), 26);
  std::string_view rest = text;
  for (const char32_t character : characters) EXPECT_EQ(take_character(rest), character);
}

TEST(Utf8, OverlongCutOffAndSurrogateFormsAreRefusedAByteAtATime) {
  for (const std::string_view bytes : {"\x80", "\xC0\x80", "\xE0\x9F\xBF", "\xF0\x8F\xBF\xBF", "\xED\xA0\x80",
                                       "\xF4\x90\x80\x80", "\xE2\x82", "\xC3(", "\xFF"}) {
    std::string_view rest = bytes;
    EXPECT_FALSE(take_character(rest));
    EXPECT_EQ(rest.size(), bytes.size() - 1);
  }
}

TEST(Utf8, CountingAndCuttingGoByCharacters) {
  EXPECT_EQ(character_count("aé月🚀"), 4);
  EXPECT_EQ(first_characters("aé月🚀", 3), "aé月");
  EXPECT_EQ(first_characters("é", 9), "é");
}

TEST(Utf8, PrintableTextCannotSteerATerminal) {
  std::string text = "é\t\x1b[2J\xFF\n";
  append_character(text, 0x202E);
  EXPECT_EQ(printable(text), "é �[2J���");
}

TEST(Utf8, LinesComeWithoutTheirEnds) {
  std::string_view text = "a\r\n\n b ";
  EXPECT_EQ(take_line(text), "a");
  EXPECT_EQ(take_line(text), "");
  EXPECT_EQ(trimmed(take_line(text)), "b");
  EXPECT_TRUE(text.empty());
}

TEST(Utf8, LettersLoseTheirCaseInAnyAlphabet) {
  EXPECT_EQ(without_case("AÉЖΩ月 1"), "aéжω月 1");
}

TEST(Utf8, LettersAreCutToColumnsWholeAndWithTheirAccents) {
  EXPECT_EQ(first_columns("月の谷", 5), "月の");
  EXPECT_EQ(first_columns("e\u0301x", 1), "e\u0301");
  EXPECT_EQ(first_columns("ab", 9), "ab");
}

TEST(Utf8, IsSplitAtAnyOfItsMarks) {
  EXPECT_EQ(pieces_between(" a,,b c ", ", "), (std::vector<std::string_view>{"a", "b", "c"}));
  std::string_view text = "a\r\n\nb";
  for (const std::string_view line : {"a", "", "b", ""}) EXPECT_EQ(take_until(text, "\r\n"), line);
}

}  // namespace
}  // namespace engine::test
