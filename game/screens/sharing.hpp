#pragma once

#include "game/screens/game_context.hpp"

namespace lander {

/// Saves an attempt that has ended under a readable name, and hands its result to the clipboard.
void share_flight(GameContext& context, const Attempt& attempt);

/// Hands the run's score and seed to the clipboard.
void share_arcade(GameContext& context, const ArcadeRun& run);

}  // namespace lander
