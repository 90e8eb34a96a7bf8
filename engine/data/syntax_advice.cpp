#include "engine/data/syntax_advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "engine/core/utf8.hpp"
#include "engine/data/toml_tokens.hpp"

namespace engine {
namespace {

/// The line at which the parser gave up.
struct Scene {
  std::string_view text;
  std::string_view line;
  std::vector<TomlToken> tokens;  ///< Of that line, without its comment.
  Place place;
  std::string complaint;

  bool complains_of(std::string_view words) const { return complaint.find(words) != std::string::npos; }

  /// What follows `key =`.
  std::span<const TomlToken> value() const {
    return tokens.size() >= 2 && tokens[1].is('=') ? std::span(tokens).subspan(2)
                                                   : std::span<const TomlToken>{};
  }

  Place place_of(std::size_t offset, std::size_t size) const {
    return {place.line, character_count(line.substr(0, offset)) + 1,
            character_count(line.substr(offset, size))};
  }
  Place place_of(std::span<const TomlToken> run) const {
    return place_of(run.front().offset, run.back().end() - run.front().offset);
  }
};

using Advice = std::optional<Diagnostic>;

Diagnostic advise(Place place, std::string message, std::string hint) {
  return {Severity::error, Fault::syntax, place, std::move(message), std::move(hint)};
}

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
bool is_numeric(std::string_view word) {
  return word.find_first_not_of("+-0123456789._") == std::string_view::npos &&
         std::ranges::any_of(word, is_digit);
}

Advice old_mac_line_ends(const Scene& scene) {
  const std::size_t offset = scene.line.find('\r');
  if (offset == std::string_view::npos) return std::nullopt;
  return advise(scene.place_of(offset, 1), "a line ends in a lone carriage return (CR), as on old Macs",
                "save the file with LF or CRLF line ends");
}

Advice foreign_line(const Scene& scene) {
  struct Opening {
    std::string_view start;
    std::string_view message;
    std::string_view hint;
  };
  constexpr std::string_view keep_one_side = "keep one side of the conflict, and delete the markers";
  constexpr std::string_view use_hash = "a comment starts with #";
  constexpr std::array<Opening, 10> openings{{
      {"```", "this is a Markdown code fence, pasted with the text", "delete the lines that start with ```"},
      {"~~~", "this is a Markdown code fence, pasted with the text", "delete the lines that start with ~~~"},
      {"<<<<<<<", "this is a merge conflict marker", keep_one_side},
      {"=======", "this is a merge conflict marker", keep_one_side},
      {">>>>>>>", "this is a merge conflict marker", keep_one_side},
      {"<", "this looks like HTML or XML, not TOML", "save the raw file, not the page that shows it"},
      {"//", "TOML has no // comments", use_hash},
      {"/*", "TOML has no /* comments", use_hash},
      {";", "TOML has no ; comments", use_hash},
      {"---", "this looks like YAML, not TOML", "delete the line, and write each key as `key = value`"},
  }};
  const std::string_view line = trimmed(scene.line);
  for (const auto& [start, message, hint] : openings) {
    if (line.starts_with(start))
      return advise(scene.place_of(scene.tokens), std::string(message), std::string(hint));
  }
  if (trimmed(scene.text).starts_with('{')) {
    return advise(scene.place, "this looks like JSON, not TOML",
                  "write `key = value` lines under [table] headings");
  }
  return std::nullopt;
}

Advice look_alike_character(const Scene& scene) {
  struct LookAlike {
    std::u32string_view characters;
    std::string_view name;
    std::string_view hint;
  };
  constexpr std::array<LookAlike, 7> look_alikes{{
      {U"“”„‘’‚«»", "a curly quote", "type a straight quote (\") in its place"},
      {U"\u00A0\u202F\u2007", "a no-break space", "type an ordinary space in its place"},
      {U"\u2002\u2003\u2009\u200A\u3000", "a typographic space", "type an ordinary space in its place"},
      {U"\u200B\u200C\u200D\u2060\u00AD\uFEFF", "an invisible character",
       "delete it, or type the line afresh"},
      {U"−–—‐‑", "a typographic dash", "type a plain minus (-) in its place"},
      {U"＝，［］．", "a full-width character", "type the plain ASCII one in its place"},
      {U"\x1A\x1B\f\v\b", "a control character", "delete it"},
  }};
  for (const TomlToken& token : scene.tokens) {
    const bool closed_string =
        token.kind == TomlToken::Kind::string && token.text.size() > 1 && token.text.back() == token.text[0];
    for (std::string_view rest = token.text; !rest.empty() && !closed_string;) {
      const std::size_t offset = token.end() - rest.size();
      const char32_t c = take_character(rest).value_or(0);
      for (const auto& [characters, name, hint] : look_alikes) {
        if (characters.find(c) == std::u32string_view::npos) continue;
        return advise(scene.place_of(offset, 1), fmt::format("this is {} (U+{:04X})", name, std::uint32_t{c}),
                      std::string(hint));
      }
    }
  }
  return std::nullopt;
}

Advice misspelt_number(const Scene& scene) {
  const auto value = scene.value();
  if (value.empty() || value[0].kind != TomlToken::Kind::word) return std::nullopt;
  const std::string_view word = value[0].text;
  const Place place = scene.place_of(value);
  if (value.size() >= 3 && is_numeric(word) && value[1].is(',') && is_numeric(value[2].text)) {
    if (value.size() > 3 || value[2].offset != value[1].end() ||
        value[2].text.find('.') != std::string_view::npos) {
      return advise(place, "a comma cannot stand in a number",
                    "write 1000.5 for a number, or [x, y] for two");
    }
    return advise(place, "a number cannot have a decimal comma or a thousands comma",
                  fmt::format("write {0}.{1} with a decimal point, or {0}{1}", word, value[2].text));
  }
  if (word.find_first_of("+-.0123456789") != 0 || scene.complains_of("redefine")) return std::nullopt;
  if (value.size() == 2 && value[1].is(','))
    return advise(place, "a comma follows the value", "delete the comma");
  if (value.size() > 1 || !is_numeric(word)) {
    return advise(place, "this is not a plain number",
                  "write the number alone, with no unit, spaces or arithmetic");
  }
  return advise(place, "TOML does not accept this number",
                "put a digit on each side of the point, as in 0.5, and no zeros in front");
}

Advice unquoted_text(const Scene& scene) {
  const auto value = scene.value();
  if (value.empty() || value[0].kind != TomlToken::Kind::word || scene.complains_of("redefine"))
    return std::nullopt;
  const std::string word = lower_case(value[0].text);
  constexpr std::array<std::string_view, 6> truths{"true", "false", "yes", "no", "on", "off"};
  if (std::ranges::find(truths, word) != truths.end()) {
    return advise(scene.place_of(value), "this is not a TOML boolean",
                  "write true or false alone, in lower case");
  }
  if (word.starts_with('('))
    return advise(scene.place_of(value), "a list takes square brackets", "write [x, y]");
  return advise(scene.place_of(value), "text needs quotes", "put straight quotes (\") round it");
}

Advice malformed_line(const Scene& scene) {
  if (scene.complains_of("redefine")) {
    return advise(scene.place_of(scene.tokens), fmt::format("this is given twice ({})", scene.complaint),
                  "keep one, or merge the two; a table that repeats is written [[name]] every time");
  }
  if (scene.complains_of("table header") ||
      (scene.tokens.front().is('[') && scene.complains_of("parsing key"))) {
    return advise(scene.place, "this is not a valid table heading",
                  "write [name], or [[name]] for one of several, alone on its line");
  }
  if (scene.tokens.size() == 2 && scene.tokens[1].is('=')) {
    return advise(scene.place_of(scene.tokens), "this key has no value",
                  "write one after the =, on the same line");
  }
  if (scene.complains_of("expected '='"))
    return advise(scene.place, "an = is missing here", "write `key = value`, with no spaces in the key");
  if (scene.complains_of("escape"))
    return advise(scene.place, scene.complaint, R"(write a backslash as \\, or use 'single quotes')");
  if (scene.complains_of("parsing string")) {
    return advise(scene.place, "this text is not closed, or holds a control character",
                  R"(end it with a quote on the same line, or use """ for several lines)");
  }
  return std::nullopt;
}

/// The parser notices a missing bracket only lines later, so this points back at the one left open.
Advice unclosed_bracket(const Scene& scene) {
  std::vector<std::size_t> open;
  TomlTokens tokens(scene.text);
  while (const auto token = tokens.next()) {
    if (token->opens()) open.push_back(token->offset);
    if (token->closes() && !open.empty()) open.pop_back();
  }
  if (open.empty()) return std::nullopt;
  const Place place = place_at(scene.text, open.back());
  if (place.line >= scene.place.line && !scene.complains_of("end-of-file")) return std::nullopt;
  return advise(place, "this bracket is never closed",
                fmt::format("a closing bracket is missing by line {}", scene.place.line));
}

std::string plain_complaint(std::string_view complaint) {
  constexpr std::string_view preamble = "Error while ";
  if (complaint.starts_with(preamble)) complaint.remove_prefix(preamble.size());
  return printable(first_characters(complaint, 160));
}

}  // namespace

Diagnostic explain_syntax_error(std::string_view text, Place place, std::string_view complaint) {
  constexpr std::size_t most_tokens = 1000;
  Scene scene{text, line_of(text, place.line), {}, place, plain_complaint(complaint)};
  TomlTokens tokens(scene.line);
  for (auto token = tokens.next(); token && scene.tokens.size() < most_tokens; token = tokens.next()) {
    if (token->kind != TomlToken::Kind::comment) scene.tokens.push_back(*token);
  }
  if (const Advice advice = old_mac_line_ends(scene)) return *advice;
  if (!scene.tokens.empty()) {
    for (const auto adviser : {foreign_line, look_alike_character, unclosed_bracket, misspelt_number,
                               unquoted_text, malformed_line}) {
      if (const Advice advice = adviser(scene)) return *advice;
    }
  }
  if (const Advice advice = unclosed_bracket(scene)) return *advice;
  return advise(place, "this is not valid TOML: " + scene.complaint,
                scene.complains_of("array") ? "a list is written [1, 2], with a comma between its items"
                                            : "each line is `key = value`, a [table] heading or a # comment");
}

}  // namespace engine
