#pragma once

#include <algorithm>
#include <string>

#include "game/sim/kinds/kind.hpp"

namespace lander {

inline constexpr std::size_t most_loads = 16;

/// Something to carry on a rope. It lies still until it is hooked; sling.cpp has the rules from then on.
struct Load {
  static constexpr Roles roles{.passing = true, .earned = true, .remembered = true};
  static constexpr std::string_view table = "load";

  Event event{};  ///< It fires on delivery.
  Vec2 position{0, 0};
  double radius = 12;
  double mass = 0.4;
  double rope = 70;
  std::string to{};                 ///< The name of the pad to bring it to.
  std::int8_t pad = State::no_pad;  ///< That pad's index, which `rules_of` finds.
  std::int64_t score = 0;
  LoadLook look = LoadLook::crate;
  bool operator==(const Load&) const = default;

  /// It hooks on once the lander's centre is this near.
  double hooking_range() const { return 0.75 * rope; }

  Zone zone(double /*hull_radius*/) const { return {.centre = position, .radius = hooking_range()}; }

  static bool is_earned(const State& state, std::size_t index) { return state.has_delivered(index); }
  static void earn(State& state, std::size_t index) {
    state.delivered |= static_cast<std::uint16_t>(1U << index);
  }

  static bool is_spent(const State& state, std::size_t index) {
    return state.carrying() || state.has_delivered(index);
  }

  void after_move(const Rules& rules, State& state, std::size_t index, Vec2 /*from*/) const {
    if (state.ended() || distance_to(rules, state, position) > hooking_range() ||
        is_in_solid(rules, state, position))
      return;
    state.sling = {.position = position, .load = static_cast<std::int8_t>(index)};
  }

  void add_to(engine::Hash& hash, std::size_t /*index*/) const {
    hash.bytes("load").point(position).number(radius).number(mass).number(rope).number(pad);
    hash.whole(static_cast<std::uint64_t>(score));
    event.add_to(hash, "name");
  }

  /// One that both lies somewhere else and has another name is a new one.
  bool may_have_been(const Load& before, const Origins& /*pads*/) const {
    return engine::length(position - before.position) <= radius + before.radius ||
           event.name == before.event.name;
  }

  static void carry(const Origins& origins, const State& before, State& after) {
    after.delivered = 0;
    carry_earned<Load>(origins, before, after);
    if (!before.carrying()) return;
    const auto kept = std::ranges::find(origins, std::optional(static_cast<std::size_t>(before.sling.load)));
    after.sling.load = static_cast<std::int8_t>(kept - origins.begin());
    if (kept == origins.end()) after.sling = {};
  }

  static bool fits(const Rules& rules, std::span<const Load> loads, const State& state);
};

}  // namespace lander
