#pragma once

#include <string>
#include <vector>

#include "game/pilots/flight.hpp"

namespace lander {

/// A flight from a level's start. A landing proves the level; a failure disproves nothing.
struct Proof : Flight {
  std::int64_t score = 0;
  std::vector<Vec2> route{};  ///< Positions every few ticks, from the start to the end. It jumps at the seam.
  std::string nearest{};      ///< How near a failure came, such as "touched the pad at 41 down, limit 35".
  bool is_barred = false;     ///< It failed, and no order of the level's events seems to work.
  bool searched = false;      ///< The flight is a search's, and not the autopilot's own.

  bool landed() const { return end.phase == Phase::landed; }
};

/// Flies for at most `longest_flight` ticks.
engine::Steps<Proof> prove_by_autopilot(const Rules& rules, LevelPlanPtr plan);

/// The same, all at once.
Proof prove(const Rules& rules, const LevelPlanPtr& plan);

/// What a flight from the level's start proves. A failure also says which event or errand stood in its way.
engine::Steps<Proof> proof_of(const Rules& rules, LevelPlanPtr plan, Flight flight);

}  // namespace lander
