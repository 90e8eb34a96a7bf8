#pragma once

#include <limits>

#include "game/scene/snapshot.hpp"

namespace lander {

/// Only the planner can find this one.
inline constexpr DeadEnd shut_way{"NO WAY TO LAND", "The only way on has shut for good.",
                                  std::numeric_limits<double>::infinity()};

/// When in doubt, it finds none. It may simulate two minutes of coasting, and allocates nothing.
std::optional<DeadEnd> find_dead_end(const Rules& rules, const State& state);

}  // namespace lander
