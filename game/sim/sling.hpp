#pragma once

#include "game/sim/rules.hpp"

// A load on the rope. Each function but the first is for a lander that is carrying one.
namespace lander {

/// The load that is on the rope. Null where there is none.
inline const Load* hooked_load(const Rules& rules, const State& state) {
  // Most levels have none, and then the far end of the state need not be fetched.
  if (rules.loads.empty() || !state.carrying()) return nullptr;
  return &rules.loads[static_cast<std::size_t>(state.sling.load)];
}

/// The load is dashed by meeting anything faster than this, or by scraping along it at twice this.
inline double hardest_hit_on_load(const Rules& rules) {
  return rules.limits.max_vertical_speed;
}

/// From the lander's centre to the load's.
Vec2 rope_of(const Rules& rules, const State& state);

/// The load's part of a tick, once the lander has been accelerated and before it moves. `air` accelerates the
/// load, the rope pulls on both, and the load moves. The lander is left with a velocity that the rope allows.
void swing_load(const Rules& rules, State& state, const Air& air);

/// Once the lander has moved: takes up any stretch that its contacts made, and delivers a load that is on its
/// pad.
void settle_load(const Rules& rules, State& state);

/// Whether the load's centre is in the open, and within the rope's reach.
bool has_load_room(const Rules& rules, const State& state);

/// Crashes the flight, with the load as the reason.
void dash_load(State& state);

}  // namespace lander
