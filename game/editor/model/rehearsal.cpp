#include "game/editor/model/rehearsal.hpp"

#include <utility>

#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// Earns the first object of each event that has fired. Stops are left out, since they are made in order.
void spend_sources(const Rules& rules, State& state) {
  EventSet unexplained = state.events.fired;
  for_each_object<&Roles::earned>(rules, [&]<class Kind>(const Kind& object, std::size_t index) {
    if (std::is_same_v<Kind, Stop> || (unexplained & object.event.bit()) == 0) return;
    unexplained &= ~object.event.bit();
    Kind::earn(state, index);
  });
}

/// The stop's own events have fired from the first, unless the rehearsal says when.
engine::Result<State> rest_on_stop(const Rules& rules, std::size_t stop, const State& rehearsed) {
  if (stop >= rules.stops.size()) return engine::Failure{"the last stop ends the flight"};
  std::optional<State> state = state_at_stop(rules, stop, rehearsed.tick);
  if (!state) return engine::Failure{"the lander has no room on that stop at this time"};
  for (const std::size_t event : in_order_fired(rehearsed.events))
    state->events.ticks[event] = rehearsed.events.ticks[event];
  state->events.fired |= rehearsed.events.fired;
  spend_sources(rules, *state);
  const Pad& pad = pad_of(rules, *state);
  state->position = pad.at(*state).centre() + Vec2{0, rules.craft.size.y / 2};
  state->velocity = pad.motion.velocity_at(*state);
  return *state;
}

}  // namespace

Events Rehearsal::events_by(const Rules& rules, std::uint32_t until) const {
  Events events;
  while (true) {
    std::array due = chosen;
    for (const Trigger& trigger : rules.triggers) {
      const std::optional<std::uint32_t> at = trigger.due_at(events);
      if (at) due[*trigger.event.number] = std::min(*at, due[*trigger.event.number].value_or(*at));
    }
    std::optional<std::uint32_t> next;
    for (std::size_t event = 0; event < rules.events.size(); ++event) {
      if (due[event] && !events.has_fired(event)) next = std::min(*due[event], next.value_or(*due[event]));
    }
    if (!next || *next > until) return events;
    for (std::size_t event = 0; event < rules.events.size(); ++event) {
      if (due[event] == next) events.fire(event, *next);
    }
  }
}

State Rehearsal::state(const Rules& rules) const {
  State now = start_state(rules);
  now.tick = tick;
  now.events = events_by(rules, tick);
  spend_sources(rules, now);
  return now;
}

engine::Result<State> TakeOff::state(const Rules& rules) const {
  engine::Result<State> start = moment.state(rules);
  if (place) {
    start->position = *place;
    start->velocity = {0, 0};
    start->angle = 0;
  } else if (stop > 0) {
    start = rest_on_stop(rules, stop, *start);
  }
  if (!start) return start;
  if (outside_world(rules.world, rules.craft, start->position))
    return engine::Failure{"that place is beyond a side edge"};
  if (!is_valid(rules, *start))
    return engine::Failure{start->tick == 0 ? "the lander has no room there"
                                            : "the lander has no room there at this time"};
  return start;
}

}  // namespace lander
