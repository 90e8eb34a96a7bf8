#pragma once

#include "game/pilots/bulk.hpp"
#include "game/sim/command.hpp"
#include "game/sim/mission.hpp"

namespace lander {

/// The acceleration at full throttle. It is never quite 0, so that it can be divided by.
inline double power_of(const Craft& craft, double mass) {
  return std::max(craft.thrust / mass, 1e-9);
}

inline double power_of(const Rules& rules, const State& state) {
  return power_of(rules.craft, mass_of(rules, state));
}

/// About the acceleration that a lander with that `power` has in every direction.
inline double agility_of(const World& world, double power) {
  const double gravity = std::max(world.gravity, power / 8);
  return std::clamp(power - gravity, power / 20, 1.5 * gravity);
}

/// How far the lower foot is below the lander's centre, where its nose points that way.
inline double depth_of_feet(const Craft& craft, Vec2 nose) {
  return (craft.size.y * std::abs(nose.y) + craft.size.x * std::abs(nose.x)) / 2;
}

/// The speed from which `braking`, begun after `delay` seconds, stops within `distance`. It keeps its sign.
inline double stopping_speed(double distance, double braking, double delay) {
  const double lost = braking * delay;
  return std::copysign(std::sqrt(lost * lost + 2 * braking * std::abs(distance)) - lost, distance);
}

/// About how long a turn of `degrees` takes, from rest to rest.
inline double seconds_to_turn(const Craft& craft, double degrees) {
  const double steady = degrees / craft.turn_rate;
  if (craft.turn_acceleration == 0) return steady;
  const double run_up = craft.turn_rate / craft.turn_acceleration;
  return steady > run_up ? steady + run_up : 2 * std::sqrt(degrees / craft.turn_acceleration);
}

/// About how far the lander turns in `seconds`, from rest to rest.
inline double degrees_turned(const Craft& craft, double seconds) {
  if (craft.turn_acceleration == 0) return craft.turn_rate * seconds;
  const double run_up = craft.turn_rate / craft.turn_acceleration;
  return seconds > 2 * run_up ? craft.turn_rate * (seconds - run_up)
                              : craft.turn_acceleration * seconds * seconds / 4;
}

/// The turn, from -1 to 1, that brings the nose to rest at `angle`, for a command that is held for `seconds`.
inline double turn_towards(const Craft& craft, const State& state, double angle,
                           double seconds = tick_seconds) {
  const double error = engine::wrap_degrees(angle - state.angle);
  if (craft.turn_acceleration == 0) return std::clamp(error / (craft.turn_rate * seconds), -1.0, 1.0);
  const double spin = stopping_speed(error, 0.9 * craft.turn_acceleration, 2 * seconds);
  return std::clamp((spin - state.spin) / (craft.turn_acceleration * seconds), -1.0, 1.0);
}

}  // namespace lander
