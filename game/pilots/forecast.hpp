#pragma once

#include <array>
#include <optional>

#include "game/sim/rules.hpp"
#include "game/sim/state.hpp"

namespace lander {

/// The last moment at which turning upright, at full throttle, still slows the fall to the limit.
struct BrakeMark {
  Vec2 position{0, 0};
  double seconds = 0;  ///< From now.
};

/// What happens if the pilot does nothing, up to the next touch. It is empty for a lander at rest.
struct Forecast {
  std::array<Vec2, 96> dots{};  ///< The hull's centre, at equal steps of time. It jumps at the seam.
  std::size_t dot_count = 0;
  std::optional<Vec2> impact;      ///< The hull's centre as any part hits, if that is within the forecast.
  std::optional<BrakeMark> brake;  ///< None where there is no need to brake, or too little time or fuel.
};

/// Looks up to 24 s ahead. It allocates nothing, and is cheap enough for every frame.
Forecast forecast(const Rules& rules, const State& state);

}  // namespace lander
