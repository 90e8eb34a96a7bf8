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
           Case{"\x7F\x82\x8E\x9F\xA0\xFF", "\x7F‚ŽŸ\u00A0ÿ", Encoding::windows_1252},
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

TEST(Encodings, WhatIsNotTextIsRefusedAtItsFirstWrongByte) {
  using Case = std::pair<std::string_view, Place>;
  for (const auto& [bytes, place] : {
           Case{"a\0=\0001\0"sv, {1, 2}},          // UTF-16 without its mark
           Case{"\xFF\xFE\0\0a\0\0\0"sv, {1, 1}},  // UTF-32
           Case{"\xFF\xFEx\0\n\0y"sv, {2, 1}},     // cut off
           Case{"\xFF\xFE\x3D\xD8x\0"sv, {1, 1}},  // half a surrogate pair
           Case{"a = 1\n\0\0\0"sv, {2, 1}}, Case{"\xEF\xBB\xBFé and \xE9", {1, 7}},
           Case{"\xEF\xBB\xBF\xF5\x80\x80\x80", {1, 1}},  // past the end of Unicode
           Case{"\x81", {1, 1}},                          // not in Windows-1252 either
       }) {
    Diagnostics diagnostics;
    EXPECT_FALSE(decode_text(bytes, diagnostics));
    EXPECT_EQ(diagnostics.at(0).message, "this is not UTF-8 text");
    EXPECT_EQ(diagnostics.at(0).place, place);
    EXPECT_EQ(diagnostics.at(0).fault, Fault::file);
  }
}

}  // namespace
}  // namespace engine::test
