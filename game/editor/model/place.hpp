#pragma once

#include "game/editor/model/grid.hpp"
#include "game/editor/model/shapes.hpp"
#include "game/editor/model/tool.hpp"

namespace lander {

/// Whether the tool makes its thing with one click or one straight drag.
bool places_a_thing(Tool tool);

/// Adds that thing. Nothing where there is no room for it. `shapes` are those of `design`.
std::optional<Handle> place_thing(Design& design, const Shapes& shapes, Tool tool, const Drag& drag);

}  // namespace lander
