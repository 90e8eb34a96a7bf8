#pragma once

#include "game/sim/hull.hpp"

namespace lander {

/// A convex area that holds all that a hull has passed over in turning by `degrees`, and all that it will
/// pass over in `move`. Its tests err towards yes, and cost far less than the exact sweeps.
class SweptArea {
 public:
  SweptArea(const Hull& hull, double degrees, Vec2 move) : hull_(hull), move_(move) {
    // Each corner is taken back along its tangent, which strays from its arc by no more than the margin.
    const double radians = degrees * engine::radians_per_degree;
    margin_ = engine::length(hull[0]) * radians * radians / 2 + slack;
    for (std::size_t i = 0; i < hull.size(); ++i)
      earlier_[i] = hull[i] + engine::perpendicular(hull[i]) * radians;
    for (std::size_t i = 0; i < hull.size(); ++i) {
      const Vec2 outwards = engine::perpendicular(hull[i] - hull[(i + 1) % hull.size()]);
      sides_[i] = {outwards, extent_along(outwards)};
    }
  }

  engine::Box bounds() const {
    return {{-extent_along({-1, 0}), -extent_along({0, -1})}, {extent_along({1, 0}), extent_along({0, 1})}};
  }

  /// Fine terrain has thousands of edges in the corners of the bounds, which this rules out together.
  bool may_overlap(const engine::Box& box) const {
    return std::ranges::all_of(sides_, [&](const Side& side) {
      const Vec2 nearest{side.outwards.x > 0 ? box.min.x : box.max.x,
                         side.outwards.y > 0 ? box.min.y : box.max.y};
      return engine::dot(nearest, side.outwards) <= side.extent;
    });
  }

  bool may_touch(const engine::Segment& edge) const {
    const Vec2 normal = engine::perpendicular(edge.b - edge.a);
    const double line = engine::dot(edge.a, normal);
    return line <= extent_along(normal) && -line <= extent_along(-normal) &&
           may_overlap(engine::Box::around(edge.a, edge.b));
  }

 private:
  /// More than any rounding error, and than the gap under a lander at rest.
  static constexpr double slack = 1e-5;

  struct Side {
    Vec2 outwards;
    double extent;
  };

  /// No point of the area has a greater dot product with `way`.
  double extent_along(Vec2 way) const {
    const auto furthest = [&](const Hull& hull) {
      return std::max({engine::dot(hull[0], way), engine::dot(hull[1], way), engine::dot(hull[2], way)});
    };
    const double moved = furthest(hull_) + std::max(engine::dot(move_, way), 0.0);
    return std::max(furthest(earlier_), moved) + margin_ * (std::abs(way.x) + std::abs(way.y));
  }

  Hull hull_;
  Hull earlier_{};
  Vec2 move_;
  double margin_ = 0;
  std::array<Side, 3> sides_{};
};

}  // namespace lander
