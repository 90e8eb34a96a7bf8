#pragma once

#include "game/levels/level.hpp"

namespace lander {

using FontHas = std::function<bool(char32_t)>;

/// Warns of a name, or any other text, that the game cannot draw. The caller brings the font, so that a
/// program which only flies levels needs none.
std::vector<Problem> find_font_warnings(const Design& design, const FontHas& font_has);

}  // namespace lander
