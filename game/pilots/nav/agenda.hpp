#pragma once

#include "game/pilots/nav/nav_map.hpp"

namespace lander {

/// What a flight is for.
struct Aims {
  /// An index in `NavMap::targets`. Without one, the flight makes its stops, or in a level without stops
  /// lands on the pad that scores most.
  std::optional<std::size_t> goal{};
  TargetSet errands{};        ///< Targets to reach before that, in any order.
  std::uint32_t attempt = 0;  ///< Each reckons with another pace and caution, and draws other random numbers.
};

/// The order in which to reach targets, so that doors are open, stops count and timers are beaten.
struct Agenda {
  std::vector<std::size_t> targets{};  ///< Empty where no order was found.
  std::vector<std::uint32_t> ticks{};  ///< An estimate of how long the way to each target takes.
  Pace pace{};                         ///< That it needs.
  bool is_too_hasty = false;           ///< No lander could keep that pace.
  // What the search came to, for explaining a failure.
  EventSet events_reached = 0;
  std::size_t stops_reached = 0;
  std::int64_t work = 0;
};

/// Searches the orders of an eventful level's targets for the quickest, by estimates over its rooms. Where
/// there are too many to try, it takes one that works.
engine::Steps<Agenda> find_agenda(const Rules& rules, const NavMap& map, State state, Aims aims);

/// When and where a target can be reached.
struct Appointment {
  Rooms::Index room = 0;
  std::uint32_t tick = 0;
  std::uint32_t ready_at = 0;  ///< When it is there, and counts.
};

/// None where it is shut away, or has gone by then.
std::optional<Appointment> appointment_with(const Rules& rules, const NavMap& map, const Target& target,
                                            const State& state, const Timeline& timeline, const Ways& ways);

/// `pace` is that of a lander that does not swing.
Pace pace_in(const State& state, Pace pace);

}  // namespace lander
