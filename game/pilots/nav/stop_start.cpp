#include "game/pilots/nav/stop_start.hpp"

#include "game/pilots/nav/agenda.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"

namespace lander {
namespace {

const Pad& pad_at(const Rules& rules, const Stop& stop) {
  return rules.ground.pads()[static_cast<std::size_t>(stop.pad)];
}

/// Reaches at once all that the level's agenda reaches before `stop`. A load that is then on the rope goes
/// back to its place.
void follow_agenda(const Rules& rules, const Stop& stop, State& state) {
  if (events_that_matter(rules) == 0) return;
  const NavMap map = NavMap::survey_without_routes(rules).finish();
  const Agenda agenda = find_agenda(rules, map, start_state(rules), {}).finish();
  for (const std::size_t index : agenda.targets) {
    if (map.targets[index].stop_made(rules, state) == &stop) break;
    map.targets[index].pretend_reached(rules, state);
  }
  state.sling = {};
}

/// These may come from timers, or from a level that has no agenda because it is not finished.
void fire_awaited_events(const Rules& rules, std::span<const Stop> stops, Events& events) {
  EventSet awaited = 0;
  for (const Stop& stop : stops) awaited |= stop.after.set | pad_at(rules, stop).presence.after.set;
  for (std::size_t event = 0; event < rules.events.size(); ++event) {
    if ((awaited >> event & 1) != 0) events.fire(event, 0);
  }
}

/// Lets time pass from `tick` on, until the lander has room to rest on its pad. Returns whether it ever does.
bool wait_for_room(const Rules& rules, State& state, std::uint32_t tick) {
  constexpr std::uint32_t most_ticks_of_waiting = 600 * ticks_per_second;
  const std::uint32_t last = std::min(Timeline(rules, state).settles_at(), tick + most_ticks_of_waiting);
  const Pad& pad = pad_of(rules, state);
  for (;; tick += ticks_per_second / 4) {
    let_time_pass(rules, state, tick);
    state.position = pad.at(state).centre() + Vec2{0, rules.craft.size.y / 2};
    state.velocity = pad.motion.velocity_at(state);
    if (is_valid(rules, state)) return true;
    if (tick >= last) return false;
  }
}

}  // namespace

std::optional<State> state_at_stop(const Rules& rules, std::size_t stop, std::uint32_t tick,
                                   const Events& fired) {
  if (stop == 0 || stop >= rules.stops.size()) return std::nullopt;
  const Stop& here = rules.stops[stop - 1];
  State state{.fuel = rules.start.fuel, .pad = here.pad, .stance = Stance::resting};
  for (const std::size_t event : in_order_fired(rules, fired)) state.events.fire(event, fired.ticks[event]);
  follow_agenda(rules, here, state);
  state.stops_made = static_cast<std::uint8_t>(stop - 1);
  fire_awaited_events(rules, std::span(rules.stops).first(stop), state.events);
  fire_earned_events(rules, state);
  earn_fired_events(rules, state);
  if (!wait_for_room(rules, state, tick)) return std::nullopt;

  Stop::earn(state, stop - 1);
  if (here.event.number) fire_event(rules, state, *here.event.number);
  return state.ended() ? std::nullopt : std::optional(state);
}

}  // namespace lander
