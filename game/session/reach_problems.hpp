#pragma once

#include "game/levels/level.hpp"
#include "game/search/reach.hpp"

namespace lander {

/// A warning for each pad and pickup that no flight was found to.
std::vector<Problem> problems_of(const Rules& rules, const Reach& reach);

}  // namespace lander
