#pragma once

#include "game/editor/model/shapes.hpp"

namespace lander {

/// Moves what is selected, all by the same amount, as far as it can go: nothing leaves the world's width, no
/// terrain point passes a neighbour or sinks below 0, and no pad's end passes the other. A pad that moves up
/// or down gets a `y` of its own. `shapes` are those of `design`.
void move_selection(Design& design, const Shapes& shapes, const Selection& selection, Vec2 by);

}  // namespace lander
