#pragma once

#include "game/editor/model/shapes.hpp"
#include "game/editor/model/tool.hpp"

namespace lander {

/// About `centre`: a flip from left to right, then a turn, then a change of size. Last comes `shift`.
struct Transform {
  Vec2 centre{0, 0};
  bool flipped = false;
  double degrees = 0;  ///< Clockwise.
  double factor = 1;
  Vec2 shift{0, 0};

  /// For what has a direction and no place, such as a push.
  Vec2 turn(Vec2 arrow) const;
  Vec2 place(Vec2 point) const;

  /// This turn and change of size, followed by those of `next` about the same centre.
  Transform then(const Transform& next) const;
};

/// What a selection turns and grows about: the centre of the smallest circle round it. Turning the selection
/// does not move that, as it would the centre of a box.
Vec2 pivot_of(const Shapes& shapes, const Selection& selection);

/// What a drag of the rotate or the scale tool means.
Transform transform_for(const Tool& tool, Vec2 pivot, const Drag& drag);

/// Transforms what is selected, and gives the selection afterwards. Pads stay level and boxes upright.
/// Ground covers the points that it comes over, and loses its overhangs. `shapes` are those of `design`.
Selection transform_selection(Design& design, const Shapes& shapes, const Selection& selection,
                              const Transform& transform);

/// Cuts each selected corner or terrain point into two blunter ones, and gives the selection afterwards.
Selection smooth_selection(Design& design, const Selection& selection);

/// Adds the handles of the terrain points that are among those of `line`.
void select_ground(const Design& design, std::span<const Vec2> line, Selection& selection);

}  // namespace lander
