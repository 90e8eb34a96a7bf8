#pragma once

#include "game/levels/level.hpp"

namespace lander {

/// Warns of a `name` or `briefing` that the game cannot draw. The caller brings the font, so that a program
/// which only flies levels needs none.
std::vector<Problem> find_font_warnings(const Design& design, const std::function<bool(char32_t)>& font_has);

}  // namespace lander
