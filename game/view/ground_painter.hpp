#pragma once

#include "game/session/scenery.hpp"
#include "game/view/canvas.hpp"

namespace lander {

/// Draws all that is solid. Its work grows with the pixels in view, not with the level's points.
///
/// Fill, edges and `draw_pad_labels` are apart, so that a caller can batch its own drawing with each.
class GroundPainter {
 public:
  GroundPainter() { outline_.reserve(4096); }

  void draw_fill(const Canvas& canvas, const Camera& camera, const Scenery& scenery);
  void draw_edges(const Canvas& canvas, const Camera& camera, const Scenery& scenery);

 private:
  /// Puts the points on screen, in `outline_`, keeping only the extremes of those that share a column.
  void trace(std::span<const Vec2> points, const Camera& camera);
  void fill_terrain(const Canvas& canvas, const Camera& camera, const Ground& ground);

  template <class Visit>
  void for_each_edge(const Camera& camera, const Scenery& scenery, Visit visit);

  std::vector<Vec2> outline_;
};

void draw_pad_labels(const Canvas& canvas, const Camera& camera, const Rules& rules);

/// Dims what lies beyond the world's sides, where the window is wider than it.
void draw_surround(const Canvas& canvas, const Camera& camera, const World& world);

}  // namespace lander
