#pragma once

#include "game/pilots/guidance.hpp"

namespace lander {

/// Flies a lander whose load hangs on a taut rope. The guidance steers the load, and this moves the lander so
/// that the rope pulls as the guidance asks. That damps any swing.
class Swing {
 public:
  /// It keeps references to all three. The lander must be carrying.
  Swing(const Rules& rules, const State& state, const Style& style);

  bool lies_on(const Pad& pad) const;

  /// How to drag the load towards `target`, take up the rope or lift it. It gives nothing once the load
  /// hangs.
  std::optional<Demand> until_it_hangs(const NavGrid& grid, const Target& target,
                                       const Guidance& guidance) const;

  /// The lander as the guidance should see it: where it would be if the load hung still, and as fast as that.
  State steadied() const;

  Burden burden() const;

  /// What the lander's engine must do, for the load to get that push.
  Demand for_lander(const Demand& for_load) const;

 private:
  /// Where the load lies on the ground and a roof keeps it from hanging on its way: how to drag it to
  /// `target`.
  std::optional<Demand> dragging(const NavGrid& grid, const Target& target, const Guidance& guidance) const;

  const Rules& rules_;
  const State& state_;
  const Style& style_;
  const Load& load_;
  Vec2 rope_;  ///< From the load to the lander.
  double tilt_;
  double pace_;  ///< How quickly it sets the rope's angle, in radians a second.
};

}  // namespace lander
