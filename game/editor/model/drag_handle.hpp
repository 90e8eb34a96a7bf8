#pragma once

#include "game/editor/model/grid.hpp"
#include "game/editor/model/shapes.hpp"

// In both, `shapes` are those of `design`.
namespace lander {

/// A handle that sets a key changes that alone, a stop goes to the pad nearest the pointer, and any other
/// takes the selection with it.
void drag_handle(Design& design, const Shapes& shapes, const Selection& selection, Handle handle,
                 const Drag& drag);

/// Moves the selection by exactly that much, as far as it can go.
void nudge_selection(Design& design, const Shapes& shapes, const Selection& selection, Vec2 by);

}  // namespace lander
