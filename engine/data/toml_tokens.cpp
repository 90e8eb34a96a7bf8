#include "engine/data/toml_tokens.hpp"

#include <algorithm>

namespace engine {
namespace {

bool is_mark(char c) {
  return c == '[' || c == ']' || c == '{' || c == '}' || c == ',' || c == '=';
}

bool is_blank(char c) {
  return c == ' ' || c == '\t' || c == '\r';
}

bool ends_word(char c) {
  return is_mark(c) || is_blank(c) || c == '\n' || c == '#' || c == '"' || c == '\'';
}

/// Several times quicker than `find_first_of`, which makes a call for each byte.
template <class Test>
std::size_t first_where(std::string_view text, std::size_t from, Test test) {
  while (from < text.size() && !test(text[from])) ++from;
  return from;
}

}  // namespace

std::optional<TomlToken> TomlTokens::next() {
  using Kind = TomlToken::Kind;
  const std::size_t start = first_where(text_, offset_, [](char c) { return !is_blank(c); });
  if (start >= text_.size()) return std::nullopt;
  const auto up_to = [&](std::size_t end, Kind kind) {
    offset_ = std::min(end, text_.size());
    return TomlToken{kind, text_.substr(start, offset_ - start), start};
  };
  const char first = text_[start];
  if (first == '\n') return up_to(start + 1, Kind::line_end);
  if (first == '#') return up_to(text_.find_first_of("\r\n", start), Kind::comment);
  if (first == '"' || first == '\'') return up_to(end_of_string(start), Kind::string);
  if (is_mark(first)) return up_to(start + 1, Kind::mark);
  return up_to(first_where(text_, start, ends_word), Kind::word);
}

std::size_t TomlTokens::end_of_string(std::size_t start) const {
  const char quote = text_[start];
  const std::string_view triple = quote == '"' ? R"(""")" : "'''";
  const bool many_lines = text_.substr(start).starts_with(triple);
  for (std::size_t i = start + (many_lines ? 3 : 1); i < text_.size(); ++i) {
    if (quote == '"' && text_[i] == '\\') {
      ++i;
    } else if (many_lines && text_.substr(i).starts_with(triple)) {
      // Up to two more quotes still belong to the string.
      return std::min(text_.substr(0, i + 5).find_first_not_of(quote, i), i + 5);
    } else if (!many_lines && (text_[i] == quote || text_[i] == '\n')) {
      return text_[i] == quote ? i + 1 : i;
    }
  }
  return text_.size();
}

}  // namespace engine
