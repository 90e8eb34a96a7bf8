#pragma once

#include "game/view/shot.hpp"
#include "game/view/world/strata.hpp"

namespace lander {

/// Draws a level: for a flight, for its close-up and for the editor. It keeps only room to work in.
class WorldPainter {
 public:
  WorldPainter() { outline_.reserve(4096); }

  /// Triangles and then lines: the ground, the level's objects, and the flame and dust of a flight.
  void draw(const Canvas& canvas, const Shot& shot);

 private:
  /// The back walls of caves, which are dark but for the light of the lander and the pads.
  void draw_caves(const Canvas& canvas, const Shot& shot);
  // The terrain and the rocks that stand still. The work grows with the pixels in view, not with the level's
  // points.
  void fill_ground(const Canvas& canvas, const Shot& shot);
  void light_edges(const Canvas& canvas, const Shot& shot);
  void draw_edges(const Canvas& canvas, const Shot& shot);

  /// The points on screen, with only the extremes of those that share a column. It is good until the next
  /// call.
  std::span<const Vec2> trace(std::span<const Vec2> points, const Camera& camera);
  template <class Visit>
  void for_each_outline(const Shot& shot, Visit visit);

  std::vector<Vec2> outline_;
  Strata strata_;
};

/// Triangles: craters and stones on the face of the rock, clear of its edges. Smaller ones fade in as the
/// camera closes in.
void draw_craters(const Canvas& canvas, const Shot& shot);

/// Triangles: the sea, the lava or the cloud that the terrain is painted as below its `sea_level`. `shore` is
/// the terrain's outline on screen.
void draw_terrain_sea(const Canvas& canvas, const Shot& shot, std::span<const Vec2> shore);

/// Text: what is written on and beside the level's objects.
void label_world(const Canvas& canvas, const Shot& shot);

/// Triangles and then lines: the lander, or its wreck.
void draw_lander(const Canvas& canvas, const Shot& shot);

/// Lines: a ghost, with whatever it has taken along.
void draw_ghost(const Canvas& canvas, const Shot& shot, const State& ghost);

/// Triangles: the world's sides. A wall lights up as the lander comes near. In the editor, a haze lies beyond
/// them.
void draw_sides(const Canvas& canvas, const Shot& shot);

}  // namespace lander
