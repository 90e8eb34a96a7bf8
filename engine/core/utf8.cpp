#include "engine/core/utf8.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cassert>
#include <iterator>

#include "engine/platform/text.hpp"

namespace engine {

std::optional<char32_t> take_character(std::string_view& text) {
  assert(!text.empty());
  const char* next = text.data();
  // Looking first is far quicker than catching an exception for each byte of a binary file.
  const bool valid = utf8::find_invalid(next, next + std::min<std::size_t>(text.size(), 4)) != next;
  const std::optional<char32_t> character =
      valid ? std::optional<char32_t>(utf8::unchecked::next(next)) : std::nullopt;
  text.remove_prefix(valid ? static_cast<std::size_t>(next - text.data()) : 1);
  return character;
}

void append_character(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

std::size_t columns_of(char32_t character) {
  if (character < 0x300) return 1;
  const auto is_in = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
  // Accents, joiners, the voicing marks of kana, and variation selectors.
  if (is_in(0x300, 0x36F) || is_in(0x200B, 0x200F) || is_in(0x3099, 0x309A) || is_in(0xFE00, 0xFE0F))
    return 0;
  // fmt knows which characters are wide, and adds no padding to those.
  std::string bytes;
  append_character(bytes, character);
  return fmt::format("{:2}", bytes).size() == bytes.size() ? 2 : 1;
}

std::size_t column_count(std::string_view text) {
  std::size_t count = 0;
  while (!text.empty()) count += columns_of(take_character(text).value_or(replacement_character));
  return count;
}

std::string_view first_columns(std::string_view text, std::size_t columns) {
  std::size_t used = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t offset = text.size() - rest.size();
    used += columns_of(take_character(rest).value_or(replacement_character));
    if (used > columns) return text.substr(0, offset);
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t c = take_character(text).value_or(replacement_character);
    const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
    const bool reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    const char32_t safe = control || reorders ? replacement_character : c;
    append_character(shown, c == '\t' ? U' ' : safe);
  }
  return shown;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string without_case(std::string_view text) {
  std::string small;
  while (!text.empty())
    append_character(small, platform::small_letter(take_character(text).value_or(replacement_character)));
  return small;
}

std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::string_view take_until(std::string_view& text, std::string_view marks) {
  const std::string_view taken = text.substr(0, text.find_first_of(marks));
  text.remove_prefix(taken.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return taken;
}

std::vector<std::string_view> pieces_between(std::string_view text, std::string_view marks) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    if (const std::string_view piece = take_until(text, marks); !piece.empty()) pieces.push_back(piece);
  }
  return pieces;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

}  // namespace engine
