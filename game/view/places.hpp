#pragma once

#include <optional>

#include "game/levels/level.hpp"

// Questions that the view asks about where a lander is among the pads and the rocks.
namespace lander {

/// From the nearest point of the pad's deck to the lander's centre, at the state's tick.
Vec2 offset_from_deck(const Rules& rules, const Pad& pad, const State& state);

inline std::size_t pad_index(const Stop& stop) {
  return static_cast<std::size_t>(stop.pad);
}

/// The index of the nearest pad that is there, or else of the nearest that is still to come.
std::size_t nearest_pad(const Rules& rules, const State& state);

/// The nearest point of anything solid, within `reach` of `centre`. Without an `instant`, movers are left
/// out.
std::optional<Vec2> nearest_solid(const Rules& rules, Vec2 centre, double reach,
                                  const std::optional<TickPart>& instant);

/// How far a pad moves between two moments, given in ticks.
Vec2 carried_by_pad(const Rules& rules, int pad, double from, double to, const Events& events);

/// Empty for a pad without one.
inline std::string_view pad_name(const Level& level, std::size_t pad) {
  return pad < level.design.pads.size() ? std::string_view(level.design.pads[pad].name) : "";
}

}  // namespace lander
