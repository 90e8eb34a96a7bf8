#include "engine/data/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace engine {
namespace {

struct Mark {
  Encoding encoding;
  std::string_view bytes;
};

/// Every text starts with an empty mark, so the first of those is the default.
constexpr std::array<Mark, 5> byte_order_marks{{{Encoding::utf8_marked, "\xEF\xBB\xBF"},
                                                {Encoding::utf16_little, "\xFF\xFE"},
                                                {Encoding::utf16_big, "\xFE\xFF"},
                                                {Encoding::utf8, ""},
                                                {Encoding::windows_1252, ""}}};

/// Windows-1252 is the first 256 characters of Unicode, but for these from 0x80 on. Its gaps are NULs here.
constexpr std::u16string_view windows_1252_extras{u"€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ", 32};

std::u16string letters_of_windows_1252() {
  std::u16string letters(256, u'\0');
  std::iota(letters.begin(), letters.end(), u'\0');
  return letters.replace(0x80, windows_1252_extras.size(), windows_1252_extras);
}

/// What cannot be decoded becomes a NUL, which no text holds.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[second ? 1 : 0]); };
    units += static_cast<char16_t>(byte(!big_endian) << 8 | byte(big_endian));
  }
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    return text + '\0';
  }
  return bytes.empty() ? text : text + '\0';
}

std::string from_windows_1252(std::string_view bytes) {
  const std::u16string letters = letters_of_windows_1252();
  std::string text;
  for (const char byte : bytes)
    utf8::append(letters[static_cast<unsigned char>(byte)], std::back_inserter(text));
  return text;
}

bool is_utf16(Encoding encoding) {
  return encoding == Encoding::utf16_little || encoding == Encoding::utf16_big;
}

/// Where it stops being text, if it does.
std::optional<Place> first_fault(const std::string& text) {
  const auto invalid = static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
  const std::size_t end = std::min(invalid, text.find('\0'));
  return end == text.size() ? std::nullopt : std::optional(place_at(text, end));
}

}  // namespace

std::optional<DecodedText> decode_text(std::string_view bytes, Diagnostics& diagnostics) {
  const Mark& mark =
      *std::ranges::find_if(byte_order_marks, [&](const Mark& m) { return bytes.starts_with(m.bytes); });
  bytes.remove_prefix(mark.bytes.size());
  std::string text =
      is_utf16(mark.encoding) ? from_utf16(bytes, mark.encoding == Encoding::utf16_big) : std::string(bytes);
  const std::optional<Place> fault = first_fault(text);
  if (!fault) return DecodedText{std::move(text), mark.encoding};

  const std::string hint = "save it as plain UTF-8 text";
  // Some Windows editors save in their own code page, which has no mark.
  text = from_windows_1252(bytes);
  if (mark.encoding == Encoding::utf8 && !first_fault(text)) {
    diagnostics.push_back({Severity::warning, Fault::file, fault,
                           "the file is not UTF-8, so it was read as Windows-1252", hint});
    return DecodedText{std::move(text), Encoding::windows_1252};
  }
  diagnostics.push_back({Severity::error, Fault::file, fault, "this is not UTF-8 text", hint});
  return std::nullopt;
}

std::string_view without_mark(std::string_view bytes) {
  const std::string_view mark = byte_order_marks.front().bytes;
  return bytes.substr(bytes.starts_with(mark) ? mark.size() : 0);
}

std::optional<std::string> encode_text(std::string_view text, Encoding encoding) {
  if (!utf8::is_valid(text.begin(), text.end())) return std::nullopt;
  std::string bytes(std::ranges::find(byte_order_marks, encoding, &Mark::encoding)->bytes);
  if (encoding == Encoding::utf8 || encoding == Encoding::utf8_marked) return bytes += text;

  const std::u16string letters = letters_of_windows_1252();
  std::u16string units;
  utf8::utf8to16(text.begin(), text.end(), std::back_inserter(units));
  for (const char16_t unit : units) {
    if (is_utf16(encoding)) {
      const auto high = static_cast<char>(unit >> 8);
      const auto low = static_cast<char>(unit);
      bytes += encoding == Encoding::utf16_big ? std::string{high, low} : std::string{low, high};
    } else if (const std::size_t code = letters.find(unit); code != std::u16string::npos) {
      bytes += static_cast<char>(code);
    } else {
      return std::nullopt;
    }
  }
  return bytes;
}

}  // namespace engine
