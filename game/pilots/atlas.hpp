#pragma once

#include "game/pilots/routes.hpp"

namespace lander {

/// A pad, and how to get there.
struct Harbour {
  Pad pad;
  Vec2 gate;  ///< Where routes end, a little above the pad.
  double gate_clearance = 0;
  Routes routes;  ///< Empty for the lesser pads of a level with very many, which are flown to by sight.
};

/// The geography of a level, as the autopilot needs it.
struct Atlas {
  explicit Atlas(const Rules& rules);

  /// How far there is to go: along the route where there is one, and else well over the straight line.
  double distance(const World& world, std::size_t harbour, Vec2 from) const;

  Lattice lattice;
  /// The one nearest to the start comes first, and then the rest from the most valuable down.
  std::vector<Harbour> harbours;
};

}  // namespace lander
