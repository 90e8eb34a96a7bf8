#pragma once

#include "game/view/canvas.hpp"

namespace lander {

/// One of the pieces that a lander is drawn from, and breaks into. Its points run from -0.5 to 0.5 across
/// the hull.
struct LanderPart {
  std::vector<Vec2> points;
  Colour fill;  ///< Transparent for a strut, which is drawn as an open line.
  Colour edge;

  Vec2 middle() const;
};

inline constexpr std::size_t most_lander_parts = 12;

/// The parts from back to front. With `laden`, the cargo is added at the end.
std::span<const LanderPart> lander_parts(Shape shape = Shape::rocket, bool laden = false);
/// The same for a ship from the hangar. `Ship::own` has the level's `shape`.
std::span<const LanderPart> ship_parts(Ship ship, Shape shape, bool laden = false);

/// Where a lander, or any other figure, stands on screen. Its own coordinates are in its `size`, with y up.
struct Pose {
  Vec2 centre{0, 0};
  Vec2 up{0, 1};  ///< The nose's direction in the world.
  Vec2 size{0, 0};

  static Pose at(const Camera& camera, const Craft& craft, Vec2 position, double angle) {
    return {camera.to_screen(position), engine::heading(angle), craft.size * camera.zoom};
  }

  Vec2 place(Vec2 own) const {
    const Vec2 turned = engine::turned(own * size, up);
    return {centre.x + turned.x, centre.y - turned.y};
  }

  Box box(Vec2 from, Vec2 to) const { return Box::around(place(from), place(to)); }
  double radius() const { return hull_radius(size); }
  double stroke() const { return std::clamp(radius() / 17, 0.8, 3.0); }
};

std::vector<Vec2> mirrored(std::vector<Vec2> points);
/// A whole outline, from its right half.
std::vector<Vec2> with_left_half(const std::vector<Vec2>& right_half);

/// Lines round an outline in a figure's own coordinates.
void outline_figure(engine::DrawList& list, const Pose& pose, std::span<const Vec2> outline, double width,
                    Colour colour);

// A figure is drawn in two passes, triangles and then lines, so that many share their draw calls.
void fill_part(const Canvas& canvas, const LanderPart& part, const Pose& pose);
void stroke_part(const Canvas& canvas, const LanderPart& part, const Pose& pose, Colour colour);

/// Draws a lander in a few lines, for a ghost or a member of a swarm.
void sketch_lander(engine::DrawList& list, const Pose& pose, Colour colour);

}  // namespace lander
