#pragma once

#include "game/profile/arcade_table.hpp"
#include "game/session/flight_session.hpp"

// The rules of an arcade run.
namespace lander {

inline constexpr double fuel_for_gentle_landing = 30;

/// What a flight that has ended adds to the tank. A gentle landing is one with at least half of the softness
/// points.
double fuel_earned(const Rules& rules, const State& end);

/// Whether the flight has ended, or is lost as surely: stranded on a pad, or shut out by a door.
bool is_decided(const FlightSession& flight);

/// The run with `flight`, on its present site: scored if that is decided, and otherwise as its `left_flight`.
ArcadeRun run_after(ArcadeRun run, const FlightSession& flight);

/// Flies `flight` to where the run was left, and pauses it there, so that quitting is no way out of a crash.
void take_up_flight(const ArcadeRun& run, FlightSession& flight);

/// The run's present site, with the run's fuel in the tank.
Design site_of(const ArcadeRun& run);

}  // namespace lander
