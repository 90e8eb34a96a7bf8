#pragma once

#include <optional>

#include "game/sim/rules.hpp"

namespace lander {

/// A flight that goes on, but can no longer land whatever the pilot does.
struct DeadEnd {
  enum class Cause : std::uint8_t { stranded_dry, too_heavy, coasting_dry, too_fast };

  Cause cause;
  double seconds_left;  ///< Until it crashes, if nothing is done. Infinite where that is not in sight.

  bool stranded() const { return cause == Cause::stranded_dry || cause == Cause::too_heavy; }
};

/// In doubt it finds none. It may coast for two minutes of the flight, and allocates nothing.
std::optional<DeadEnd> find_dead_end(const Rules& rules, const State& state);

}  // namespace lander
