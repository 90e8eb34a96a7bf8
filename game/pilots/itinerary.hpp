#pragma once

#include "game/pilots/atlas.hpp"
#include "game/pilots/leg.hpp"

namespace lander {

/// Where to go next, by which pickups, and when refuelling is done. It is the first leg of the quickest way
/// through the remaining stops on which the fuel lasts, at `caution` times an estimate for steady flying.
/// Where there is none, it takes the way that allows the most caution.
///
/// In a level without stops, the flight is to end at `last_site`.
Leg next_leg(const Rules& rules, const Atlas& atlas, const State& state, std::size_t last_site,
             double caution);

/// About how long steady flying takes over that distance, from rest to rest.
double seconds_for(const Rules& rules, double mass, double distance);

}  // namespace lander
