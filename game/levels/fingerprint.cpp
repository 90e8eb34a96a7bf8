#include "game/levels/fingerprint.hpp"

#include "engine/core/hash.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

void add_basics(engine::Hash& hash, const Rules& rules, double time_scale) {
  const auto& [seed, world, craft, start, limits, scoring, ground, stops, pickups, fields] = rules;
  hash.whole(world.gust != 0 ? seed : 0).whole(static_cast<std::uint64_t>(world.edges));
  hash.point(craft.size).point(start.position).point(start.velocity);
  for (const double value :
       {world.width, world.gravity, world.wind, world.gust, world.drag, time_scale, craft.mass,
        craft.fuel_mass, craft.thrust, craft.retro, craft.burn_rate, craft.turn_rate, craft.turn_acceleration,
        start.angle, start.fuel, limits.max_vertical_speed, limits.max_horizontal_speed, limits.max_angle}) {
    hash.number(value);
  }
  for (const std::int64_t points : {scoring.base, scoring.per_fuel, scoring.softness})
    hash.whole(static_cast<std::uint64_t>(points));
  const auto add_outline = [&](std::span<const Vec2> points) {
    hash.whole(points.size());
    for (const Vec2 point : points) hash.point(point);
  };
  add_outline(ground.profile());
  hash.whole(ground.pads().size());
  for (const Pad& pad : ground.pads())
    hash.number(pad.left).number(pad.right).whole(static_cast<std::uint64_t>(pad.multiplier));
  for (const Rock& rock : ground.rocks()) add_outline(rock.points);
}

void add_motion(engine::Hash& hash, std::string_view of, std::size_t index, const Motion& motion) {
  if (motion.moves())
    hash.bytes(of).whole(index).point(motion.travel).number(motion.period).number(motion.phase);
}

/// Each part begins with a word, so that it cannot be taken for another.
void add_optional_parts(engine::Hash& hash, const Rules& rules) {
  if (tank_of(rules) != rules.start.fuel) hash.bytes("tank").number(tank_of(rules));
  if (rules.limits.contact == Contact::support) hash.bytes("support");
  if (rules.scoring.par) hash.bytes("par").number(*rules.scoring.par);
  if (rules.scoring.per_second != 0)
    hash.bytes("per_second").whole(static_cast<std::uint64_t>(rules.scoring.per_second));
  for (std::size_t i = 0; i < rules.ground.pads().size(); ++i) {
    const Pad& pad = rules.ground.pads()[i];
    if (pad.floating) hash.bytes("floating").whole(i).number(pad.y);
    if (pad.refuel != 0) hash.bytes("refuel").whole(i).number(pad.refuel);
    add_motion(hash, "pad", i, pad.motion);
  }
  for (std::size_t i = 0; i < rules.ground.rocks().size(); ++i)
    add_motion(hash, "rock", i, rules.ground.rocks()[i].motion);
  for (const Stop& stop : rules.stops) hash.bytes("stop").number(stop.pad).number(stop.cargo);
  for (const Pickup& pickup : rules.pickups) {
    hash.bytes("pickup").point(pickup.position).number(pickup.radius).number(pickup.fuel);
    hash.whole(static_cast<std::uint64_t>(pickup.score));
  }
  for (const Field& field : rules.fields) {
    hash.bytes("field").point(field.position).point(field.size).point(field.push);
    hash.number(field.pull).number(field.drag).number(field.period).number(field.phase);
  }
}

}  // namespace

std::uint64_t fingerprint_of(const Rules& rules, double time_scale) {
  engine::Hash hash;
  add_basics(hash, rules, time_scale);
  add_optional_parts(hash, rules);
  return hash.value();
}

}  // namespace lander
