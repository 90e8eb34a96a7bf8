#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/utf8.hpp"
#include "engine/data/syntax_advice.hpp"

namespace engine {
namespace {

using TokenKind = TomlToken::Kind;

constexpr std::string_view decimal_digits = "0123456789";

bool is_all_digits(std::string_view word) {
  return !word.empty() && word.find_first_not_of(decimal_digits) == std::string_view::npos;
}

/// Made only of what numbers are, though perhaps not in their order.
bool is_numeric(std::string_view word) {
  return word.find_first_not_of("+-0123456789._") == std::string_view::npos &&
         word.find_first_of(decimal_digits) != std::string_view::npos;
}

bool is_plain_number(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  const std::string_view whole = word.substr(0, word.find('.'));
  return is_all_digits(whole) && (whole.size() == 1 || whole[0] != '0') &&
         (whole.size() == word.size() || is_all_digits(word.substr(whole.size() + 1)));
}

Advice comma_in_number(const SyntaxScene& scene) {
  const auto value = scene.value();
  if (value.size() < 3 || !is_numeric(value[0].text) || !value[1].is(',') || !is_numeric(value[2].text))
    return std::nullopt;
  if (value.size() > 3 || value[2].offset != value[1].end() || !is_all_digits(value[2].text)) {
    return advise(scene.place_of(value), "a comma cannot stand in a number",
                  "write 1000.5 for one number, or [x, y] in brackets for two");
  }
  return advise(scene.place_of(value), "a number cannot have a decimal comma or a thousands comma",
                fmt::format("write {0}.{1} with a decimal point, or {0}{1}",
                            first_characters(value[0].text, 20), first_characters(value[2].text, 20)));
}

Advice unclosed_text(const SyntaxScene& scene) {
  if (!scene.complains_of("string")) return std::nullopt;
  if (scene.place.column <= character_count(scene.line) && !scene.complains_of("end-of-file"))
    return advise(scene.place, "this text holds a control character", "delete it");
  return advise(scene.place_of(*scene.culprit), "this text is not closed",
                R"(end it with a quote on the same line, or put """ round several lines)");
}

/// A whole value stands before the culprit, outside any list.
Advice more_after_value(const SyntaxScene& scene) {
  if (!scene.complains_of("expected a comment or whitespace")) return std::nullopt;
  const TomlToken& extra = *scene.culprit;
  const auto value = scene.value();
  if (extra.closes()) return advise(scene.place_of(extra), "this bracket closes nothing", "delete it");
  if (std::ranges::any_of(value, [](const TomlToken& t) { return t.is('='); }) && !value[0].opens())
    return advise(scene.place, "a second key starts here", "give each key a line of its own");
  if (extra.is(',') && extra.offset == scene.tokens.back().offset)
    return advise(scene.place, "a comma follows the value", "delete the comma");
  if (scene.preceding->closes()) {
    return advise(scene.place, "the list has already been closed",
                  "a list of lists needs brackets of its own, as in [[1, 2], [3, 4]]");
  }
  if (scene.preceding->kind == TokenKind::string) {
    return advise(scene.place_of(scene.preceding->end() - 1), "this quote ends the text early",
                  R"(put the other kind of quote round the text, or write \" within "...")");
  }
  return advise(scene.place, "something follows the value",
                "write the value alone, with no unit, spaces or arithmetic; a comment starts with #");
}

Diagnostic explain_word(const SyntaxScene& scene, const TomlToken& token) {
  const Place place = scene.place_of(token);
  const std::string word = lower_case(first_characters(token.text, 200));
  constexpr std::array<std::string_view, 6> truths{"true", "false", "yes", "no", "on", "off"};
  if (word.starts_with('(')) return advise(place, "a list takes square brackets", "write [x, y]");
  if (word.ends_with(';') && scene.depth_after == 0 && token.offset == scene.tokens.back().offset)
    return advise(scene.place_of(token.end() - 1), "a TOML line does not end in a semicolon", "delete it");
  if (std::ranges::find(truths, word) != truths.end())
    return advise(place, "this is not a TOML boolean", "write true or false alone, in lower case");
  if (word.find_first_of("+-.0123456789") != 0) {
    return advise(place, fmt::format("{} is neither a number nor text in quotes", backticked(token.text)),
                  "write a number, or put straight quotes (\") round the text");
  }
  if (scene.complains_of("representable") || scene.complains_of("could not be interpreted") ||
      scene.complains_of("exceeds")) {
    return advise(place, "this number is too large or too long to read", "write a smaller one");
  }
  if (is_numeric(word)) {
    return advise(place, "TOML does not accept this number",
                  "put a digit on each side of the point, as in 0.5, and no zeros in front");
  }
  return advise(place, "this is not a plain number",
                "write the number alone, with no unit or arithmetic; commas separate the items of a list");
}

/// The parser may stop within a bad word, or just past it.
Advice misspelt_word(const SyntaxScene& scene) {
  if (scene.culprit->kind == TokenKind::word && !scene.complains_of("expected comma"))
    return explain_word(scene, *scene.culprit);
  const TomlToken& word = *scene.preceding;
  if (word.kind != TokenKind::word || is_plain_number(word.text) || scene.culprit->is('='))
    return std::nullopt;
  return explain_word(scene, word);
}

Advice misplaced_mark(const SyntaxScene& scene) {
  if (scene.complains_of("inline table")) {
    return advise(scene.place, "this is not a valid table in braces",
                  "write {key = value, key = value} on one line, with no comma at the end");
  }
  if (scene.complains_of("expected comma")) {
    return advise(scene.place_of(scene.preceding->end()), "a comma is missing here",
                  "put one between the items of a list, as in [[1, 2], [3, 4]]");
  }
  if (scene.culprit->kind == TokenKind::string && scene.preceding->kind == TokenKind::word)
    return advise(scene.place, "a quote cannot stand in a number", "delete it");
  if (scene.culprit->kind != TokenKind::mark) return std::nullopt;
  return advise(scene.place_of(*scene.culprit),
                fmt::format("a value should stand here, not {}", backticked(scene.culprit->text)),
                "delete it, or write the value that is missing");
}

}  // namespace

Advice explain_value(const SyntaxScene& scene) {
  if (!scene.culprit || !scene.preceding) return std::nullopt;
  for (const auto adviser :
       {comma_in_number, unclosed_text, more_after_value, misspelt_word, misplaced_mark}) {
    if (Advice advice = adviser(scene)) return advice;
  }
  return std::nullopt;
}

}  // namespace engine
