#pragma once

#include "game/editor/model/editor.hpp"

// The widgets that set a level's keys in the editor.
namespace lander {

/// Those of one table, or of one item of it, that are not dragged in the world.
void show_editor_keys(Editor& editor, std::string_view table, std::size_t item = 0);

/// A stop's keys, and the buttons that move it in the order or remove it.
void show_stop(Editor& editor, std::size_t stop);

}  // namespace lander
