#include "game/levels/font_warnings.hpp"

#include <fmt/format.h>

#include "engine/core/utf8.hpp"

namespace lander {

std::vector<Problem> find_font_warnings(const Design& design, const std::function<bool(char32_t)>& font_has) {
  std::vector<Problem> problems;
  for (const auto& [key, text] : {std::pair{"name", &design.name}, std::pair{"briefing", &design.briefing}}) {
    for (std::string_view rest = *text; !rest.empty();) {
      const std::string_view typed = engine::first_characters(rest, 1);
      const char32_t character = engine::take_character(rest).value_or(engine::replacement_character);
      if (engine::trimmed(typed).empty() || font_has(character)) continue;
      problems.push_back({engine::Severity::warning, key,
                          fmt::format("the game's font cannot show {} (U+{:04X}) in the level's `{}`",
                                      engine::backticked(typed), std::uint32_t{character}, key),
                          fmt::format("write a `{}` in Latin, Greek or Cyrillic letters", key)});
      break;
    }
  }
  return problems;
}

}  // namespace lander
