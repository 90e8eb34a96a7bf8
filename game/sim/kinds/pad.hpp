#pragma once

#include <algorithm>

#include "game/sim/kinds/kind.hpp"

namespace lander {

/// A place to land. contact.cpp has the rules of touching one, resting on it and leaving it.
struct Pad {
  static constexpr Roles roles{.solid = true, .remembered = true};
  static constexpr std::string_view table = "pad";

  double left = 0;
  double right = 0;
  double y = 0;
  std::int64_t multiplier = 1;
  bool floating = false;  ///< It is a slab of its own, and leaves the ground alone.
  double refuel = 0;
  Motion motion{};      ///< Only a floating pad moves.
  Presence presence{};  ///< Only a floating pad comes or goes.

  bool changes() const { return motion.moves() || presence.changes(); }

  /// A still copy of the pad, where it is after `ticks`.
  Pad at(double ticks, const Events& events) const {
    const Vec2 offset = motion.offset_at(ticks, events);
    return {left + offset.x, right + offset.x, y + offset.y, multiplier, floating, refuel};
  }
  Pad at(const State& state) const { return at(state.tick, state.events); }
  Vec2 centre() const { return {(left + right) / 2, y}; }
  double width() const { return right - left; }
  bool operator==(const Pad&) const = default;

  /// A pad that does not float is part of the terrain.
  std::optional<Solid> solid(std::size_t index, double slab_thickness) const {
    if (!floating) return std::nullopt;
    const double bottom = y - slab_thickness;
    return Solid{{{left, y}, {right, y}, {right, bottom}, {left, bottom}},
                 motion,
                 static_cast<std::int8_t>(index),
                 presence};
  }

  void add_outline_to(engine::Hash& hash) const {
    hash.number(left).number(right).whole(static_cast<std::uint64_t>(multiplier));
  }

  void add_to(engine::Hash& hash, std::size_t index) const {
    if (floating) hash.bytes("floating").whole(index).number(y);
    if (refuel != 0) hash.bytes("refuel").whole(index).number(refuel);
    motion.add_to(hash, "pad", index);
    presence.add_to(hash, table, index);
  }

  /// A pad may change in any way. Whether a lander still stands on it is a matter for `is_valid`.
  static bool may_have_been(const Pad& /*before*/, const Origins& /*pads*/) { return true; }

  /// A lander that was lifting off a pad that has gone is simply in the air.
  static void carry(const Origins& origins, const State& before, State& after) {
    if (before.pad == State::no_pad) return;
    const auto kept = std::ranges::find(origins, std::optional(static_cast<std::size_t>(before.pad)));
    after.pad = kept == origins.end() ? State::no_pad : static_cast<std::int8_t>(kept - origins.begin());
    if (after.pad == State::no_pad && before.stance == Stance::lifting) after.stance = Stance::airborne;
  }

  static bool fits(const Rules& /*rules*/, std::span<const Pad> pads, const State& state) {
    const bool on_pad = state.phase == Phase::landed || state.stance != Stance::airborne;
    if (state.pad == State::no_pad) return !on_pad;
    return state.pad >= 0 && state.pad < std::ssize(pads) && (on_pad || state.ended());
  }
};

}  // namespace lander
