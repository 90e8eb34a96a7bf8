#pragma once

#include "game/sim/kinds/kind.hpp"

namespace lander {

inline constexpr std::size_t most_stops = 64;

/// A pad to land on in its turn.
struct Stop {
  static constexpr Roles roles{.landing = true, .earned = true, .remembered = true};
  static constexpr std::string_view table = "stop";
  static constexpr std::int64_t score = 0;

  std::int8_t pad = 0;  ///< Its index among the pads, which is never that of the stop before.
  double cargo = 0;     ///< The mass that is carried from here to the next stop.
  Event event{};        ///< It fires when the stop is made.
  EventList after{};    ///< It does not count until these have fired.
  bool operator==(const Stop&) const = default;

  static bool is_earned(const State& state, std::size_t index) { return index < state.stops_made; }
  static void earn(State& state, std::size_t index) {
    state.stops_made = static_cast<std::uint8_t>(index + 1);
  }

  void after_landing(State& state, std::size_t index) const {
    if (index != state.stops_made || pad != state.pad || !state.events.have_all_fired(after.set)) return;
    earn(state, index);
    state.events.set_off(event, state.tick + 1);
  }

  void add_to(engine::Hash& hash, std::size_t /*index*/) const {
    hash.bytes("stop").number(pad).number(cargo);
    event.add_to(hash, "name");
    after.add_to(hash);
  }

  bool may_have_been(const Stop& before, const Origins& pads) const {
    return pads[static_cast<std::size_t>(pad)] == static_cast<std::size_t>(before.pad);
  }

  /// Stops are made in order, so the mission goes on from the first one that has not been made.
  static void carry(const Origins& origins, const State& before, State& carried) {
    carried.stops_made = 0;
    for (const std::optional<std::size_t> origin : origins) {
      if (!origin || *origin >= before.stops_made) return;
      ++carried.stops_made;
    }
  }

  static bool fits(const Rules& /*rules*/, std::span<const Stop> stops, const State& state) {
    if (state.stops_made > stops.size()) return false;
    if (stops.empty()) return state.stance == Stance::airborne;
    return (state.stops_made == stops.size()) == (state.phase == Phase::landed);
  }
};

}  // namespace lander
