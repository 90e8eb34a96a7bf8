#include "game/pilots/flight.hpp"

#include "game/sim/mission.hpp"

namespace lander {
namespace {

bool always(const State&) {
  return true;
}

}  // namespace

bool Flight::can_go_on(const Rules& rules) const {
  return !end.ended() && end.tick < longest_flight && !is_stranded(rules, end);
}

engine::Steps<> fly_on(const Rules& rules, Autopilot& pilot, Flight& flight, bool (*goes_on)(const State&)) {
  while (flight.can_go_on(rules) && goes_on(flight.end)) {
    const std::uint64_t before = pilot.work_done();
    flight.add(rules, pilot.command(rules, flight.end));
    co_yield static_cast<std::int64_t>(2 + pilot.work_done() - before);
  }
}

engine::Steps<Flight> fly_autopilot(const Rules& rules, ChartPtr chart) {
  Autopilot pilot(std::move(chart));
  Flight flight{.end = start_state(rules)};
  co_await fly_on(rules, pilot, flight, always);
  co_return flight;
}

}  // namespace lander
