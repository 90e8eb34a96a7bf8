#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Takes one character off the front of `text`, which is not empty. An invalid byte is taken alone, and gives
/// nothing.
std::optional<char32_t> take_character(std::string_view& text);

void append_character(std::string& text, char32_t character);

std::size_t character_count(std::string_view text);

/// At most `count` characters from the front of `text`.
std::string_view first_characters(std::string_view text, std::size_t count);

/// How many columns a character takes in monospaced text: 2 for a wide one such as 月, and 0 for an accent
/// that sits on the letter before it.
std::size_t columns_of(char32_t character);
std::size_t column_count(std::string_view text);

/// As much of the front of `text` as fits in `columns`.
std::string_view first_columns(std::string_view text, std::size_t columns);

/// `text` with a placeholder for each control character or broken byte, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// Lower case for ASCII alone, whatever the locale.
std::string lower_case(std::string_view text);

/// `text` in small letters of any alphabet, for comparing names.
std::string without_case(std::string_view text);

/// Takes one line off the front of `text`, and returns it without its line end.
std::string_view take_line(std::string_view& text);

/// Takes all up to the first of `marks` off the front of `text`, and that mark too. CR LF is one mark.
std::string_view take_until(std::string_view& text, std::string_view marks);

/// What lies between the `marks` in `text`, without the empty pieces.
std::vector<std::string_view> pieces_between(std::string_view text, std::string_view marks);

std::string_view trimmed(std::string_view text);

}  // namespace engine
