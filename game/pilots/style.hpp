#pragma once

#include <array>

#include "engine/core/random.hpp"
#include "game/sim/rules.hpp"

namespace lander {

/// How boldly to fly. Each number is relative to the lander's own powers, so a style suits any scale.
struct Style {
  float pace = 0.4F;    ///< The share of its agility that it counts on, along a route.
  float brake = 0.7F;   ///< The share of its spare thrust that it counts on, to stop a fall.
  float sway = 0.45F;   ///< The same, to stop a sideways move.
  float tilt = 60;      ///< The furthest that it leans, in degrees.
  float poise = 0.6F;   ///< It leans as if it always bore at least this share of its weight.
  float reflex = 0.8F;  ///< How sharply it corrects its speed, for how fast it can turn.
  float haste = 3;      ///< How much sooner than need be it crosses to above the pad.
  float funnel = 0.5F;  ///< How far to the side, for each unit of height, it may leave the route for the pad.
  float inset = 0.8F;   ///< Where it aims: from the pad's near end, 0, to well within it, 1.
  float touch = 0.3F;   ///< The share of the vertical speed limit at which it touches down.
  float dive = 0;       ///< It drives itself down, up to this many times that limit.
};

inline constexpr std::size_t stock_style_count = 6;

/// Styles that are worth trying first, the steadiest at the front.
std::array<Style, stock_style_count> stock_styles(const Rules& rules);

/// `style` with a few of its numbers changed, by up to `boldness` of their ranges.
Style varied(Style style, engine::Random& random, double boldness);

}  // namespace lander
