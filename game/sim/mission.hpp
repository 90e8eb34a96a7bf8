#pragma once

#include <optional>

#include "game/sim/rules.hpp"

// What a mission's state means: its stops, cargo, armour, fuel, zones and moving pads.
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

inline std::uint32_t armour_left(const Rules& rules, const State& state) {
  return rules.craft.armour - std::min<std::uint32_t>(state.knocks, rules.craft.armour);
}

/// The most fuel that refuelling and pickups leave it with.
inline double tank_of(const Rules& rules) {
  return rules.craft.tank.value_or(rules.start.fuel);
}

/// Whether any pad or pickup gives fuel.
bool offers_fuel(const Rules& rules);

/// The pad that `state.pad` names, which must be one.
const Pad& pad_of(const Rules& rules, const State& state);

inline const Pad& pad_of(const Rules& rules, const Stop& stop) {
  return rules.ground.pads()[static_cast<std::size_t>(stop.pad)];
}

/// The events that must fire before a stop can be made: its own, and those that bring its pad.
inline EventSet awaited_by(const Rules& rules, const Stop& stop) {
  return stop.after.set | pad_of(rules, stop).presence.after.set;
}

/// Whether it rests on a pad that is filling its tank.
bool is_refuelling(const Rules& rules, const State& state);

/// The lander's velocity as `pad` sees it, which is what the limits of a landing are for.
Vec2 velocity_relative_to(const Pad& pad, const State& state);

/// Whether the lander rests where nothing can ever lift it: without fuel, or with too much cargo.
bool is_stranded(const Rules& rules, const State& state);

/// Calls `visit(object, index)` with each object that can still act on the lander as it passes.
template <class Visit>
void for_each_unspent(const Rules& rules, const State& state, const Visit& visit) {
  for_each_object<&Roles::passing>(rules, [&](const auto& object, std::size_t index) {
    if (!object.is_spent(state, index) && is_present(object, state.events)) visit(object, index);
  });
}

/// Calls `visit(zone)` for all that is not solid and can act on the lander as things stand.
template <class Visit>
void for_each_zone(const Rules& rules, const State& state, const Visit& visit) {
  const auto visit_zone = [&](const auto& object, std::size_t) {
    if (is_present(object, state.events)) visit(object.zone(hull_radius(rules.craft.size)));
  };
  for_each_object<&Roles::air>(rules, visit_zone);
  for_each_unspent(rules, state, visit_zone);
}

/// The same for all that ever can, whatever events it waits for.
template <class Visit>
void for_each_zone(const Rules& rules, const Visit& visit) {
  const auto visit_zone = [&](const auto& object, std::size_t) {
    visit(object.zone(hull_radius(rules.craft.size)));
  };
  for_each_object<&Roles::air>(rules, visit_zone);
  for_each_object<&Roles::passing>(rules, [&](const auto& object, std::size_t index) {
    if (!object.is_spent({}, index)) visit_zone(object, index);
  });
}

/// Calls `visit(seconds)` with the period of all that moves or pulses.
template <class Visit>
void for_each_cycle(const Rules& rules, const Visit& visit) {
  for (const Mover& mover : rules.ground.movers().all()) {
    const Motion& motion = mover.motion;
    if (motion.travels()) visit(motion.period);
    if (motion.spin != 0)
      visit(motion.pattern == Pattern::once ? motion.period : 360 / std::abs(motion.spin));
  }
  for_each_zone(rules, [&](const Zone& zone) {
    if (zone.period > 0) visit(zone.period);
  });
}

/// Whether turning the hull might be enough to touch something that gives fuel.
bool is_near_fuel(const Rules& rules, const State& state);

/// Whether the air differs from place to place.
inline bool has_local_air(const Rules& rules) {
  return has_objects<&Roles::air>(rules);
}

/// `weather`, as the level's objects change it at `position` in the state's next tick.
Air with_local_air(const Rules& rules, Vec2 position, const State& state, Air weather = {});

}  // namespace lander
