#include "game/sim/step.hpp"

#include "engine/core/random.hpp"
#include "game/sim/contact.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "game/sim/sling.hpp"

// The order of every operation here is part of the replay format: it decides the last bit.
namespace lander {
namespace {

namespace scalar {

using Number = double;
using Share = double;
using Pair = Vec2;
using engine::wrap_degrees;

inline double all(double value) {
  return value;
}
inline double at_least(double value, double least) {
  return std::max(value, least);
}
inline double at_most(double value, double most) {
  return std::min(value, most);
}
inline double fuel_left(double fuel) {
  return fuel < least_fuel ? 0 : fuel;
}
inline double part_of(double value, double share) {
  return value * share;
}
inline double share_within(double fuel, double wanted) {
  if (fuel <= 0) return 0;
  return wanted <= fuel ? 1 : fuel / wanted;
}

#include "game/sim/free_flight_inl.hpp"

}  // namespace scalar

inline double wind_with_seed(const World& world, std::uint32_t seed, std::uint32_t tick) {
  if (world.gust == 0) return world.wind;
  const Gust gust = gust_around(seed, tick);
  return scalar::wind_in_gust(world, gust.from, gust.to, tick % Gust::period);
}

inline Air air_with_seed(const Rules& rules, Vec2 position, const State& state, std::uint32_t seed) {
  const World& world = rules.world;
  const Air weather{{wind_with_seed(world, seed, state.tick), -world.gravity}, world.drag};
  return has_local_air(rules) ? with_local_air(rules, position, state, weather) : weather;
}

/// At rest it goes with its pad and does not turn. Lifting off, it makes no turn that would touch anything.
[[gnu::noinline]] void turn_on_pad(const Rules& rules, State& state, Command command) {
  const double angle = state.angle;
  if (state.resting()) {
    state.velocity = pad_of(rules, state).motion.velocity_at(state);
  } else {
    scalar::turn(rules.craft, command.turn, state.angle, state.spin);
    if (state.angle == angle || !has_turned_into_something(rules, state)) return;
  }
  state.angle = angle;
  state.spin = 0;
}

[[gnu::noinline]] void pass_objects(const Rules& rules, State& state, Vec2 from) {
  if (state.carrying()) settle_load(rules, state);
  for_each_unspent(rules, state, [&](const auto& object, std::size_t index) {
    object.after_move(rules, state, index, from);
  });
}

inline Burn accelerate(const Rules& rules, State& state, Command command, const Air& air) {
  Burn burn;
  Vec2 engines{0, 0};
  // Most ticks coast, and the nose's direction is the dearest part of one.
  if (command.throttle != 0 || command.retro) {
    const scalar::Push push = scalar::burn_fuel(rules.craft, command.throttle, command.retro ? 1 : 0,
                                                cargo_of(rules, state), state.fuel);
    if (push.acceleration != 0) engines = push.acceleration * engine::heading(state.angle);
    burn = {push.throttle * push.share, command.retro && rules.craft.retro > 0 ? push.share : 0};
  } else {
    state.fuel = scalar::fuel_left(state.fuel);
  }
  const Vec2 velocity = scalar::accelerated(state.velocity, engines, air.acceleration, air.drag);
  state.velocity = {std::clamp(velocity.x, -top_speed, top_speed),
                    std::clamp(velocity.y, -top_speed, top_speed)};
  return burn;
}

inline Vec2 plan_move(const Rules& rules, State& state) {
  Vec2 move = state.velocity * tick_seconds;
  if (rules.world.edges != Edges::walls) return move;
  const double half = rules.craft.size.x / 2;
  const double wanted = state.position.x + move.x;
  const double allowed = std::clamp(wanted, half, rules.world.width - half);
  if (allowed != wanted) {
    move.x = allowed - state.position.x;
    state.velocity.x = 0;
  }
  return move;
}

/// Its callers are flattened, so what is seldom called is marked `noinline`.
inline Burn fly_tick(const Rules& rules, State& state, Command command, std::uint32_t seed) {
  if (state.stance == Stance::airborne) {
    scalar::turn(rules.craft, command.turn, state.angle, state.spin);
  } else {
    turn_on_pad(rules, state, command);
  }
  const Burn burn = accelerate(rules, state, command, air_with_seed(rules, state.position, state, seed));
  if (state.resting()) rest_or_lift_off(rules, state);
  if (hooked_load(rules, state)) [[unlikely]]
    swing_load(rules, state, air_with_seed(rules, state.sling.position, state, seed));

  const Vec2 from = state.position;
  const Vec2 move = plan_move(rules, state);
  if (state.stance == Stance::airborne && rules.ground.clears(from, move)) {
    state.position += move;
  } else {
    move_among_solids(rules, state, move);
  }
  if (has_objects<&Roles::passing>(rules)) pass_objects(rules, state, from);

  if (rules.world.edges == Edges::wrap) state.position.x = engine::wrap(state.position.x, rules.world.width);
  ++state.tick;
  if (!rules.events.empty()) [[unlikely]]
    fire_due_events(rules, state);
  return burn;
}

[[gnu::noinline, gnu::flatten]] Burn fly_any_tick(const Rules& rules, State& state, Command command,
                                                  std::uint32_t seed) {
  return fly_tick(rules, state, command, seed);
}

inline bool is_only_solid(const Rules& rules) {
  return !has_local_air(rules) && !has_objects<&Roles::passing>(rules) && rules.events.empty();
}

}  // namespace

State start_state(const Rules& rules) {
  const Start& start = rules.start;
  return {.position = {engine::wrap(start.position.x, rules.world.width), start.position.y},
          .velocity = start.velocity,
          .angle = engine::wrap_degrees(start.angle),
          .fuel = start.fuel};
}

Burn step(const Rules& rules, State& state, Command command) {
  return step_with_seed(rules, state, command, rules.seed);
}

[[gnu::flatten]] Burn step_with_seed(const Rules& rules, State& state, Command command, std::uint32_t seed) {
  if (state.ended()) return {};
  // Most ticks are of this sort. Flattening gives them a copy of the tick from which all the rest is left
  // out.
  if (state.stance == Stance::airborne && is_only_solid(rules)) return fly_tick(rules, state, command, seed);
  return fly_any_tick(rules, state, command, seed);
}

Gust gust_around(std::uint32_t seed, std::uint32_t tick) {
  engine::Random random(seed, stream::gusts);
  const double from = random.skip(tick / Gust::period).between(-1, 1);
  return {from, random.between(-1, 1)};
}

double wind_at(const Rules& rules, std::uint32_t tick) {
  return wind_with_seed(rules.world, rules.seed, tick);
}

Air air_at(const Rules& rules, Vec2 position, const State& state) {
  return air_with_seed(rules, position, state, rules.seed);
}

double altitude_of(const Rules& rules, const State& state) {
  if (!state.in_air()) return 0;
  return rules.ground.clearance_below(hull_at(rules.craft.size, state.angle), state.position,
                                      TickPart::instant(state));
}

bool outside_world(const World& world, const Craft& craft, Vec2 position) {
  // A lander that rests against a wall can be a rounding error beyond it.
  const double margin = world.edges == Edges::walls ? craft.size.x / 2 - 1e-9 : 0;
  return position.x < margin || position.x > world.width - margin;
}

bool has_room(const Rules& rules, const State& state) {
  return !outside_world(rules.world, rules.craft, state.position) && !is_obstructed(rules, state);
}

Vec2 offset_between(const World& world, Vec2 from, Vec2 to) {
  return {world.edges == Edges::wrap ? engine::short_way(from.x, to.x, world.width) : to.x - from.x,
          to.y - from.y};
}

}  // namespace lander
