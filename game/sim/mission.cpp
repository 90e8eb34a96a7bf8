#include "game/sim/mission.hpp"

#include <cassert>

#include "game/sim/hull_sweep.hpp"
#include "game/sim/reactions.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// Whether a hull that moves by `move` from the origin touches a circle.
bool touches_circle(const Hull& hull, Vec2 move, Vec2 centre, double radius) {
  const auto within = [&](const engine::Segment& segment, Vec2 point) {
    return segment.squared_distance_to(point) <= radius * radius;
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
  const Vec2 home = state.position - pad.motion.offset_at(state);
  return pad.motion.track_of({home, home});
}

bool is_on_ride(const World& world, const engine::Box& ride, const Zone& zone) {
  const Vec2 offset = offset_between(world, ride.centre(), zone.centre);
  const Vec2 most = (ride.size() + zone.size) * 0.5 + zone.radius;
  return std::abs(offset.x) <= most.x && std::abs(offset.y) <= most.y;
}

/// No less than the upward acceleration that a zone ever gives a lander that rests on a pad with that motion.
double most_lift_from(const Zone& zone, const Motion& motion, Vec2 to_zone) {
  const double pull = motion.moves() ? std::abs(zone.pull) : zone.pull * engine::direction(to_zone).y;
  const double lift = zone.push.y + zone.drag * motion.peak_speeds().y + pull;
  return motion.moves() || zone.period > 0 ? std::max(lift, 0.0) : lift;
}

}  // namespace

double Zone::distance_from(const World& world, Vec2 point) const {
  const engine::Box about_centre{size * -0.5, size * 0.5};
  return std::sqrt(about_centre.squared_distance_to(offset_between(world, centre, point))) - radius;
}

bool offers_fuel(const Rules& rules) {
  bool offers = std::ranges::any_of(rules.ground.pads(), [](const Pad& pad) { return pad.refuel > 0; });
  for_each_zone(rules, [&](const Zone& zone) { offers = offers || zone.fuel > 0; });
  return offers;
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
  return state.velocity - pad.motion.velocity_at(state);
}

bool is_stranded(const Rules& rules, const State& state) {
  if (!state.resting() || next_due_tick(rules, state.events)) return false;
  const Craft& craft = rules.craft;
  const Pad& pad = pad_of(rules, state);
  // A ride may set off an event, and a load may yet come down on its pad.
  if (!rules.events.empty() && (pad.motion.moves() || state.carrying())) return false;
  const engine::Box ride = ride_of(pad, state);
  double lift = rules.world.drag * pad.motion.peak_speeds().y;
  bool fuel_on_offer = pad.refuel > 0;
  for_each_zone(rules, state, [&](const Zone& zone) {
    if (!is_on_ride(rules.world, ride, zone)) return;
    lift += most_lift_from(zone, pad.motion, offset_between(rules.world, state.position, zone.centre));
    fuel_on_offer = fuel_on_offer || (zone.fuel > 0 && pad.motion.moves());
  });
  if (state.fuel > 0 || (fuel_on_offer && tank_of(rules) > 0)) {
    // Burning fuel on the pad makes it lighter.
    const double mass = craft.mass_with(craft.burn_rate > 0 ? 0 : state.fuel) + cargo_of(rules, state);
    const double up = engine::heading(state.angle).y;
    lift += craft.thrust * std::max(up, -up * craft.retro) / mass;
  }
  return lift <= rules.world.gravity;
}

bool is_near_fuel(const Rules& rules, const State& state) {
  bool found = false;
  for_each_zone(rules, state, [&](const Zone& zone) {
    found = found || (zone.fuel > 0 && zone.distance_from(rules.world, state.position) <= 0);
  });
  return found;
}

[[gnu::noinline]] Air with_local_air(const Rules& rules, Vec2 position, const State& state, Air weather) {
  for_each_object<&Roles::air>(rules, [&](const auto& object, std::size_t) {
    if (is_present(object, state.events)) object.change_air(rules.world, position, state.tick, weather);
  });
  return weather;
}

bool has_passed_circle(const Rules& rules, const State& state, Vec2 from, Vec2 centre, double radius) {
  const Vec2 move = state.position - from;
  // More than the hull's radius and the move together, without a square root.
  const double reach = rules.craft.size.x + rules.craft.size.y + std::abs(move.x) + std::abs(move.y) + radius;
  if (std::abs(centre.y - from.y) > reach) return false;
  const Vec2 relative = move * 0.5 + offset_between(rules.world, from + move * 0.5, centre);
  return std::abs(relative.x) <= reach &&
         touches_circle(hull_at(rules.craft.size, state.angle), move, relative, radius);
}

bool has_centre_passed_box(const Rules& rules, const State& state, Vec2 from, Vec2 centre, Vec2 size) {
  // They meet unless they are apart along y, along x, or across the move. The first is the cheapest to ask.
  const double half_rise = (state.position.y - from.y) * 0.5;
  if (std::abs(centre.y - (from.y + half_rise)) > size.y * 0.5 + std::abs(half_rise)) return false;
  const Vec2 half_move{(state.position.x - from.x) * 0.5, half_rise};
  const Vec2 half = size * 0.5;
  const Vec2 gap = offset_between(rules.world, from + half_move, centre);
  return std::abs(gap.x) <= half.x + std::abs(half_move.x) &&
         std::abs(engine::cross(half_move, gap)) <=
             half.x * std::abs(half_move.y) + half.y * std::abs(half_move.x);
}

bool is_in_solid(const Rules& rules, const State& state, Vec2 point) {
  return rules.ground.is_buried(point) || rules.ground.movers().contains(point, TickPart::instant(state));
}

double distance_to(const Rules& rules, const State& state, Vec2 point) {
  return engine::length(offset_between(rules.world, state.position, point));
}

}  // namespace lander
