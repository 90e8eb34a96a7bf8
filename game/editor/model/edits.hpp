#pragma once

#include "engine/core/result.hpp"
#include "game/editor/model/tool.hpp"
#include "game/levels/level_keys.hpp"

// Changes to a design. Each leaves every key within its own range, though the level may not be valid.
namespace lander {

Vec2 within_width(const Design& design, Vec2 point);

/// The same, and no lower than 0.
Vec2 as_ground(const Design& design, Vec2 point);

/// How many more of a table that repeats the level may have.
std::size_t room_for(const Design& design, std::string_view table);

/// Generated terrain becomes points, to two decimal places, and its pad is written out.
void turn_into_points(Design& design);

/// Drawn terrain gives way to the default generator.
void turn_into_generated(Design& design);

/// Another seed and, where the ground was drawn by hand, generated ground in its place. The pads and
/// rocks that were made for the old ground go with it, and so do the stops at those pads.
Design with_new_terrain(Design design);

/// Adds a terrain point in its order by x. Generated terrain becomes points first.
Handle add_point(Design& design, Vec2 at);

/// Adds a corner on the edge that begins at `edge`.
Handle add_corner(Design& design, Handle edge, Vec2 at);

/// Adds an object with those corners to `table`. Nothing where the level has all that it may, or too few
/// corners differ.
std::optional<Handle> add_outline(Design& design, std::string_view table, std::vector<Vec2> corners);

/// Adds what a click or a drag of the tool gives. Nothing where there is no room for it.
std::optional<Handle> place_object(Design& design, const Shapes& shapes, const Tool& tool, const Drag& drag);

/// Replaces the ground under a stroke, drawn in either direction. Where it doubles back, the later part wins.
void sketch_ground(Design& design, std::span<const Vec2> stroke, double tolerance, double step);

/// Puts a line that runs left to right in place of the terrain points whose x is `from` one `to` another.
void lay_ground(Design& design, std::span<const Vec2> line, double from, double to);

/// A stroke that is not empty, as a line from left to right. Where it doubles back, the later part wins.
std::vector<Vec2> one_way(std::span<const Vec2> stroke);

/// Terrain keeps two points, a rock left with fewer than three corners goes, and a pad takes its stops with
/// it. A travel, a push and the start's handles go back to their defaults. Links to what goes are taken out.
void remove_selection(Design& design, const Selection& selection);

/// Removes whole objects, and leaves the names that others have for them.
void erase_objects(Design& design, Selection going);

/// Sets a key, with numbers brought into its range. `monostate` leaves out a key that has no fixed default.
/// What goes by a pad's or an event's name follows it. A pad has a `y` while it floats, and no travel once it
/// does not.
engine::Result<> set_key(Design& design, const LevelKey& key, engine::Value value, std::size_t item = 0);

/// Those of the points that keep the line within `tolerance` of them all, on the nearest multiples of `step`.
std::vector<Vec2> simplified(std::span<const Vec2> line, double tolerance, double step);

// In these, `shapes` are those of `design`.

/// Moves what is selected, all by the same amount, as far as it can go: nothing leaves the world's width, no
/// terrain point passes a neighbour or sinks below 0, and no pad's end passes the other. A pad that moves up
/// or down gets a `y` of its own.
void move_selection(Design& design, const Shapes& shapes, const Selection& selection, Vec2 by);

/// A handle that sets a key changes that alone, a stop or a load's arrow goes to the pad nearest the pointer,
/// and any other takes the selection with it.
void drag_handle(Design& design, const Shapes& shapes, const Selection& selection, Handle handle,
                 const Drag& drag);

/// Adds a point to the path of a rock or a pad: on the leg that the pointer is on, or else at the end. A
/// `travel` becomes the first point. Nothing where the path has all that it may.
std::optional<Handle> add_waypoint(Design& design, const Shapes& shapes, Handle object,
                                   const Pointer& pointer);

/// Moves the selection by exactly that much, as far as it can go.
void nudge_selection(Design& design, const Shapes& shapes, const Selection& selection, Vec2 by);

}  // namespace lander
