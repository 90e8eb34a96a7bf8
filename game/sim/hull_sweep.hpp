#pragma once

#include <optional>

#include "game/sim/hull.hpp"

namespace lander {

/// A hull that moves in a straight line without turning. Times are shares of the move, from 0 to 1.
///
/// Two convex shapes meet exactly while their shadows overlap on every axis that is normal to an edge of
/// either, so each axis narrows the time in which they can.
class HullSweep {
 public:
  HullSweep(const Hull& hull, Vec2 from, Vec2 move) : from_(from), move_(move), hull_(hull) {
    for (std::size_t i = 0; i < 3; ++i) sides_[i] = axis(engine::perpendicular(hull[(i + 1) % 3] - hull[i]));
    bounds_ = engine::Box::around(hull[0], hull[1]).with({hull[2], hull[2]}).grown(slack);
  }

  /// Whether the hull may reach `box` by the time `until`. It errs towards yes.
  bool may_reach(const engine::Box& box, double until) const {
    const Vec2 end = move_ * until;
    const engine::Box path = engine::Box::around({0, 0}, end);
    const engine::Box relative{box.min - from_, box.max - from_};
    if (!relative.overlaps({path.min + bounds_.min, path.max + bounds_.max})) return false;
    const Vec2 half = relative.size() * 0.5 + slack;
    return std::ranges::all_of(sides_, [&](const Axis& side) {
      const double centre = engine::dot(relative.centre(), side.normal);
      const double reach = half.x * std::abs(side.normal.x) + half.y * std::abs(side.normal.y);
      const double travel = side.speed * until;
      return centre - reach <= side.high + std::max(travel, 0.0) &&
             centre + reach >= side.low + std::min(travel, 0.0);
    });
  }

  /// When the hull first touches `segment`, if it does.
  std::optional<double> first_touch(const engine::Segment& segment) const {
    const Vec2 a = segment.a - from_;
    const Vec2 b = segment.b - from_;
    double enter = 0;
    double leave = 1;
    const auto narrow = [&](const Axis& on) {
      const double shadow_a = engine::dot(a, on.normal);
      const double shadow_b = engine::dot(b, on.normal);
      const double near = std::min(shadow_a, shadow_b) - on.high;
      const double far = std::max(shadow_a, shadow_b) - on.low;
      if (on.speed == 0) return near <= 0 && far >= 0;
      enter = std::max(enter, (on.speed > 0 ? near : far) / on.speed);
      leave = std::min(leave, (on.speed > 0 ? far : near) / on.speed);
      return enter <= leave;
    };
    const bool touches =
        narrow(axis(engine::perpendicular(segment.b - segment.a))) && std::ranges::all_of(sides_, narrow);
    return touches ? std::optional(enter) : std::nullopt;
  }

 private:
  /// Far more than any rounding error, so that pruning by boxes never changes a result.
  static constexpr double slack = 1e-6;

  /// The hull's shadow on a direction, and how far it goes in the whole move.
  struct Axis {
    Vec2 normal;
    double low;
    double high;
    double speed;
  };

  Axis axis(Vec2 normal) const {
    const double a = engine::dot(hull_[0], normal);
    const double b = engine::dot(hull_[1], normal);
    const double c = engine::dot(hull_[2], normal);
    return {normal, std::min({a, b, c}), std::max({a, b, c}), engine::dot(move_, normal)};
  }

  Vec2 from_;
  Vec2 move_;
  Hull hull_;
  std::array<Axis, 3> sides_{};
  engine::Box bounds_;
};

}  // namespace lander
