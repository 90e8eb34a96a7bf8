#pragma once

#include <bit>
#include <cstdint>

#include "engine/core/geometry.hpp"
#include "game/sim/events.hpp"

namespace lander {

using engine::Vec2;

inline constexpr std::uint32_t ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

enum class Phase : std::uint8_t { flying, landed, crashed };

/// How a lander stands to a pad, in a level with stops. It is `airborne` everywhere else, and after the
/// flight.
enum class Stance : std::uint8_t {
  airborne,
  resting,
  lifting,  ///< In the air, but so lately that a turn could still swing a foot into the pad.
};

/// The load that is on the rope.
struct Sling {
  static constexpr std::int8_t none = -1;

  Vec2 position{0, 0};
  Vec2 velocity{0, 0};
  std::int8_t load = none;  ///< Its index among the loads.
  bool lifted = false;      ///< It has hung clear of the ground, so it can be delivered.
  bool dashed = false;      ///< It was hit hard, which crashed the flight.
  bool operator==(const Sling&) const = default;
};

/// All that changes in a flight. A copy is a snapshot: fly it on to look ahead, or keep it to go back.
struct State {
  static constexpr std::int8_t no_pad = -1;

  Vec2 position{0, 0};  ///< The hull's centre; y is up.
  Vec2 velocity{0, 0};
  double angle = 0;  ///< Degrees clockwise from upright, in (-180, 180].
  double spin = 0;   ///< Degrees per second.
  double fuel = 0;
  std::uint32_t tick = 0;  ///< How many have been flown.
  Phase phase = Phase::flying;
  /// The pad that the flight ended on, safely or not, or that the lander rests on or is lifting off.
  std::int8_t pad = no_pad;
  Stance stance = Stance::airborne;
  std::uint8_t stops_made = 0;
  std::uint64_t pickups = 0;     ///< A bit for each that has been taken, the first lowest.
  std::uint32_t knock_tick = 0;  ///< When the last knock began.
  std::uint8_t knocks = 0;       ///< How much armour has been used.
  std::uint16_t delivered = 0;   ///< A bit for each load that has been.
  /// How fast it came down on a stop that did not count yet. That may still turn out to be its landing.
  double early_touchdown = 0;
  Sling sling{};
  Events events{};

  /// The flight has not ended. A lander at rest is flying too.
  bool flying() const { return phase == Phase::flying; }
  bool ended() const { return phase != Phase::flying; }
  /// The lander itself is broken, which it is not where the flight ended with its load dashed.
  bool wrecked() const { return phase == Phase::crashed && !sling.dashed; }
  bool in_air() const { return !ended() && !resting(); }
  bool resting() const { return stance == Stance::resting; }
  bool has_taken(std::size_t pickup) const { return (pickups >> pickup & 1) != 0; }
  bool carrying() const { return sling.load != Sling::none; }
  bool has_delivered(std::size_t load) const { return (unsigned{delivered} >> load & 1) != 0; }
  int pickups_taken() const { return std::popcount(pickups); }
  double time() const { return tick / double{ticks_per_second}; }
  bool operator==(const State&) const = default;
};

/// One of `State`'s members.
struct StateMember {
  const char* name = "";
  /// Members that came after the first release are hashed in groups, and a group only while one of its
  /// members differs from a new state's. A flight that does not use them therefore keeps its hash.
  int group = 0;

  static constexpr int groups = 6;
};

/// Calls `visit(member, value)` for each member of a `State`, const or not. Hashes and pickles depend on the
/// order. Naming every member makes this fail to compile when `State` gains one.
template <class AnyState, class Visit>
void for_each_member(AnyState& state, Visit&& visit) {
  auto& [position, velocity, angle, spin, fuel, tick, phase, pad, stance, stops_made, pickups, knock_tick,
         knocks, delivered, early_touchdown, sling, events] = state;
  auto& [load_position, load_velocity, load, lifted, dashed] = sling;
  auto& [fired, event_ticks] = events;
  visit(StateMember{"position"}, position);
  visit(StateMember{"velocity"}, velocity);
  visit(StateMember{"angle"}, angle);
  visit(StateMember{"spin"}, spin);
  visit(StateMember{"fuel"}, fuel);
  visit(StateMember{"tick"}, tick);
  visit(StateMember{"phase"}, phase);
  visit(StateMember{"pad"}, pad);
  visit(StateMember{"stance", 1}, stance);
  visit(StateMember{"stops made", 1}, stops_made);
  visit(StateMember{"pickups", 1}, pickups);
  visit(StateMember{"knock tick", 2}, knock_tick);
  visit(StateMember{"knocks", 2}, knocks);
  visit(StateMember{"delivered", 3}, delivered);
  visit(StateMember{"load", 3}, load);
  visit(StateMember{"load position", 3}, load_position);
  visit(StateMember{"load velocity", 3}, load_velocity);
  visit(StateMember{"load lifted", 3}, lifted);
  visit(StateMember{"load dashed", 3}, dashed);
  visit(StateMember{"events fired", 4}, fired);
  visit(StateMember{"event ticks", 4}, event_ticks);
  visit(StateMember{"early touchdown", 5}, early_touchdown);
}

/// Whether every number is finite and of a size that a flight can reach, and every enumerator exists.
bool has_sound_numbers(const State& state);

/// A digest of the exact state. Replays hold it, so it can never change.
std::uint64_t hash_of(const State& state);

}  // namespace lander
