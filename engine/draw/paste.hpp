#pragma once

#include "engine/draw/draw_list.hpp"

namespace engine {

/// Copies `picture` onto `list` with its top left at that of `box`, cut off at the box's sides. Its lines
/// become triangles, so all of it costs one draw call at most. Its text is left out.
void paste(DrawList& list, const DrawList& picture, const Box& box, double opacity);

}  // namespace engine
