#pragma once

#include <functional>

#include "game/editor/model/shapes.hpp"

// What the mouse is on.
namespace lander {

/// The nearest handle within the pointer's radius, or else the object that is there. A pad comes before the
/// points that lie under it.
std::optional<Handle> pick(const Shapes& shapes, const Pointer& pointer);

/// The nearest terrain point or corner, even where a pad lies over it.
std::optional<Handle> pick_point(const Shapes& shapes, const Pointer& pointer);

/// The smallest object of those `wanted`, whether where its travel begins or where it is shown.
std::optional<Handle> pick_object(const Shapes& shapes, const Pointer& pointer,
                                  const std::function<bool(const Geometry&)>& wanted);

/// The same, or else a box that the pointer is anywhere in.
std::optional<Handle> pick_for_link(const Shapes& shapes, const Pointer& pointer,
                                    const std::function<bool(const Geometry&)>& wanted);

/// The corner that begins the nearest edge of an outline.
std::optional<Handle> pick_edge(const Shapes& shapes, const Pointer& pointer);

/// About the room that a figure's words take, where the pointer has that radius. Both keep their size on
/// screen.
engine::Box box_of_words(const Figure& figure, double radius);

/// What is in a box. An object that is all inside is taken whole, and otherwise by its ends or corners.
Selection pick_within(const Shapes& shapes, const engine::Box& box);

}  // namespace lander
