#pragma once

#include <string>
#include <vector>

#include "game/pilots/autopilot.hpp"

namespace lander {

/// A flight from a level's start. A landing proves the level; a failure disproves nothing.
struct Proof {
  State end;
  std::int64_t score = 0;
  std::vector<Vec2> route;  ///< Positions every few ticks, from the start to the end. It jumps at the seam.
  std::string nearest;      ///< How near a failure came, such as "touched the pad at 41 down, limit 35".
  bool searched = false;    ///< The flight is a search's, and not the autopilot's own.

  bool landed() const { return end.phase == Phase::landed; }
};

/// Flies for at most `longest_flight` ticks.
Proof prove(const Rules& rules, const ChartPtr& chart);

/// The same, for the commands that a search has found.
Proof proof_of(const Rules& rules, std::span<const Command> commands);

}  // namespace lander
