#include "engine/data/syntax_recovery.hpp"

#include <algorithm>

#include "engine/core/utf8.hpp"
#include "engine/data/syntax_advice.hpp"

namespace engine {
namespace {

std::size_t count_marks(const SyntaxScene& scene, char mark) {
  return static_cast<std::size_t>(
      std::ranges::count_if(scene.tokens, [mark](const TomlToken& token) { return token.is(mark); }));
}

bool meets_long_text(const SyntaxScene& scene) {
  const auto spans_lines = [](const TomlToken& token) {
    return token.text.find('\n') != std::string_view::npos;
  };
  return std::ranges::any_of(scene.tokens, spans_lines) || (scene.culprit && spans_lines(*scene.culprit));
}

/// Whether the rest of the file closes just the brackets that are open after the line. If not, the line's own
/// are wrong, and nothing says where its list ends.
bool brackets_agree(const SyntaxScene& scene) {
  const auto end_of_line =
      static_cast<std::size_t>(scene.line.data() - scene.text.data()) + scene.line.size();
  std::size_t opened = 0;
  std::size_t closed_from_before = 0;
  TomlTokens rest(scene.text.substr(end_of_line));
  while (const auto token = rest.next()) {
    if (token->opens()) ++opened;
    if (token->closes() && opened == 0) ++closed_from_before;
    if (token->closes() && opened > 0) --opened;
  }
  return closed_from_before == scene.depth_after;
}

std::optional<StandIn> stand_in_for_items(const SyntaxScene& scene) {
  if (scene.depth_after > scene.depth || count_marks(scene, '=') > 0) return std::nullopt;
  const std::size_t closed = scene.depth - scene.depth_after;
  const std::string items = (scene.follows_item ? ",0" : "0") + std::string(closed, ']');
  return StandIn{scene.depth_after > 0 ? items + ',' : items, true};
}

std::optional<StandIn> stand_in_for_assignment(const SyntaxScene& scene) {
  const TomlToken& first = scene.tokens.front();
  const bool colon = first.text.ends_with(':') && scene.tokens.size() > 1;
  const std::string_view key = first.text.substr(0, first.text.size() - (colon ? 1 : 0));
  const bool has_key = (colon || scene.assigns()) && is_bare_key(key) && !scene.complains_of("redefine");
  if (scene.depth_after > (has_key && count_marks(scene, '{') == 0 ? 1 : 0)) return std::nullopt;
  if (!has_key)
    return count_marks(scene, '[') == 0 || scene.assigns() ? std::optional(StandIn{}) : std::nullopt;

  // A list that starts on the line after its key would look like a heading.
  const std::string_view below = trimmed(scene.text.substr(scene.tokens.back().end()));
  if (scene.assigns() && scene.value().empty() && below.starts_with('[')) return std::nullopt;
  const std::string indent(scene.place_of(first).column - 1, ' ');
  return StandIn{indent + std::string(key) + (scene.depth_after > 0 ? " = [" : " = 0"),
                 !colon && count_marks(scene, '=') == 1};
}

}  // namespace

std::optional<StandIn> stand_in_for(const SyntaxScene& scene) {
  if (is_foreign_remark(scene.line)) return StandIn{"", true};
  if (scene.tokens.empty() || meets_long_text(scene) || scene.line.find('\r') != std::string_view::npos)
    return std::nullopt;
  const char first = scene.tokens.front().text.front();
  if (scene.is_heading())
    return count_marks(scene, ',') == 0 ? std::optional(StandIn{"[[_]]"}) : std::nullopt;
  if (!brackets_agree(scene)) return std::nullopt;
  if (scene.depth > 0) return stand_in_for_items(scene);
  const bool other_language = first == '<' || first == '{' || first == '-';
  return other_language ? std::nullopt : stand_in_for_assignment(scene);
}

bool is_prose(const SyntaxScene& scene) {
  return scene.depth == 0 && !scene.is_heading() && count_marks(scene, '=') == 0 &&
         !is_foreign_remark(scene.line) && !scene.complains_of("saw ':'");
}

}  // namespace engine
