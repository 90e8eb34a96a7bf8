#pragma once

#include "game/view/key_hints.hpp"

namespace lander {

/// A card with every key of the editor, over whatever is drawn.
void draw_editor_keys(const Canvas& canvas, const KeyNames& keys);

}  // namespace lander
