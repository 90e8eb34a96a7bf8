#include "game/pilots/flight.hpp"

#include "game/sim/mission.hpp"

namespace lander {

bool Flight::can_go_on(const Rules& rules) const {
  return !end.ended() && end.tick < longest_flight && !is_stranded(rules, end);
}

Flight flight_of(const Rules& rules, const NavMap& level_map, const PlannedLeg& leg) {
  const NavMap& map = leg.map(level_map);
  LegPilot pilot(leg.trial.leg);
  Flight flight{.end = leg.from};
  while (flight.end.tick < leg.trial.end.tick) flight.add(rules, pilot.command(rules, map, flight.end));
  return flight;
}

}  // namespace lander
