#include "engine/data/toml_tokens.hpp"

#include <algorithm>

namespace engine {

std::optional<TomlToken> TomlTokens::next() {
  using Kind = TomlToken::Kind;
  const std::size_t start = text_.find_first_not_of(" \t\r", offset_);
  if (start == std::string_view::npos) return std::nullopt;
  const auto up_to = [&](std::size_t end, Kind kind) {
    offset_ = std::min(end, text_.size());
    return TomlToken{kind, text_.substr(start, offset_ - start), start};
  };
  const char first = text_[start];
  if (first == '\n') return up_to(start + 1, Kind::line_end);
  if (first == '#') return up_to(text_.find_first_of("\r\n", start), Kind::comment);
  if (first == '"' || first == '\'') return up_to(end_of_string(start), Kind::string);
  if (std::string_view("[]{},=").find(first) != std::string_view::npos) return up_to(start + 1, Kind::mark);
  return up_to(text_.find_first_of(" \t\r\n#\"'[]{},=", start), Kind::word);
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
      return std::min(text_.find_first_not_of(quote, i), i + 5);
    } else if (!many_lines && (text_[i] == quote || text_[i] == '\n')) {
      return text_[i] == quote ? i + 1 : i;
    }
  }
  return text_.size();
}

}  // namespace engine
