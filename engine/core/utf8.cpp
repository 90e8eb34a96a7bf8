#include "engine/core/utf8.hpp"

#include <utf8.h>

#include <algorithm>
#include <cassert>
#include <iterator>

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

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t c = take_character(text).value_or(replacement_character);
    const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
    const bool reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if (c == '\t') {
      shown += ' ';
    } else {
      append_character(shown, control || reorders ? replacement_character : c);
    }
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

std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

}  // namespace engine
