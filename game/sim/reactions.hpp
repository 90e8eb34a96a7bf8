#pragma once

#include <optional>

#include "game/sim/rules.hpp"

// How events fire, and what that does to the lander.
namespace lander {

/// The first tick at which an event will fire if the lander sets nothing else off.
std::optional<std::uint32_t> next_due_tick(const Rules& rules, const Events& events);

/// The end of a tick: fires the events that are due. A countdown is called off once its trigger has gone. A
/// lander whose pad has gone falls, one at rest on a stop that now counts has made it, and one that a solid
/// appears on takes a knock or crashes.
void fire_due_events(const Rules& rules, State& state);

/// Fires one event out of turn, with the same consequences.
void fire_event(const Rules& rules, State& state, std::size_t event);

/// Fires the event of each object that has been earned, and calls off countdowns that have no trigger. A
/// flight has done all that already, but a state that was put together may not have.
void fire_earned_events(const Rules& rules, State& state);

/// The other way round: for each event that has fired, earns the first pickup or load that fires it, unless
/// something that does has been earned. Stops are left out, since they are made in order.
void earn_fired_events(const Rules& rules, State& state);

/// The numbers of the events that have fired, in that order. Within one tick a stop's comes last, since the
/// stop may have waited for another of them.
std::vector<std::size_t> in_order_fired(const Rules& rules, const Events& events);

}  // namespace lander
