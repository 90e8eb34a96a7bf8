#pragma once

#include <array>

#include "game/pilots/style.hpp"

namespace lander {

/// A pause in the air, to let a door open or a pulse pass. It runs from one tick up to another.
struct Hover {
  std::uint32_t from = 0;
  std::uint32_t until = 0;
};

/// How to land on a pad that moves: by keeping up with it, or by waiting at one end of its travel.
enum class Meeting : std::uint8_t { chase, at_home, at_far_end };

/// All that is chosen about a flight to one pad. A mission is several of these, from rest to rest.
struct Leg {
  std::uint8_t site = 0;  ///< Its index in the atlas.
  Style style;
  Meeting meeting = Meeting::chase;
  std::uint32_t departure = 0;    ///< A resting lander waits for this tick.
  std::array<Hover, 4> hovers{};  ///< In order of time, with the unused ones last.
  std::uint64_t pickups = 0;      ///< A bit for each to take on the way, the nearest first.

  bool hovers_at(std::uint32_t tick) const {
    return std::ranges::any_of(hovers,
                               [tick](Hover hover) { return tick >= hover.from && tick < hover.until; });
  }
};

}  // namespace lander
