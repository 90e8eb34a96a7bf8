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

void earn_fired_events(const Rules& rules, State& state) {
  EventSet unexplained = state.events.fired;
  for_each_object<&Roles::earned>(rules, [&](const auto& object, std::size_t index) {
    if (object.is_earned(state, index)) unexplained &= ~object.event.bit();
  });
  for_each_object<&Roles::earned>(rules, [&]<class Kind>(const Kind& object, std::size_t index) {
    if (std::is_same_v<Kind, Stop> || (unexplained & object.event.bit()) == 0) return;
    unexplained &= ~object.event.bit();
    Kind::earn(state, index);
  });
}

std::vector<std::size_t> in_order_fired(const Rules& rules, const Events& events) {
  EventSet of_stops = 0;
  for (const Stop& stop : rules.stops) of_stops |= stop.event.bit();
  std::vector<std::size_t> order;
  for (std::size_t event = 0; event < most_events; ++event) {
    if (events.has_fired(event)) order.push_back(event);
  }
  std::ranges::stable_sort(
      order, {}, [&](std::size_t event) { return std::pair(events.ticks[event], of_stops >> event & 1); });
  return order;
}

}  // namespace lander
