#pragma once

#include <optional>

#include "game/sim/rules.hpp"

namespace lander {

/// Where a practice flight from the `stop`th stop begins, counted from 1: at rest on its pad, as the stop is
/// made. The earlier stops are made, and the keys, switches and loads that a flight would meet on its way
/// there have fired their events.
///
/// It begins at `tick`, or later where the timers and doors on the way need longer, or where the lander has
/// no room yet. `fired` are further events, which keep their own ticks. There is no such state for the last
/// stop, which ends a flight.
std::optional<State> state_at_stop(const Rules& rules, std::size_t stop, std::uint32_t tick = 0,
                                   const Events& fired = {});

}  // namespace lander
