#include "engine/data/syntax_scene.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/utf8.hpp"

namespace engine {
namespace {

std::string plain_complaint(std::string_view complaint) {
  constexpr std::string_view preamble = "Error while ";
  if (complaint.starts_with(preamble)) complaint.remove_prefix(preamble.size());
  return printable(first_characters(complaint, 160));
}

}  // namespace

SyntaxScene::SyntaxScene(std::string_view whole_text, Place stop, std::string_view parsers_words)
    : text(whole_text),
      place(stop),
      complaint(plain_complaint(parsers_words)),
      line(line_of(text, stop.line)) {
  constexpr std::size_t most_tokens = 1000;
  const auto start = static_cast<std::size_t>(line.data() - text.data());
  const std::size_t at = start + first_characters(line, place.column - 1).size();
  TomlTokens all(text);
  for (auto token = all.next(); token && token->offset < start + line.size(); token = all.next()) {
    if (token->kind == TomlToken::Kind::comment || token->kind == TomlToken::Kind::line_end) continue;
    if (token->offset <= at) preceding = std::exchange(culprit, token);
    if (token->opens()) ++depth_after;
    if (token->closes() && depth_after > 0) --depth_after;
    if (token->offset < start) {
      depth = depth_after;
      follows_item = !token->opens() && !token->is(',');
    } else if (tokens.size() < most_tokens) {
      tokens.push_back(*token);
    }
  }
}

std::span<const TomlToken> SyntaxScene::value() const {
  return assigns() ? std::span(tokens).subspan(2) : std::span<const TomlToken>{};
}

Place SyntaxScene::place_of(std::size_t offset, std::size_t size) const {
  Place found = place_at(text, offset);
  found.length = character_count(text.substr(offset, size));
  return found;
}

Place SyntaxScene::place_of(std::span<const TomlToken> run) const {
  return place_of(run.front().offset, run.back().end() - run.front().offset);
}

bool is_bare_key(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
  });
}

}  // namespace engine
