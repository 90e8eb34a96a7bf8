#include "game/session/dead_end.hpp"

#include <limits>

#include "game/pilots/self_levelling.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// Whether turning the hull might be enough to take fuel, or a pickup that fires an event.
bool is_near_help(const Rules& rules, const State& state) {
  const auto is_near_key = [&](const Pickup& pickup) {
    return pickup.event.number && !state.events.has_fired(*pickup.event.number) &&
           pickup.zone(hull_radius(rules.craft.size)).distance_from(rules.world, state.position) <= 0;
  };
  return is_near_fuel(rules, state) || std::ranges::any_of(rules.pickups, is_near_key);
}

/// Coasts upright with the engine off, until the lander touches anything, comes near help, or two minutes are
/// up. Where a knock would send it depends on its angle, so that ends the coast too.
State coast_from(const Rules& rules, State state) {
  const State from = state;
  while (state.time() < from.time() + 120 && state.in_air() && state.knocks == from.knocks &&
         !is_near_help(rules, state))
    step(rules, state, self_level(rules, state, {}));
  return state;
}

/// Whether a crash was so near to a landing that another angle might have made it one.
bool is_near_miss(const Rules& rules, const State& crash) {
  const double slack = armour_left(rules, crash) > 0 ? 2.4 : 1.2;
  return std::ranges::any_of(rules.ground.pads(), [&](const Pad& pad) {
    const Vec2 offset = offset_between(rules.world, pad.at(crash).centre(), crash.position);
    const Vec2 velocity = velocity_relative_to(pad, crash);
    const double reach = 2 * hull_radius(rules.craft.size);
    return std::abs(offset.x) <= pad.width() / 2 + reach && std::abs(offset.y) <= reach &&
           std::abs(velocity.y) <= slack * rules.limits.max_vertical_speed &&
           std::abs(velocity.x) <= slack * rules.limits.max_horizontal_speed;
  });
}

/// Whether neither the fuel nor the engine is enough for the fall, in a world where nothing else can slow it.
bool falls_too_fast(const Rules& rules, const State& state) {
  const Craft& craft = rules.craft;
  if (rules.world.drag > 0 || has_local_air(rules) || offers_fuel(rules) || craft.retro > 1) return false;
  // A bounce or a rope may yet stop it.
  if (armour_left(rules, state) > 0 || may_swing(rules)) return false;
  double highest_pad = -never;
  double allowed = 0;
  for (const Pad& pad : rules.ground.pads()) {
    highest_pad = std::max(highest_pad, pad.y + pad.motion.track_of({}).max.y);
    allowed = std::max(allowed, pad.motion.peak_speeds().y);
  }
  allowed += 1.2 * rules.limits.max_vertical_speed;
  const double height = state.position.y - highest_pad - hull_radius(craft.size);
  if (height < 0) return false;

  const double gravity = rules.world.gravity;
  const double push = craft.thrust / (craft.mass + cargo_of(rules, state));
  const double squared = state.velocity.y * state.velocity.y;
  // A burn cannot lower the speed at the bottom by more than the change of speed that it gives.
  if (craft.burn_rate > 0 &&
      std::sqrt(squared + 2 * gravity * height) - push * state.fuel / craft.burn_rate > allowed)
    return true;
  const double room = push > gravity ? state.position.y - rules.ground.lowest() : height;
  return state.velocity.y < 0 && squared + 2 * (gravity - push) * room > allowed * allowed;
}

}  // namespace

std::optional<DeadEnd> find_dead_end(const Rules& rules, const State& state) {
  if (is_stranded(rules, state)) {
    const bool has_fuel = state.fuel > 0 || pad_of(rules, state).refuel > 0;
    return DeadEnd{
        "STRANDED",
        has_fuel ? "The engine cannot lift this load." : "The tank is empty, and this pad has no fuel.",
        never};
  }
  if (!state.in_air()) return std::nullopt;
  const bool dry = state.fuel <= 0;
  const bool hopeless = falls_too_fast(rules, state);
  if (!dry && !hopeless) return std::nullopt;

  const State end = coast_from(rules, state);
  const bool crashes = end.phase == Phase::crashed;
  const bool adrift = end.in_air() && rules.world.gravity == 0 && !has_local_air(rules) &&
                      !is_near_help(rules, end) && !swings(end) && end.knocks == state.knocks &&
                      end.velocity.y >= 0 &&
                      end.position.y > rules.ground.highest() + hull_radius(rules.craft.size);
  if (!hopeless && !adrift && (!crashes || is_near_miss(rules, end))) return std::nullopt;
  return DeadEnd{"NO WAY TO LAND",
                 dry ? "The tank is empty, and this path leads to no landing."
                     : "The engine can no longer stop this fall.",
                 crashes ? end.time() - state.time() : never};
}

}  // namespace lander
