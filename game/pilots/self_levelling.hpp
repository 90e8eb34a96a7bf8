#pragma once

#include "game/pilots/steering.hpp"

namespace lander {

/// The self-levelling assist: where the player asks for no turn, the lander turns back to upright.
inline Command self_level(const Rules& rules, const State& state, Command command) {
  const bool level = state.angle == 0 && state.spin == 0;
  if (command.turn == 0 && !level)
    command.turn = Command::nearest(turn_towards(rules.craft, state, 0), 0).turn;
  return command;
}

}  // namespace lander
