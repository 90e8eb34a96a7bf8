#pragma once

#include "game/replay/attempt.hpp"
#include "game/sim/verdict.hpp"

namespace lander {

/// Someone's flight, to be raced as a ghost. The higher score wins.
struct Rival {
  std::string name;
  Attempt flight;

  bool landed() const { return flight.state().phase == Phase::landed; }
  std::int64_t score() const { return score_of(flight.level()->rules, flight.state()).total(); }
};

}  // namespace lander
