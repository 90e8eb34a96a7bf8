#pragma once

#include "game/editor/model/grid.hpp"
#include "game/editor/model/shapes.hpp"

// What the mouse is on.
namespace lander {

/// The nearest handle within the pointer's radius; or else the thing that is there. A pad comes before the
/// points that lie under it.
std::optional<Handle> pick(const Shapes& shapes, const Pointer& pointer);

/// The nearest terrain point or corner, even where a pad lies over it.
std::optional<Handle> pick_point(const Shapes& shapes, const Pointer& pointer);

/// A pad or a rock, whether where its travel begins or where it is shown.
std::optional<Handle> pick_pad(const Shapes& shapes, const Pointer& pointer);
std::optional<Handle> pick_rock(const Shapes& shapes, const Pointer& pointer);

/// The corner that begins the nearest edge of a rock.
std::optional<Handle> pick_rock_edge(const Shapes& shapes, const Pointer& pointer);

/// About the room that its words take, where the pointer has that radius: both keep their size on screen.
engine::Box box_of_sign(const Sign& sign, double radius);

/// What is in a box. A pad or rock that is all inside is taken whole, and otherwise by its ends or corners.
Selection pick_within(const Shapes& shapes, const engine::Box& box);

}  // namespace lander
