#pragma once

#include <string>

#include "game/pilots/planner.hpp"

namespace lander {

/// The mover that a flight crashed into, where events have a part in what it does.
const Mover* eventful_mover_hit(const Rules& rules, const State& crash);

/// What stood in the way of a flight that ended so, such as `the event "key" cannot be reached`. It is empty
/// where events and errands had no part in that.
engine::Steps<std::string> find_obstacle(const Rules& rules, const LevelPlan& plan, State end);

}  // namespace lander
