#pragma once

#include "game/screens/game.hpp"

namespace lander {

/// What the page round the game needs to know in each frame.
struct PageStatus {
  std::string screen;   ///< `flight`, `menu`, `editor` or `other`.
  std::string summary;  ///< For a screen reader. It changes seldom.
  bool ended = false;   ///< There is a flight to share.
  bool arcade = false;
  bool retro = false;  ///< The lander has a retro-thruster.
  bool own = false;    ///< The level is among the player's own.
  bool unsaved = false;
  bool muted = false;
  bool inspecting = false;
  unsigned revision = 0;  ///< Grows when a level opens, and when its file changes.
};

PageStatus status_of(Game& game, unsigned revision);

}  // namespace lander
