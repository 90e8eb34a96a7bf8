#pragma once

#include "engine/core/random.hpp"
#include "game/view/shot.hpp"

namespace lander {

/// A field on screen, at one moment. The painters of water and of air both draw with it, in triangles that
/// the ground then covers.
struct Flow {
  Flow(const Canvas& on, const Shot& of, const Field& of_field, double opacity);

  /// How far a point is from the side that the push comes from, from 0 to 1.
  double along(Vec2 point) const;

  /// How strongly a mote shows there. Before a field comes on, motes gather on the side that it comes from.
  double opacity_at(Vec2 point) const;

  /// Where a mote is in a life that repeats `rate` times a second, from 0 to 1.
  double life_of(engine::Random& random, double rate) const {
    return engine::wrap(random.unit() + seconds * rate, 1);
  }

  /// Calls `visit(home, random)` for each mote that may be in view. They are about `spacing` apart, and stray
  /// up to `reach` from home. Each keeps its home in the world, and its random numbers, from frame to frame.
  template <class Visit>
  void for_each_mote(Vec2 spacing, double reach, Visit visit) const {
    const Vec2 counts{std::max(std::round(box.size().x / (spacing.x * sparseness)), 1.0),
                      std::max(std::round(box.size().y / (spacing.y * sparseness)), 1.0)};
    const Vec2 cell = box.size() / counts;
    const Box view = canvas.picture().grown(reach);
    const auto cells_to = [&](Vec2 place, int axis) {
      return static_cast<std::uint64_t>(
          std::clamp((place[axis] - box.min[axis]) / cell[axis], 0.0, std::min(counts[axis] - 1, 1e15)));
    };
    for (std::uint64_t row = cells_to(view.min, 1); row <= cells_to(view.max, 1); ++row) {
      for (std::uint64_t column = cells_to(view.min, 0); column <= cells_to(view.max, 0); ++column) {
        engine::Random random(seed + row, column);
        const Vec2 within{random.between(0.1, 0.9), random.between(0.1, 0.9)};
        visit(box.min + cell * (Vec2{column, row} + within), random);
      }
    }
  }

  const Canvas& canvas;
  const Shot& shot;
  const Field& field;
  Box box;
  Vec2 way;        ///< Of its push, or zero.
  double unit;     ///< The lander's height, doubled until it is large enough to draw by.
  double seconds;  ///< What its motes are timed by. With reduced motion it stands still.
  double pace;     ///< About 1 for a force as strong as gravity.
  std::uint64_t seed;
  double shown;           ///< From 0 to 1, as it comes and goes.
  double sparseness = 1;  ///< Where many fields overlap, each has its motes this much further apart.
  double power = 1;       ///< 1 while it is on, and soon 0 once it is off.
  double front = 2;       ///< How far `along` it the motes have come since it came on.
  double warning = 0;     ///< From 0 to 1 in the moments before it comes on.
};

/// Streaks that run the way that it pushes. `spread` widens the gaps between them.
void fill_streams(const Flow& flow, Colour colour, double spread);

/// Motes that bend in towards the middle of a pull, or out from it.
void fill_spirals(const Flow& flow, Colour colour);

/// Rings that close in on the middle, and the light there.
void fill_well(const Flow& flow, Colour colour);

/// Steam that billows along a push, or mist that hangs where there is none.
void fill_billows(const Flow& flow, Colour colour);

/// Whether one body of water comes as another in its place goes. Its surface then moves on from the other's.
bool takes_over(const Field& water, const Field& from);

/// The surface, the depths, and what swims there.
void fill_water(const Flow& flow);

/// Lines: bubbles, and the splash where the lander or what it tows has gone through the surface.
void stroke_water(const Flow& flow);

}  // namespace lander
