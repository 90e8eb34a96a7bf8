#pragma once

#include "game/pilots/routes.hpp"

namespace lander {

/// Whether there is more to a level than flying to a pad: stops, pickups, fields or movers.
bool is_mission(const Rules& rules);

/// A landing site or a pickup, and how to get there.
struct Site {
  enum class Kind : std::uint8_t { pad, pickup };

  Kind kind = Kind::pad;
  std::uint8_t index = 0;  ///< Among the level's pads, or its pickups.
  Vec2 gate{0, 0};         ///< Where routes end: a little above a pad, or at a pickup.
  double gate_height = 0;  ///< Above the pad.
  double gate_clearance = 0;
  Routes routes;  ///< Empty for the lesser sites of a level with very many, which are flown to by sight.

  bool is_pad() const { return kind == Kind::pad; }
  const Pad& pad(const Rules& rules) const { return rules.ground.pads()[index]; }
};

/// The geography of a level, as the autopilot needs it.
struct Atlas {
  static engine::Steps<Atlas> survey(const Rules& rules);

  /// An atlas for the way to any one pad or pickup, which is its last site.
  Atlas towards(const Rules& rules, Site::Kind kind, std::size_t index) const;

  /// How far there is to go: along the route where there is one, and else well over the straight line.
  double distance(const World& world, std::size_t site, Vec2 from) const;

  /// The site of a pad, which must have one.
  std::size_t site_of_pad(std::int8_t pad) const;

  /// The nearest site among the pickups that have a bit in `pickups`, if any has.
  std::optional<std::size_t> nearest_pickup(const World& world, std::uint64_t pickups, Vec2 from) const;

  Lattice lattice;
  /// Pads come first, then pickups with fuel, and then the other pickups. With stops, the pads are those that
  /// are stops and then those that refuel. Without, the one nearest to the start comes first, and then the
  /// rest from the most valuable down.
  std::vector<Site> sites{};
  std::size_t pad_count = 0;
  double longest_period = 0;  ///< Of all that moves or pulses, in seconds.
};

}  // namespace lander
