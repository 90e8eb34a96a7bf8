#include "game/sim/mission.hpp"

#include <cassert>

#include "game/sim/hull_sweep.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// More drag than this would reverse the velocity within a tick.
constexpr double most_drag = ticks_per_second;

/// Whether a hull that moves by `move` from the origin touches a circle.
bool touches_circle(const Hull& hull, Vec2 move, Vec2 centre, double radius) {
  const auto within = [&](const engine::Segment& segment, Vec2 point) {
    const Vec2 gap = segment.nearest_to(point) - point;
    return engine::dot(gap, gap) <= radius * radius;
  };
  // As the hull sees it, the centre moves along this line.
  const engine::Segment path{centre, centre - move};
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const engine::Segment side{hull[i], hull[(i + 1) % hull.size()]};
    if (within(side, path.a) || within(side, path.b) || within(path, hull[i])) return true;
  }
  return HullSweep(hull, {0, 0}, move).first_touch({centre, centre}).has_value();
}

/// Every place that the centre of a resting lander is carried through.
engine::Box ride_of(const Pad& pad, const State& state) {
  const Vec2 home = state.position - pad.motion.offset_at(state.tick);
  return pad.motion.track_of({home, home});
}

bool is_near(const World& world, const engine::Box& box, Vec2 point, Vec2 margin) {
  const Vec2 offset = offset_between(world, box.centre(), point);
  const Vec2 most = box.size() * 0.5 + margin;
  return std::abs(offset.x) <= most.x && std::abs(offset.y) <= most.y;
}

bool may_get_fuel(const Rules& rules, const State& state, const engine::Box& ride) {
  if (tank_of(rules) == 0) return false;
  const Pad& pad = pad_of(rules, state);
  for (std::size_t i = 0; i < rules.pickups.size() && pad.motion.moves(); ++i) {
    const Pickup& pickup = rules.pickups[i];
    const double reach = pickup.radius + hull_radius(rules.craft.size);
    if (pickup.fuel > 0 && !state.has_taken(i) && is_near(rules.world, ride, pickup.position, {reach, reach}))
      return true;
  }
  return pad.refuel > 0;
}

/// No less than the upward acceleration that fields and drag ever give a resting lander.
double most_lift_from_air(const Rules& rules, const State& state, const engine::Box& ride) {
  const Motion& motion = pad_of(rules, state).motion;
  const double sink = std::abs(motion.peak_velocity().y);
  double lift = rules.world.drag * sink;
  for (const Field& field : rules.fields) {
    if (!is_near(rules.world, ride, field.position, field.size * 0.5)) continue;
    const Vec2 inwards = engine::direction(offset_between(rules.world, state.position, field.position));
    const double upwards =
        field.push.y + field.drag * sink + (motion.moves() ? std::abs(field.pull) : field.pull * inwards.y);
    lift += motion.moves() || field.period > 0 ? std::max(upwards, 0.0) : upwards;
  }
  return lift;
}

}  // namespace

bool offers_fuel(const Rules& rules) {
  return std::ranges::any_of(rules.ground.pads(), [](const Pad& pad) { return pad.refuel > 0; }) ||
         std::ranges::any_of(rules.pickups, [](const Pickup& pickup) { return pickup.fuel > 0; });
}

void add_fuel(const Rules& rules, State& state, double amount) {
  state.fuel = std::max(state.fuel, std::min(state.fuel + amount, tank_of(rules)));
}

const Pad& pad_of(const Rules& rules, const State& state) {
  assert(state.pad >= 0 && static_cast<std::size_t>(state.pad) < rules.ground.pads().size());
  return rules.ground.pads()[static_cast<std::size_t>(state.pad)];
}

bool is_refuelling(const Rules& rules, const State& state) {
  return state.resting() && pad_of(rules, state).refuel > 0 && state.fuel < tank_of(rules);
}

Vec2 velocity_relative_to(const Pad& pad, const State& state) {
  return state.velocity - pad.motion.velocity_at(state.tick);
}

bool is_stranded(const Rules& rules, const State& state) {
  if (!state.resting()) return false;
  const Craft& craft = rules.craft;
  const engine::Box ride = ride_of(pad_of(rules, state), state);
  double lift = most_lift_from_air(rules, state, ride);
  if (state.fuel > 0 || may_get_fuel(rules, state, ride)) {
    // Burning fuel on the pad makes it lighter.
    const double mass = craft.mass_with(craft.burn_rate > 0 ? 0 : state.fuel) + cargo_of(rules, state);
    const double up = engine::heading(state.angle).y;
    lift += craft.thrust * std::max(up, -up * craft.retro) / mass;
  }
  return lift <= rules.world.gravity;
}

bool is_within(const World& world, const Field& field, Vec2 position) {
  return std::abs(field.position.y - position.y) <= field.size.y / 2 &&
         std::abs(offset_between(world, position, field.position).x) <= field.size.x / 2;
}

Surroundings with_fields(const Rules& rules, Vec2 position, std::uint32_t tick, Surroundings weather) {
  for (const Field& field : rules.fields) {
    if (!is_within(rules.world, field, position) || !field.is_on(tick)) continue;
    weather.acceleration += field.push;
    if (field.pull != 0)
      weather.acceleration +=
          field.pull * engine::direction(offset_between(rules.world, position, field.position));
    weather.drag = std::min(weather.drag + field.drag, most_drag);
  }
  return weather;
}

void collect_pickups(const Rules& rules, State& state, Vec2 from) {
  assert(rules.pickups.size() <= most_pickups);
  const Vec2 move = state.position - from;
  // More than the hull's radius and the move together, without a square root.
  const double reach = rules.craft.size.x + rules.craft.size.y + std::abs(move.x) + std::abs(move.y);
  for (std::size_t i = 0; i < rules.pickups.size(); ++i) {
    const Pickup& pickup = rules.pickups[i];
    if (state.has_taken(i) || std::abs(pickup.position.y - from.y) > reach + pickup.radius) continue;
    const Vec2 centre = move * 0.5 + offset_between(rules.world, from + move * 0.5, pickup.position);
    if (std::abs(centre.x) > reach + pickup.radius ||
        !touches_circle(hull_at(rules.craft.size, state.angle), move, centre, pickup.radius))
      continue;
    state.pickups |= std::uint64_t{1} << i;
    add_fuel(rules, state, pickup.fuel);
  }
}

}  // namespace lander
