#include "game/session/arcade_run.hpp"

#include "game/levels/sites.hpp"
#include "game/sim/verdict.hpp"

namespace lander {

double fuel_earned(const Rules& rules, const State& end) {
  constexpr double fuel_for_landing = 10;
  constexpr double cost_of_crash = 75;
  if (end.phase != Phase::landed) return -cost_of_crash;
  const bool gentle = 2 * score_of(rules, end).softness >= rules.scoring.softness;
  return gentle ? fuel_for_gentle_landing : fuel_for_landing;
}

bool is_decided(const FlightSession& flight) {
  return flight.state().ended() || is_stranded(flight.rules(), flight.state()) || flight.shut_out();
}

ArcadeRun run_after(ArcadeRun run, const FlightSession& flight) {
  const Attempt& attempt = flight.attempt();
  const State& end = attempt.state();
  // Only the inspector can begin a site again.
  run.practice = run.practice || attempt.marks.practice || flight.attempt_number() > 1;
  run.assisted = run.assisted || attempt.marks.assisted;
  run.left_flight = is_decided(flight) ? std::nullopt : std::optional(attempt.replay());
  if (run.left_flight) return run;
  run.fuel = std::clamp(end.fuel + fuel_earned(flight.rules(), end), 0.0, ArcadeRun::tank);
  run.score += attempt.score();
  if (end.phase == Phase::landed) ++run.landings;
  return run;
}

void take_up_flight(const ArcadeRun& run, FlightSession& flight) {
  // A kill can leave the flight of an earlier site, or of another amount of fuel.
  if (!run.left_flight || run.left_flight->level->fingerprint != flight.level()->fingerprint) return;
  for (const Command command : run.left_flight->commands)
    flight.tick({.command = command, .any_flight_key = true});
  flight.set_paused(true);
}

Design site_of(const ArcadeRun& run) {
  Design site = (run.kind == ArcadeKind::caves ? cave_run_site : arcade_site)(run.seed, run.site());
  site.fuel = run.fuel;
  site.craft.tank = ArcadeRun::tank;
  return site;
}

}  // namespace lander
