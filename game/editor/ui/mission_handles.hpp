#pragma once

#include "game/editor/model/editor.hpp"
#include "game/view/canvas.hpp"

namespace lander {

/// Amber where it is selected, white under the mouse, and otherwise `usual`.
Colour colour_of(const Editor& editor, Handle handle, Colour usual);

/// A line that ends in an open head at `tip`. A `faint` one stands for nothing yet.
void draw_arrow_handle(const Canvas& canvas, Vec2 from, Vec2 tip, Colour colour, bool faint);

/// The outlines of pickups, fields and signs, the arrows of travels and pushes, and the numbers of stops.
void draw_mission_handles(const Canvas& canvas, const Camera& camera, const Editor& editor,
                          double pointer_radius);

}  // namespace lander
