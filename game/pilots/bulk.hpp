#pragma once

#include <optional>
#include <string_view>

#include "game/sim/rules.hpp"

// What a pilot has to move and keep clear of the ground: the hull, and any load on its rope. Only this,
// `Swing` and `Target` know of loads.
namespace lander {

/// Whether something hangs from the lander, which makes it slow to steer and to stop.
inline bool swings(const State& state) {
  return state.carrying();
}

inline bool may_swing(const Rules& rules) {
  return !rules.loads.empty();
}

/// With fuel, cargo and what hangs from it.
double whole_mass(const Rules& rules, const State& state);

/// The vertical speed of the part that falls fastest.
double least_rise(const State& state);

/// How far the lander could drop before any part touched.
double room_below(const Rules& rules, const State& state);

/// A circle round the hull, or round what hung from it.
struct CrashedPart {
  Vec2 centre{0, 0};
  double radius = 0;
};

CrashedPart part_that_crashed(const Rules& rules, const State& crash);

/// Such as "crashed".
std::string_view how_it_crashed(const State& crash);

/// Where it was not the hull that crashed: what another flight has achieved instead, such as "saved the
/// load". It `has_outlasted` the crash if it is still flying well after that.
std::optional<std::string_view> rescue_from(const State& crash, const State& other, bool has_outlasted);

/// What hangs from a lander, as it would hang still in the wind.
struct Tail {
  Vec2 hang{0, 0};  ///< From its centre to the lander's.
  double radius = 0;
  /// How much further from a pad the lander is when the tail touches that, than when its own feet do.
  Vec2 deck_lift{0, 0};
};

/// The lander must swing.
Tail tail_of(const Rules& rules, const State& state);

}  // namespace lander
