#include "engine/data/encoding.hpp"

#include <gmock/gmock.h>

namespace engine::test {
namespace {

using namespace std::string_view_literals;

TEST(Encodings, AreReadAndWrittenBackByteForByte) {
  struct Case {
    std::string_view bytes;
    std::string_view text;
    Encoding encoding;
  };
  for (const auto& [bytes, text, encoding] : {
           Case{"é\r\n", "é\r\n", Encoding::utf8},
           Case{"\xEF\xBB\xBFé", "é", Encoding::utf8_marked},
           Case{"\xFF\xFE\xE9\0\x3D\xD8\x80\xDE"sv, "é🚀", Encoding::utf16_little},
           Case{"\xFE\xFF\0\xE9\xD8\x3D\xDE\x80"sv, "é🚀", Encoding::utf16_big},
           Case{"\xE9 \x80 \x93x\x94", "é € “x”", Encoding::windows_1252},
       }) {
    Diagnostics diagnostics;
    const DecodedText decoded = decode_text(bytes, diagnostics).value();
    EXPECT_EQ(decoded.text, text);
    EXPECT_EQ(decoded.encoding, encoding);
    EXPECT_EQ(diagnostics.size(), encoding == Encoding::windows_1252 ? 1 : 0);
    EXPECT_EQ(encode_text(text, encoding), bytes);
  }
  EXPECT_FALSE(encode_text("月", Encoding::windows_1252));
}

TEST(Encodings, WhatIsNotTextIsRefusedByName) {
  using Case = std::pair<std::string_view, std::string>;
  for (const auto& [bytes, words] : {
           Case{"a\0=\0001\0"sv, "UTF-16 without"},
           Case{"\xFF\xFE\0\0a\0\0\0"sv, "UTF-32"},
           Case{"\xFF\xFEx", "cut off"},
           Case{"\xFF\xFE\x3D\xD8x\0"sv, "damaged"},
           Case{"{\\rtf1 a = 1}", "RTF"},
           Case{"PK\3\4", "word processor"},
           Case{"a = 1\n\0\0\0"sv, "NUL"},
           Case{"é and \xE9", "not valid UTF-8"},
           Case{"\x81", "not valid UTF-8"},
       }) {
    Diagnostics diagnostics;
    EXPECT_FALSE(decode_text(bytes, diagnostics));
    EXPECT_THAT(diagnostics.at(0).message, testing::HasSubstr(words));
    EXPECT_EQ(diagnostics.at(0).fault, Fault::file);
  }
}

}  // namespace
}  // namespace engine::test
