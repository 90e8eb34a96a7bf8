#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/data/diagnostic.hpp"

namespace engine {

enum class Encoding : std::uint8_t { utf8, utf8_marked, utf16_little, utf16_big, windows_1252 };

/// A file's text as UTF-8, without its byte order mark, and how it was stored.
struct DecodedText {
  std::string text;
  Encoding encoding = Encoding::utf8;
};

/// Reads text as editors save it. Adds an error and gives nothing where the bytes are not text.
std::optional<DecodedText> decode_text(std::string_view bytes, Diagnostics& diagnostics);

/// For quoting bytes that could not be decoded: places do not count a UTF-8 byte order mark.
std::string_view without_mark(std::string_view bytes);

/// The inverse of `decode_text`; nothing where the encoding lacks one of the characters.
std::optional<std::string> encode_text(std::string_view text, Encoding encoding);

}  // namespace engine
