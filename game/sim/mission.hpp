#pragma once

#include "game/sim/rules.hpp"

// What a mission's state means: its stops, cargo, pickups, fields and moving pads.
namespace lander {

/// The stop to make next. Null in a level without any, and after the last.
inline const Stop* next_stop(const Rules& rules, const State& state) {
  return state.stops_made < rules.stops.size() ? &rules.stops[state.stops_made] : nullptr;
}

/// The mass that is aboard, from the last stop that was made to the next.
inline double cargo_of(const Rules& rules, const State& state) {
  return state.stops_made > 0 && next_stop(rules, state) ? rules.stops[state.stops_made - 1U].cargo : 0;
}

/// With fuel and cargo.
inline double mass_of(const Rules& rules, const State& state) {
  const double mass = rules.craft.mass_with(state.fuel);
  return state.stops_made == 0 ? mass : mass + cargo_of(rules, state);
}

/// The most fuel that refuelling and pickups leave it with.
inline double tank_of(const Rules& rules) {
  return rules.craft.tank.value_or(rules.start.fuel);
}

/// Whether any pad or pickup gives fuel.
bool offers_fuel(const Rules& rules);

/// Fills the tank by up to `amount`.
void add_fuel(const Rules& rules, State& state, double amount);

/// The pad that `state.pad` names, which must be one.
const Pad& pad_of(const Rules& rules, const State& state);

/// Whether it rests on a pad that is filling its tank.
bool is_refuelling(const Rules& rules, const State& state);

/// The lander's velocity as `pad` sees it, which is what the limits of a landing are for.
Vec2 velocity_relative_to(const Pad& pad, const State& state);

/// Whether the lander rests where nothing can ever lift it: without fuel, or with too much cargo.
bool is_stranded(const Rules& rules, const State& state);

/// What acts on a lander besides its engines.
struct Surroundings {
  Vec2 acceleration{0, 0};
  double drag = 0;
};

/// Whether a lander's centre is in the field's box, across the seam too.
bool is_within(const World& world, const Field& field, Vec2 position);

/// `weather`, with each field added that acts at `position` in the tick that follows `tick` earlier ones.
Surroundings with_fields(const Rules& rules, Vec2 position, std::uint32_t tick, Surroundings weather = {});

/// Takes each pickup that the hull has touched on its way from `from` to where it is.
void collect_pickups(const Rules& rules, State& state, Vec2 from);

}  // namespace lander
