#pragma once

#include "game/workshop/workshop.hpp"

namespace lander {

/// Every key of the level that is not dragged in the world, with the level's problems and the medal offer.
void show_editor_panel(Workshop& workshop);

}  // namespace lander
