#pragma once

#include "game/sim/rules.hpp"

namespace lander {

/// What movers and fields make of one point.
struct Hazard {
  double clearance = 0;  ///< To the nearest solid thing, at the best moment.
  double risk = 0;       ///< 0 where a lander could hover for ever. More makes routes keep away.
};

/// `clearance` is that from all that stands still.
Hazard hazard_at(const Rules& rules, Vec2 point, double clearance);

/// The longest period of anything that moves or pulses, in seconds, or 0 where nothing does.
double longest_period(const Rules& rules);

/// How unlike the world is at two ticks: 0 where every mover and pulse is at the same point of its cycle.
double phase_mismatch(const Rules& rules, std::uint32_t tick, std::uint32_t other_tick);

}  // namespace lander
