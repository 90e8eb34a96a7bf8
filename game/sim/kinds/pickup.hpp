#pragma once

#include "game/sim/kinds/kind.hpp"

namespace lander {

inline constexpr std::size_t most_pickups = 64;

/// Fuel or points, taken once when the hull touches its circle.
struct Pickup {
  static constexpr Roles roles{.passing = true, .earned = true, .remembered = true};
  static constexpr std::string_view table = "pickup";

  Vec2 position{0, 0};
  double radius = 16;
  double fuel = 0;
  std::int64_t score = 0;
  Event event{};  ///< It fires when the pickup is taken.
  Presence presence{};
  PickupLook look = PickupLook::fitting;
  bool operator==(const Pickup&) const = default;

  Zone zone(double hull_radius) const {
    return {.centre = position, .radius = radius + hull_radius, .fuel = fuel};
  }

  static bool is_earned(const State& state, std::size_t index) { return state.has_taken(index); }
  static void earn(State& state, std::size_t index) { state.pickups |= std::uint64_t{1} << index; }
  static bool is_spent(const State& state, std::size_t index) { return is_earned(state, index); }

  void after_move(const Rules& rules, State& state, std::size_t index, Vec2 from) const {
    if (!has_passed_circle(rules, state, from, position, radius)) return;
    earn(state, index);
    add_fuel(rules, state, fuel);
    state.events.set_off(event, state.tick + 1);
  }

  void add_to(engine::Hash& hash, std::size_t index) const {
    hash.bytes("pickup").point(position).number(radius).number(fuel).whole(static_cast<std::uint64_t>(score));
    event.add_to(hash, "name");
    presence.add_to(hash, table, index);
  }

  /// One that is both somewhere else and worth something else is a new one.
  bool may_have_been(const Pickup& before, const Origins& /*pads*/) const {
    return engine::length(position - before.position) <= radius + before.radius ||
           (fuel == before.fuel && score == before.score);
  }

  static void carry(const Origins& origins, const State& before, State& after) {
    after.pickups = 0;
    carry_earned<Pickup>(origins, before, after);
  }

  static bool fits(const Rules& /*rules*/, std::span<const Pickup> pickups, const State& state) {
    return static_cast<std::size_t>(std::bit_width(state.pickups)) <= pickups.size();
  }
};

}  // namespace lander
