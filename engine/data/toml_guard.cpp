#include <fmt/format.h>

#include "engine/data/toml_tokens.hpp"
#include "engine/data/toml_tree.hpp"

namespace engine {
namespace {

struct Tally {
  std::size_t depth = 0;
  std::size_t dots = 0;
  std::size_t keys = 0;
  std::size_t items = 0;
  bool line_start = true;
  bool in_header = false;

  void count(const TomlToken& token) {
    using Kind = TomlToken::Kind;
    if (line_start) in_header = depth == 0 && token.is('[');
    line_start = token.kind == Kind::line_end;
    if (token.is('=') || token.is('{') || (in_header && token.is(']'))) keys += dots + 1;
    if (token.kind == Kind::word) dots += static_cast<std::size_t>(std::ranges::count(token.text, '.'));
    if (token.kind == Kind::mark || token.kind == Kind::line_end) dots = 0;
    if (depth > 0 && (token.kind == Kind::word || token.kind == Kind::string || token.opens())) ++items;
    if (token.opens()) ++depth;
    if (token.closes() && depth > 0) --depth;
  }
};

}  // namespace

std::optional<Diagnostic> check_limits(std::string_view text, const TomlLimits& limits) {
  Tally tally;
  TomlTokens tokens(text);
  while (const std::optional<TomlToken> token = tokens.next()) {
    tally.count(*token);
    const auto refusal = [&](std::string message, std::string hint) {
      return Diagnostic{Severity::error, Fault::file, place_at(text, token->offset), std::move(message),
                        std::move(hint)};
    };
    if (tally.depth > limits.depth || tally.dots >= limits.depth) {
      return refusal(fmt::format("nesting or dotted keys go deeper than the limit of {}", limits.depth),
                     "look for brackets that are never closed, or dots that do not belong");
    }
    if (tally.keys > limits.keys) {
      return refusal(fmt::format("the file has more than the limit of {} keys and tables", limits.keys),
                     "remove some");
    }
    if (tally.items > limits.list_items) return refusal(std::string(limits.too_many_items), "remove some");
  }
  return std::nullopt;
}

}  // namespace engine
