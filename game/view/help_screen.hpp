#pragma once

#include "game/view/key_hints.hpp"

namespace lander {

/// Every control, as it is bound now.
void draw_help(const Canvas& canvas, const KeyNames& keys);

}  // namespace lander
