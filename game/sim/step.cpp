#include "game/sim/step.hpp"

#include "engine/core/random.hpp"
#include "game/sim/contact.hpp"
#include "game/sim/mission.hpp"

// The order of every operation here is part of the replay format: it decides the last bit.
// game/batch/kernel.cpp repeats those of a tick in open air.
namespace lander {
namespace {

inline double wind_with_seed(const World& world, std::uint32_t seed, std::uint32_t tick) {
  if (world.gust == 0) return world.wind;
  const Gust gust = gust_around(seed, tick);
  const double share = engine::smooth_step((tick % Gust::period) / double{Gust::period});
  return world.wind + world.gust * engine::mix(gust.from, gust.to, share);
}

inline void turn(const Craft& craft, State& state, double amount) {
  if (craft.turn_acceleration == 0) {
    state.spin = amount * craft.turn_rate;
  } else {
    const double spin = state.spin + amount * craft.turn_acceleration * tick_seconds;
    state.spin = std::clamp(spin, -craft.turn_rate, craft.turn_rate);
  }
  state.angle = engine::wrap_degrees(state.angle + state.spin * tick_seconds);
}

struct Push {
  double acceleration = 0;
  Burn burn;
};

inline Push burn_fuel(const Rules& rules, State& state, Command command) {
  const Craft& craft = rules.craft;
  if (state.fuel <= 0 || (command.throttle == 0 && !command.retro)) return {};
  const double throttle = command.throttle_share();
  const double back = command.retro ? craft.retro : 0;
  const double wanted = (throttle + back) * craft.burn_rate * tick_seconds;
  const double share = wanted <= state.fuel ? 1 : state.fuel / wanted;
  const double push = craft.thrust * (throttle - back) * share / mass_of(rules, state);
  state.fuel -= wanted;
  return {push, {throttle * share, back > 0 ? share : 0}};
}

inline void accelerate(State& state, double push, const Surroundings& air) {
  // Most ticks coast, and the nose's direction is the dearest part of one.
  const Vec2 engines = push == 0 ? Vec2{0, 0} : push * engine::heading(state.angle);
  const Vec2 pull = engines + air.acceleration - air.drag * state.velocity;
  const Vec2 velocity = state.velocity + pull * tick_seconds;
  state.velocity = {std::clamp(velocity.x, -top_speed, top_speed),
                    std::clamp(velocity.y, -top_speed, top_speed)};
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

inline void make_move(const Rules& rules, State& state, bool airborne) {
  const Vec2 move = plan_move(rules, state);
  if (airborne && rules.ground.clears(state.position, move)) {
    state.position += move;
  } else {
    move_among_solids(rules, state, move);
  }
}

inline Surroundings weather_at(const Rules& rules, std::uint32_t seed, std::uint32_t tick) {
  return {{wind_with_seed(rules.world, seed, tick), -rules.world.gravity}, rules.world.drag};
}

inline void end_tick(const Rules& rules, State& state) {
  if (rules.world.edges == Edges::wrap) state.position.x = engine::wrap(state.position.x, rules.world.width);
  ++state.tick;
}

/// At rest it goes with its pad and does not turn. Lifting off, it makes no turn that would touch anything.
void turn_if_free(const Rules& rules, State& state, double amount) {
  const double angle = state.angle;
  if (state.resting()) {
    state.velocity = pad_of(rules, state).motion.velocity_at(state.tick);
  } else {
    turn(rules.craft, state, amount);
    if (state.stance == Stance::airborne || state.angle == angle || !is_obstructed(rules, state)) return;
  }
  state.angle = angle;
  state.spin = 0;
}

/// The whole tick. `step` does the same more quickly, where it can leave out pads, fields and pickups.
[[gnu::noinline]] Burn full_step(const Rules& rules, State& state, Command command, std::uint32_t seed) {
  turn_if_free(rules, state, command.turn_share());
  const Push push = burn_fuel(rules, state, command);
  if (state.fuel < least_fuel) state.fuel = 0;
  accelerate(state, push.acceleration,
             with_fields(rules, state.position, state.tick, weather_at(rules, seed, state.tick)));
  if (state.resting()) rest_or_lift_off(rules, state);
  const Vec2 from = state.position;
  make_move(rules, state, state.stance == Stance::airborne);
  collect_pickups(rules, state, from);
  end_tick(rules, state);
  return push.burn;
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

Burn step_with_seed(const Rules& rules, State& state, Command command, std::uint32_t seed) {
  if (state.ended()) return {};
  if (state.stance != Stance::airborne || !rules.fields.empty() || !rules.pickups.empty())
    return full_step(rules, state, command, seed);
  turn(rules.craft, state, command.turn_share());
  const Push push = burn_fuel(rules, state, command);
  if (state.fuel < least_fuel) state.fuel = 0;
  accelerate(state, push.acceleration, weather_at(rules, seed, state.tick));
  make_move(rules, state, true);
  end_tick(rules, state);
  return push.burn;
}

Gust gust_around(std::uint32_t seed, std::uint32_t tick) {
  engine::Random random(seed, stream::gusts);
  const double from = random.skip(tick / Gust::period).between(-1, 1);
  return {from, random.between(-1, 1)};
}

double wind_at(const Rules& rules, std::uint32_t tick) {
  return wind_with_seed(rules.world, rules.seed, tick);
}

double altitude_of(const Rules& rules, const State& state) {
  if (!state.in_air()) return 0;
  return rules.ground.clearance_below_at(hull_at(rules.craft.size, state.angle), state.position, state.tick);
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
