#pragma once

#include "game/replay/attempt.hpp"

// A flight as it stood at its stops.
namespace lander {

/// The first state with `stops` made. Nothing where the history does not have that moment.
std::optional<State> state_on_making(const Attempt& attempt, std::size_t stops);

/// The last stop that the attempt made, and from which it could still lift off.
std::optional<State> last_checkpoint(const Attempt& attempt);

}  // namespace lander
