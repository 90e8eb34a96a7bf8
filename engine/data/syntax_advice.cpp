#include "engine/data/syntax_advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/utf8.hpp"

namespace engine {
namespace {

bool starts_foreign_comment(std::string_view text) {
  return text.starts_with("//") || text.starts_with("/*") || text.starts_with(';');
}

bool starts_fence(std::string_view text) {
  return text.starts_with("```") || text.starts_with("~~~");
}

Advice old_mac_line_ends(const SyntaxScene& scene) {
  const auto start = static_cast<std::size_t>(scene.line.data() - scene.text.data());
  const std::size_t offset = scene.text.find_first_of("\r\n", start);
  if (offset == std::string_view::npos || scene.text[offset] == '\n') return std::nullopt;
  if (scene.text.substr(offset).starts_with("\r\n")) return std::nullopt;
  return advise(scene.place_of(offset), "a line ends in a lone carriage return (CR), as on old Macs",
                "save the file with LF or CRLF line ends");
}

Advice inside_text(const SyntaxScene& scene) {
  if (scene.complains_of("parsing comment"))
    return advise(scene.place, "this comment holds a control character", "delete it");
  if (!scene.culprit || scene.culprit->kind != TomlToken::Kind::string) return std::nullopt;
  const std::string_view quotes = scene.culprit->text.substr(0, 3);
  if (scene.complains_of("end-of-file") && (quotes == R"(""")" || quotes == "'''") &&
      scene.complains_of("string")) {
    return advise(scene.place_of(scene.culprit->offset, 3), "this text is never closed",
                  fmt::format("end it with {}", quotes));
  }
  if (!scene.complains_of("escape sequence") && !scene.complains_of("unicode scalar")) return std::nullopt;
  return advise(scene.place, "this backslash does not start an escape that TOML knows",
                R"(write a backslash as \\, or put the text in 'single quotes')");
}

Advice foreign_line(const SyntaxScene& scene) {
  const std::string_view line = trimmed(scene.line);
  const Place place = scene.place_of(scene.tokens);
  if (starts_fence(line)) {
    return advise(place, "this is a Markdown code fence, pasted with the text",
                  fmt::format("delete the lines that start with {}", line.substr(0, 3)));
  }
  if (line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>")) {
    return advise(place, "this is a merge conflict marker",
                  "keep one side of the conflict, and delete the markers");
  }
  if (line.starts_with('<'))
    return advise(place, "this looks like HTML or XML, not TOML",
                  "save the raw file, not the page that shows it");
  if (line.starts_with("---"))
    return advise(place, "this looks like YAML, not TOML",
                  "delete the line, and write each key as `key = value`");
  if (trimmed(scene.text).starts_with('{'))
    return advise(scene.place, "this looks like JSON, not TOML",
                  "write `key = value` lines under [table] headings");
  return std::nullopt;
}

Advice foreign_comment(const SyntaxScene& scene) {
  if (!scene.culprit || !starts_foreign_comment(scene.culprit->text)) return std::nullopt;
  const std::string_view mark = scene.culprit->text.substr(0, scene.culprit->text.starts_with(';') ? 1 : 2);
  return advise(scene.place_of(scene.culprit->offset, mark.size()),
                fmt::format("TOML has no {} comments", mark), "a comment starts with #");
}

Advice look_alike_character(const SyntaxScene& scene) {
  struct LookAlike {
    std::u32string_view characters;
    std::string_view name;
    std::string_view hint;
  };
  constexpr std::array<LookAlike, 7> look_alikes{{
      {U"“”„‘’‚«»", "a curly quote", "type a straight quote (\") in its place"},
      {U"\u00A0\u202F\u2007", "a no-break space", "type an ordinary space in its place"},
      {U"\u2002\u2003\u2009\u200A\u3000", "a typographic space", "type an ordinary space in its place"},
      {U"\u200B\u200C\u200D\u200E\u200F\u2028\u2029\u2060\u00AD\uFEFF", "an invisible character",
       "delete it, or type the line afresh"},
      {U"−–—‐‑", "a typographic dash", "type a plain minus (-) in its place"},
      {U"＝，［］．＃０１２３４５６７８９", "a full-width character",
       "type the plain ASCII one in its place"},
      {U"\x1A\x1B\x7F\f\v\b", "a control character", "delete it"},
  }};
  for (const TomlToken& token : scene.tokens) {
    const bool closed_string =
        token.kind == TomlToken::Kind::string && token.text.size() > 1 && token.text.back() == token.text[0];
    for (std::string_view rest = first_characters(token.text, 2000); !rest.empty() && !closed_string;) {
      const auto offset = static_cast<std::size_t>(rest.data() - scene.text.data());
      const char32_t c = take_character(rest).value_or(0);
      for (const auto& [characters, name, hint] : look_alikes) {
        if (characters.find(c) == std::u32string_view::npos) continue;
        return advise(scene.place_of(offset), fmt::format("this is {} (U+{:04X})", name, std::uint32_t{c}),
                      std::string(hint));
      }
    }
  }
  return std::nullopt;
}

/// The parser notices a missing bracket only lines later, so this points back at the one left open. In a list
/// of lists the count blames the outer bracket, but it is far more often an item that runs into the next.
Advice unclosed_bracket(const SyntaxScene& scene) {
  std::vector<std::size_t> open;
  std::optional<std::size_t> item_that_runs_on;
  TomlTokens tokens(scene.text);
  while (const auto token = tokens.next()) {
    const bool breaks_item = token->opens() || token->kind == TomlToken::Kind::line_end;
    if (open.size() == 2 && breaks_item && !item_that_runs_on && scene.text[open.back()] == '[')
      item_that_runs_on = open.back();
    if (token->opens()) open.push_back(token->offset);
    if (token->closes() && !open.empty()) open.pop_back();
    if (open.empty()) item_that_runs_on.reset();
  }
  if (open.empty() || scene.is_heading()) return std::nullopt;
  const Place place = scene.place_of(item_that_runs_on.value_or(open.front()));
  if (place.line >= scene.place.line && !scene.complains_of("end-of-file")) return std::nullopt;
  return advise(place, "this bracket is never closed",
                fmt::format("a closing bracket is missing by line {}", scene.place.line));
}

Advice given_twice(const SyntaxScene& scene) {
  if (!scene.complains_of("redefine") && !scene.complains_of("cannot insert")) return std::nullopt;
  const auto name = std::ranges::find_if_not(scene.tokens, &TomlToken::opens);
  if (name == scene.tokens.end()) return std::nullopt;
  if (scene.is_heading()) {
    return advise(scene.place_of(scene.tokens),
                  fmt::format("the table {} is given twice", backticked(name->text)),
                  "merge the two; a table that may repeat is headed [[name]] every time");
  }
  return advise(scene.place_of(*name), fmt::format("{} is given twice", backticked(name->text)),
                "keep one, or add the heading that is missing between them");
}

Advice malformed_heading(const SyntaxScene& scene) {
  if (!scene.is_heading()) return std::nullopt;
  return advise(scene.place, "this is not a valid table heading",
                "write [name], or [[name]] for one of several, alone on its line");
}

Advice malformed_key(const SyntaxScene& scene) {
  if (scene.depth > 0) return std::nullopt;
  const TomlToken& first = scene.tokens.front();
  const auto equals = std::ranges::find_if(scene.tokens, [](const TomlToken& t) { return t.is('='); });
  const std::span<const TomlToken> key(scene.tokens.begin(), equals);
  if (first.closes()) return advise(scene.place_of(first), "this bracket closes nothing", "delete it");
  if (key.empty())
    return advise(scene.place_of(first), "there is no key before this =", "write `key = value`");
  if (scene.complains_of("saw ':'") && scene.complains_of("expected '='"))
    return advise(scene.place, "TOML joins a key and its value with =, not a colon", "write `key = value`");
  if (equals == scene.tokens.end()) {
    return advise(scene.place_of(key),
                  "this line has no =", "write `key = value` or a [heading], or start a comment with #");
  }
  if (scene.culprit && scene.culprit->offset < equals->offset) {
    return advise(scene.place_of(key), "this is not a valid key",
                  "a key is one word, of the letters a to z, digits and _");
  }
  if (equals + 1 == scene.tokens.end())
    return advise(scene.place_of(key), "this key has no value", "start one after the =, on the same line");
  return std::nullopt;
}

}  // namespace

bool is_foreign_remark(std::string_view line) {
  return starts_fence(trimmed(line)) || starts_foreign_comment(trimmed(line));
}

Diagnostic explain_syntax_error(const SyntaxScene& scene) {
  for (const auto adviser : {old_mac_line_ends, inside_text}) {
    if (const Advice advice = adviser(scene)) return *advice;
  }
  if (!scene.tokens.empty()) {
    for (const auto adviser : {foreign_line, foreign_comment, look_alike_character, given_twice,
                               unclosed_bracket, malformed_heading, malformed_key, explain_value}) {
      if (const Advice advice = adviser(scene)) return *advice;
    }
  }
  return unclosed_bracket(scene).value_or(
      advise(scene.place, "this is not valid TOML: " + scene.complaint,
             "each line is `key = value`, a [table] heading or a # comment"));
}

}  // namespace engine
