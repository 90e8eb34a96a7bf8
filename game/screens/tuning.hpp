#pragma once

#include "game/screens/game_context.hpp"

namespace lander {

/// Writes the tuned design into the level's file, as the editor would.
void save_tuning(GameContext& context);

}  // namespace lander
