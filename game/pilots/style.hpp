#pragma once

#include <array>

#include "engine/core/random.hpp"
#include "game/sim/rules.hpp"

namespace lander {

/// How boldly to fly. Each number is relative to the lander's own powers, so a style suits any scale.
struct Style {
  float cruise = 0.4F;         ///< The share of its acceleration that it counts on along a route.
  float brake = 0.7F;          ///< The share of its spare thrust that it counts on to stop a fall.
  float side_brake = 0.45F;    ///< The same, to stop a sideways move.
  float tilt = 60;             ///< The furthest that it leans, in degrees.
  float min_lift = 0.6F;       ///< It leans as if the engine always bore at least this share of its weight.
  float gain = 0.8F;           ///< How sharply it corrects its speed, for how fast it can turn.
  float crossing = 3;          ///< It crosses to above the pad this many times faster than its fall requires.
  float cone = 0.5F;           ///< It leaves the route within a cone over the pad. This is width over height.
  float inset = 0.8F;          ///< Where it aims: from the pad's near end, 0, to well within it, 1.
  float touch = 0.3F;          ///< The share of the vertical speed limit at which it touches down.
  float dive = 0;              ///< It drives itself down, at up to this many times that limit.
  bool saves_fuel = false;     ///< It flies a `Descent` in place of the route.
  float descent_time = 1.02F;  ///< How much longer than the best that descent takes.
  float flare = 1.5F;          ///< The upright fall after it, as a multiple of the time to straighten up.
};

inline constexpr std::size_t stock_style_count = 7;

/// Styles that are worth trying first, the steadiest at the front.
std::array<Style, stock_style_count> stock_styles(const Rules& rules);

/// `style` with a few of its numbers changed, by up to `share` of their ranges.
Style varied(Style style, engine::Random& random, double share);

}  // namespace lander
