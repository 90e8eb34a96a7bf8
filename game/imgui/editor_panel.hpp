#pragma once

#include "game/editor/ui/editor_ui.hpp"

namespace lander {

/// Every key of the level that is not dragged in the world, with the level's problems and the medal offer.
void show_editor_panel(EditorUi& ui);

}  // namespace lander
