#include "game/session/report.hpp"

namespace lander {

Report report_of(const LevelSession& session) {
  if (!session.has_flight()) {
    const LevelPtr level = build_level({.name = session.name(), .generator = Generator{}}).level;
    return {.level = level, .state = start_state(level->rules), .attempt = 1, .held = true};
  }
  const FlightSession& flight = session.flight();
  return {.level = flight.level(),
          .state = flight.state(),
          .marks = flight.attempt().marks,
          .attempt = flight.attempt_number(),
          .paused = flight.paused(),
          .held = flight.held(),
          .thrusting = flight.thrusting(),
          .swarm = flight.options().swarm > 0 ? std::optional(flight.count()) : std::nullopt};
}

}  // namespace lander
