#pragma once

#include "game/pilots/nav/agenda.hpp"

namespace lander {

/// The map for the next leg of an eventful level. It works out the agenda, and then shows doors as the lander
/// will find them, leaves room for its tail, and keeps it out of triggers that are not its goal. Where no
/// agenda is found, the leg goes straight for what the flight is for.
///
/// It takes some milliseconds, and adds that to `work`.
engine::Steps<NavMapPtr> map_for_leg(const Rules& rules, const NavMap& level_map, State state, Aims aims,
                                     std::int64_t& work);

}  // namespace lander
