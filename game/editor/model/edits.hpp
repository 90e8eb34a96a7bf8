#pragma once

#include "engine/core/result.hpp"
#include "game/editor/model/shapes.hpp"
#include "game/levels/level_keys.hpp"

// Changes to a design. Each leaves every key within its own range, though the level may not be valid.
namespace lander {

/// Generated terrain becomes points, to two decimal places, and its pad is written out.
void turn_into_points(Design& design);

/// Drawn terrain gives way to the default generator.
void turn_into_generated(Design& design);

/// Another seed and, where the ground was drawn by hand, generated ground in its place.
Design with_new_terrain(Design design);

/// Adds a terrain point in its order by x. Generated terrain becomes points first.
Handle add_point(Design& design, Vec2 at);

/// Adds a corner on the edge that begins at `edge`.
Handle add_corner(Design& design, Handle edge, Vec2 at);

/// Nothing where the level has all the pads that it may. Without `y` it lies on the ground.
std::optional<Handle> add_pad(Design& design, double left, double right, std::optional<double> y);

/// Nothing where the level has all the rocks that it may, or fewer than three corners differ.
std::optional<Handle> add_rock(Design& design, std::vector<Vec2> corners);

/// Replaces the ground under a stroke, drawn in either direction. Where it doubles back, the later part wins.
void sketch_ground(Design& design, std::span<const Vec2> stroke, double tolerance, double step);

/// Terrain keeps two points, a rock left with fewer than three corners goes, and the start's handles go back
/// to their defaults.
void remove_selection(Design& design, const Selection& selection);

/// Sets a key, with numbers brought into its range. `monostate` leaves out a key that has no fixed default.
engine::Result<> set_key(Design& design, const LevelKey& key, engine::Value value, std::size_t item = 0);

/// Those of the points that keep the line within `tolerance` of them all, on the nearest multiples of `step`.
std::vector<Vec2> simplified(std::span<const Vec2> line, double tolerance, double step);

}  // namespace lander
