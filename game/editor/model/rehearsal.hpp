#pragma once

#include "engine/core/result.hpp"
#include "game/sim/rules.hpp"

namespace lander {

/// A moment of a level with no flight: a time, and events that the author has fired by hand.
struct Rehearsal {
  std::uint32_t tick = 0;
  std::array<std::optional<std::uint32_t>, most_events> chosen{};  ///< The tick at which each one fires.

  /// Those that are chosen and those that timers fire, up to `until`.
  Events events_by(const Rules& rules, std::uint32_t until) const;

  /// The same moment of a changed level, whose events have those origins.
  Rehearsal carried(const Origins& events) const;

  /// The lander at its start. An object whose event has fired has been earned.
  State state(const Rules& rules) const;
};

/// Where a test flight begins: at a place, else at rest on a stop, counted from 1, else at the level's start.
struct TakeOff {
  Rehearsal moment{};
  std::optional<Vec2> place{};
  std::size_t stop = 0;

  engine::Result<State> state(const Rules& rules) const;
};

}  // namespace lander
