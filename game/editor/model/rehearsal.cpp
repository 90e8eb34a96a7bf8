#include "game/editor/model/rehearsal.hpp"

#include "game/pilots/nav/stop_start.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "game/sim/step.hpp"

namespace lander {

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

Rehearsal Rehearsal::carried(const Origins& events) const {
  Rehearsal moment{tick};
  for (std::size_t event = 0; event < events.size(); ++event) {
    if (events[event]) moment.chosen[event] = chosen[*events[event]];
  }
  return moment;
}

State Rehearsal::state(const Rules& rules) const {
  State now = start_state(rules);
  now.tick = tick;
  now.events = events_by(rules, tick);
  earn_fired_events(rules, now);
  return now;
}

engine::Result<State> TakeOff::state(const Rules& rules) const {
  State start = moment.state(rules);
  if (place) {
    start.position = *place;
    start.velocity = {0, 0};
    start.angle = 0;
  } else if (stop > 0) {
    if (stop >= rules.stops.size()) return engine::Failure{"the last stop ends the flight"};
    const std::optional<State> at_stop = state_at_stop(rules, stop, start.tick, start.events);
    if (!at_stop) return engine::Failure{"the lander has no room on that stop at this time"};
    start = *at_stop;
  }
  if (outside_world(rules.world, rules.craft, start.position))
    return engine::Failure{"that place is beyond a side edge"};
  if (!is_valid(rules, start))
    return engine::Failure{start.tick == 0 ? "the lander has no room there"
                                           : "the lander has no room there at this time"};
  return start;
}

}  // namespace lander
