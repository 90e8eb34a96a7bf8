#pragma once

#include "game/search/plan.hpp"

namespace lander {

/// Solves for a burn, a coast and a burn to the problem's goal, which is the shape of a flight on the
/// least fuel.
///
/// The plan keeps above the terrain, but knows nothing of rocks or fields, and may need more fuel than there
/// is.
engine::Steps<Plan> solve_two_burns(const LegProblem& problem, Budget& budget);

}  // namespace lander
