#include "game/pilots/nav/stop_start.hpp"

#include "game/pilots/nav/agenda.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "game/sim/sling.hpp"

namespace lander {
namespace {

/// Reaches all that the level's agenda reaches before `stop`. The way from one target to the next takes its
/// time only while a timer is running or something has yet to arrive, so the clock stays as early as it can.
void follow_agenda(const Rules& rules, const Stop& stop, State& state) {
  if (!needs_agenda(rules)) return;
  const NavMap map = NavMap::survey_without_routes(rules).finish();
  const Agenda agenda = find_agenda(rules, map, start_state(rules), {}).finish();
  for (std::size_t i = 0; i < agenda.targets.size(); ++i) {
    let_time_pass(rules, state, std::min(state.tick + agenda.ticks[i], Timeline(rules, state).settles_at()));
    const Target& target = map.targets[agenda.targets[i]];
    if (target.stop_made(rules, state) == &stop) return;
    target.pretend_reached(rules, state);
  }
}

/// For a level that has no agenda because it is not finished. It waits for timers, and fires the rest.
void fire_awaited_events(const Rules& rules, std::span<const Stop> stops, State& state) {
  EventSet awaited = 0;
  for (const Stop& stop : stops) awaited |= awaited_by(rules, stop);
  const Timeline timeline(rules, state);
  let_time_pass(rules, state, std::max(state.tick, timeline.tick_of(awaited & timeline.events().fired)));
  for (std::size_t event = 0; event < rules.events.size(); ++event) {
    if ((awaited >> event & 1) != 0) state.events.fire(event, state.tick);
  }
}

/// Puts the lander in the middle of its pad, with any load that it carries lying beside it.
void put_on_pad(const Rules& rules, State& state) {
  const Pad& pad = pad_of(rules, state);
  const Vec2 half = rules.craft.size / 2.0;
  state.position = pad.at(state).centre() + Vec2{0, half.y};
  state.velocity = pad.motion.velocity_at(state);
  const Load* const load = hooked_load(rules, state);
  if (!load) return;
  const Vec2 rope{std::min(half.x + load->radius, pad.width() / 2), load->radius - half.y};
  state.sling.position = state.position + rope * std::min(1.0, load->rope / engine::length(rope));
  state.sling.velocity = state.velocity;
  state.sling.lifted = true;
}

/// Lets time pass from `tick` on, until the lander has room to rest on its pad. Returns whether it ever does.
bool wait_for_room(const Rules& rules, State& state, std::uint32_t tick) {
  constexpr std::uint32_t most_ticks_of_waiting = 600 * ticks_per_second;
  for (std::uint32_t waited = 0; waited <= most_ticks_of_waiting; waited += ticks_per_second / 4) {
    let_time_pass(rules, state, tick + waited);
    put_on_pad(rules, state);
    if (is_valid(rules, state)) return true;
  }
  return false;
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
  fire_awaited_events(rules, std::span(rules.stops).first(stop), state);
  fire_earned_events(rules, state);
  earn_fired_events(rules, state);
  if (!wait_for_room(rules, state, std::max(tick, state.tick))) return std::nullopt;

  Stop::earn(state, stop - 1);
  if (here.event.number) fire_event(rules, state, *here.event.number);
  return state.ended() ? std::nullopt : std::optional(state);
}

}  // namespace lander
