#pragma once

#include "game/replay/attempt.hpp"

namespace lander {

/// Plots of a whole attempt, one under another on one time axis, with a cursor at `now`. Returns the tick
/// that the mouse is dragging the cursor to.
std::optional<std::uint32_t> show_plots(const Attempt& attempt, const Moment& now);

}  // namespace lander
