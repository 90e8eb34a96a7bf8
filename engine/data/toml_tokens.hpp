#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace engine {

/// A piece of TOML text. Cutting text into these never fails, so it also serves for text that is broken.
struct TomlToken {
  enum class Kind : std::uint8_t {
    word,    ///< A bare key, or a number, date or boolean, dots included.
    string,  ///< With its quotes.
    comment,
    line_end,
    mark,  ///< One of `[ ] { } , =`.
  };
  Kind kind;
  std::string_view text;
  std::size_t offset;

  bool is(char mark) const { return kind == Kind::mark && text.front() == mark; }
  bool opens() const { return is('[') || is('{'); }
  bool closes() const { return is(']') || is('}'); }
  std::size_t end() const { return offset + text.size(); }
};

class TomlTokens {
 public:
  explicit TomlTokens(std::string_view text) : text_(text) {}

  /// The next token, past any blanks.
  std::optional<TomlToken> next();

 private:
  std::size_t end_of_string(std::size_t start) const;

  std::string_view text_;
  std::size_t offset_ = 0;
};

}  // namespace engine
