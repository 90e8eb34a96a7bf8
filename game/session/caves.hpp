#pragma once

#include <vector>

#include "engine/core/polygon.hpp"
#include "game/sim/rules.hpp"

namespace lander {

/// The rock that shows behind a level's caves, and is not solid. A cave is what lies under a large rock that
/// is joined to the ground or to the world's sides; one that floats has sky beneath it.
std::vector<engine::Trapezoid> back_walls_of(const Rules& rules);

}  // namespace lander
