#include "engine/data/encoding.hpp"

#include <algorithm>
#include <array>

#include "engine/core/utf8.hpp"

namespace engine {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view save_as_utf8 = "save it as plain UTF-8 text";

/// Windows-1252 is Latin-1 but for 0x80 to 0x9F, five of which stand for nothing.
constexpr std::u32string_view windows_extras = U"€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ"sv;

std::optional<std::string> from_utf16(std::string_view bytes, bool big_endian) {
  if (bytes.size() % 2 != 0) return std::nullopt;
  std::string text;
  char32_t high = 0;
  for (std::size_t i = 0; i < bytes.size(); i += 2) {
    const char32_t first = static_cast<std::uint8_t>(bytes[i]);
    const char32_t second = static_cast<std::uint8_t>(bytes[i + 1]);
    const char32_t unit = big_endian ? first << 8 | second : second << 8 | first;
    const bool is_low = (unit & 0xFC00) == 0xDC00;
    if (is_low != (high != 0)) return std::nullopt;
    if ((unit & 0xFC00) == 0xD800) {
      high = unit;
      continue;
    }
    append_character(text, is_low ? 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF)) : unit);
    high = 0;
  }
  return high == 0 ? std::optional(text) : std::nullopt;
}

std::string to_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  const auto put = [&](char32_t unit) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  };
  put(0xFEFF);
  while (!text.empty()) {
    const char32_t c = take_character(text).value_or(replacement_character);
    if (c >= 0x10000) put(0xD800 + ((c - 0x10000) >> 10));
    put(c >= 0x10000 ? 0xDC00 + (c & 0x3FF) : c);
  }
  return bytes;
}

std::optional<std::string> from_windows_1252(std::string_view bytes) {
  std::string text;
  for (const char c : bytes) {
    const char32_t byte = static_cast<std::uint8_t>(c);
    const char32_t character = byte >= 0x80 && byte < 0xA0 ? windows_extras[byte - 0x80] : byte;
    if (character == 0) return std::nullopt;
    append_character(text, character);
  }
  return text;
}

std::optional<std::string> to_windows_1252(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t c = take_character(text).value_or(replacement_character);
    const bool is_itself = c < 0x80 || (c >= 0xA0 && c <= 0xFF);
    const std::size_t extra = windows_extras.find(c);
    if (!is_itself && extra == std::u32string_view::npos) return std::nullopt;
    bytes += static_cast<char>(is_itself ? c : 0x80 + extra);
  }
  return bytes;
}

struct Utf8Survey {
  std::optional<std::size_t> first_broken;
  bool has_valid_accents = false;
};

Utf8Survey survey_utf8(std::string_view bytes) {
  Utf8Survey survey;
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::size_t offset = bytes.size() - rest.size();
    const std::optional<char32_t> c = take_character(rest);
    if (!c && !survey.first_broken) survey.first_broken = offset;
    if (c && *c >= 0x80) survey.has_valid_accents = true;
  }
  return survey;
}

/// Names what the bytes are, where they are plainly something other than plain text.
std::optional<std::string_view> foreign_format(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> signatures{{
      {"\xFF\xFE\0\0"sv, "the file is UTF-32"},
      {"\0\0\xFE\xFF"sv, "the file is UTF-32"},
      {"{\\rtf", "the file is rich text (RTF)"},
      {"PK\3\4", "the file is a zip archive or a word processor's document"},
      {"\x1F\x8B", "the file is compressed with gzip"},
      {"%PDF-", "the file is a PDF"},
      {"\x89PNG", "the file is a picture"},
  }};
  for (const auto& [signature, name] : signatures) {
    if (bytes.starts_with(signature)) return name;
  }
  return std::nullopt;
}

std::nullopt_t refuse(Diagnostics& diagnostics, std::string_view message, std::optional<Place> place = {}) {
  diagnostics.push_back(
      {Severity::error, Fault::file, place, std::string(message), std::string(save_as_utf8)});
  return std::nullopt;
}

std::optional<DecodedText> decode_single_bytes(std::string_view bytes, Diagnostics& diagnostics) {
  const bool marked = bytes.starts_with(utf8_mark);
  bytes = without_mark(bytes);
  if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
    const bool alternating = zero < 2 && bytes.size() > 3 && bytes[zero + 2] == '\0';
    if (alternating) return refuse(diagnostics, "the file looks like UTF-16 without a byte order mark");
    return refuse(diagnostics, "the file holds a zero (NUL) byte, which no text does", place_at(bytes, zero));
  }
  const Utf8Survey survey = survey_utf8(bytes);
  if (!survey.first_broken)
    return DecodedText{std::string(bytes), marked ? Encoding::utf8_marked : Encoding::utf8};

  const Place place = place_at(bytes, *survey.first_broken);
  const auto text = marked || survey.has_valid_accents ? std::nullopt : from_windows_1252(bytes);
  if (!text) return refuse(diagnostics, "this byte is not valid UTF-8", place);
  diagnostics.push_back({Severity::warning, Fault::file, place,
                         "the file is not UTF-8, so it was read as Windows-1252", std::string(save_as_utf8)});
  return DecodedText{*text, Encoding::windows_1252};
}

}  // namespace

std::optional<DecodedText> decode_text(std::string_view bytes, Diagnostics& diagnostics) {
  if (const auto format = foreign_format(bytes)) return refuse(diagnostics, *format);
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  if (!big_endian && !bytes.starts_with("\xFF\xFE")) return decode_single_bytes(bytes, diagnostics);
  std::optional<std::string> text = from_utf16(bytes.substr(2), big_endian);
  if (!text) return refuse(diagnostics, "the file is marked as UTF-16, but is damaged or cut off");
  return DecodedText{std::move(*text), big_endian ? Encoding::utf16_big : Encoding::utf16_little};
}

std::string_view without_mark(std::string_view bytes) {
  return bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
}

std::optional<std::string> encode_text(std::string_view text, Encoding encoding) {
  switch (encoding) {
    case Encoding::utf8: return std::string(text);
    case Encoding::utf8_marked: return std::string(utf8_mark).append(text);
    case Encoding::utf16_little: return to_utf16(text, false);
    case Encoding::utf16_big: return to_utf16(text, true);
    case Encoding::windows_1252: break;
  }
  return to_windows_1252(text);
}

}  // namespace engine
