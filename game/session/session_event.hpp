#pragma once

#include <cstdint>
#include <functional>

namespace lander {

enum class SessionEvent : std::uint8_t {
  // Of a flight.
  began,    ///< The attempt has flown its first tick.
  leaving,  ///< The attempt is about to give way to another.
  restarted,
  paused,
  resumed,
  landed,
  crashed,
  rested,
  took_off,
  collected,
  stranded,  ///< At rest, it has become unable ever to leave.

  // Of the level.
  flight_replaced,  ///< There is another `FlightSession`, or none.
  opened,
  changed,   ///< A save has put another design in play. `reloaded` follows.
  reloaded,  ///< The file has been read anew, valid or not.
  saved,     ///< The game itself has written the file.
};

using SessionListener = std::function<void(SessionEvent)>;

}  // namespace lander
