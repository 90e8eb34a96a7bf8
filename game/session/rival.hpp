#pragma once

#include "engine/core/utf8.hpp"
#include "game/replay/attempt.hpp"
#include "game/sim/verdict.hpp"

namespace lander {

/// Someone's flight, to be raced as a ghost. The higher score wins.
struct Rival {
  std::string name;
  Attempt flight;

  /// As much of the name as a card has room for.
  std::string_view short_name() const { return engine::first_characters(name, 24); }
  bool landed() const { return flight.state().phase == Phase::landed; }
  std::int64_t score() const { return score_of(flight.level()->rules, flight.state()).total(); }
};

}  // namespace lander
