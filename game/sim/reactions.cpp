#include "game/sim/reactions.hpp"

#include "game/sim/contact.hpp"
#include "game/sim/knock.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/sling.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

void call_off_countdowns(const Rules& rules, Events& events) {
  EventSet boxed = 0;
  for (const Trigger& trigger : rules.triggers) {
    if (trigger.position && trigger.presence.holds(events)) boxed |= trigger.event.bit();
  }
  for (std::size_t event = 0; event < rules.events.size(); ++event) {
    if (events.is_due(event) && (boxed >> event & 1) == 0) events.ticks[event] = 0;
  }
}

/// A solid has appeared on the lander, as the last tick ended.
bool is_knocked_clear(const Rules& rules, State& state) {
  if (state.tick == 0) return false;
  --state.tick;
  const bool clear = take_knock(rules, state, hull_at(rules.craft.size, state.angle), 1);
  ++state.tick;
  if (!clear) return false;
  state.position.x = engine::wrap(state.position.x, rules.world.width);
  return true;
}

void react(const Rules& rules, State& state) {
  call_off_countdowns(rules, state.events);
  if (state.ended()) return;
  if (state.stance != Stance::airborne && !pad_of(rules, state).presence.holds(state.events)) {
    if (state.resting()) state.position.y += rest_gap;
    state.stance = Stance::airborne;
    state.pad = State::no_pad;
  }
  if (is_obstructed(rules, state) && !is_knocked_clear(rules, state)) {
    state.pad = State::no_pad;
    return end_flight(state, Phase::crashed);
  }
  if (state.carrying() && !has_load_room(rules, state)) return dash_load(state);
  if (!state.resting()) return;

  const std::uint8_t made = state.stops_made;
  credit_landing(rules, state);
  if (state.stops_made == made) return;
  if (!next_stop(rules, state)) end_flight(state, Phase::landed);
  if (const auto event = rules.stops[made].event.number) fire_event(rules, state, *event);
}

/// The events that the first `count` stops could not have been made without.
EventSet events_needed_for(const Rules& rules, std::size_t count) {
  EventSet needed = 0;
  for (const Stop& stop : std::span(rules.stops).first(count))
    needed |= stop.after.set | rules.ground.pads()[static_cast<std::size_t>(stop.pad)].presence.after.set;
  for (EventSet known = 0; known != needed;) {
    known = needed;
    const auto add_causes = [&](const auto& source) {
      if ((known & source.event.bit()) != 0) needed |= source.presence.after.set;
    };
    std::ranges::for_each(rules.triggers, add_causes);
    std::ranges::for_each(rules.pickups, add_causes);
  }
  return needed;
}

}  // namespace

std::optional<std::uint32_t> next_due_tick(const Rules& rules, const Events& events) {
  std::optional<std::uint32_t> next;
  for (const Trigger& trigger : rules.triggers) {
    const std::optional<std::uint32_t> due = trigger.due_at(events);
    if (due && (!next || *due < *next)) next = due;
  }
  return next;
}

[[gnu::noinline]] void fire_due_events(const Rules& rules, State& state) {
  // All are found before any fires, so that the order of the objects in the file does not matter.
  EventSet due = 0;
  for (const Trigger& trigger : rules.triggers) {
    if (trigger.due_at(state.events).value_or(state.tick + 1) <= state.tick) due |= trigger.event.bit();
  }
  for (std::size_t event = 0; event < rules.events.size(); ++event) {
    if (state.events.is_due(event) && state.events.ticks[event] <= state.tick) due |= EventSet{1} << event;
  }
  if (due == 0) return;
  for (std::size_t event = 0; event < rules.events.size(); ++event) {
    if ((due >> event & 1) != 0) state.events.fire(event, state.tick);
  }
  react(rules, state);
}

void fire_event(const Rules& rules, State& state, std::size_t event) {
  state.events.fire(event, state.tick);
  react(rules, state);
}

void fire_earned_events(const Rules& rules, State& state) {
  for_each_object<&Roles::earned>(rules, [&](const auto& object, std::size_t index) {
    if (object.event.number && object.is_earned(state, index))
      state.events.fire(*object.event.number, state.tick);
  });
  call_off_countdowns(rules, state.events);
}

std::optional<State> state_at_stop(const Rules& rules, std::size_t stop, std::uint32_t tick) {
  if (stop == 0 || stop >= rules.stops.size()) return std::nullopt;
  State state{.fuel = rules.start.fuel, .pad = rules.stops[stop - 1].pad, .stance = Stance::resting};
  const EventSet needed = events_needed_for(rules, stop);
  for_each_object<&Roles::earned>(rules, [&](const auto& object, std::size_t index) {
    if ((needed & object.event.bit()) != 0) object.earn(state, index);
  });
  Stop::earn(state, stop - 1);
  state.events.fired = needed;
  fire_earned_events(rules, state);
  state.tick = tick;

  const Pad& pad = pad_of(rules, state);
  state.position = pad.at(state).centre() + Vec2{0, rules.craft.size.y / 2};
  state.velocity = pad.motion.velocity_at(state);
  return is_valid(rules, state) ? std::optional(state) : std::nullopt;
}

}  // namespace lander
