#include "game/batch/open_air.hpp"

#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "game/sim/sling.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

using engine::Box;

constexpr double most_ticks = 1200;
/// With this long to go above the highest ground, a search of the outlines would gain too little.
constexpr double ticks_worth_a_search = 30;
/// Far more than the rounding errors of `most_ticks` ticks.
constexpr double slack = 1e-4;

/// The furthest that a lander can get one way. Drag only slows it.
struct Travel {
  double speed = 0;
  double acceleration = 0;

  /// A tick moves at the speed of its end, which is half a tick's gain above its mean.
  double lead() const { return std::max(speed, 0.0) + acceleration * tick_seconds / 2; }

  double distance_in(double ticks) const {
    const double seconds = ticks * tick_seconds;
    return (lead() + acceleration * seconds / 2) * seconds;
  }

  /// How many of `ticks` it takes to cover `distance`.
  double ticks_within(double distance, double ticks) const {
    const double room = distance - slack;
    if (distance_in(ticks) <= room) return ticks;
    if (room <= 0) return 0;
    return 2 * room * ticks_per_second / (lead() + std::sqrt(lead() * lead() + 2 * acceleration * room));
  }
};

/// No more than the distance to the nearest outline, or than `at_most`. It gives up within `reach`.
double distance_to(const engine::SegmentTree& outlines, Vec2 point, double reach, double at_most) {
  double nearest = at_most * at_most;
  outlines.search(
      [&](const Box& box) {
        const double to_box = box.squared_distance_to(point);
        if (to_box >= nearest || nearest <= reach * reach) return false;
        // A box that is small for its distance is as good as what it holds. Erring low rules out its
        // neighbours.
        if (36 * engine::dot(box.size(), box.size()) > to_box) return true;
        nearest = engine::mix(reach * reach, to_box, 0.8);
        return false;
      },
      [&](std::size_t, const engine::Segment& segment) {
        nearest = std::min(nearest, segment.squared_distance_to(point));
      });
  return std::sqrt(nearest);
}

/// The same, for all that is solid. Something that moves counts as all of its track.
double distance_to(const Ground& ground, Vec2 point, double reach, double at_most) {
  double nearest = distance_to(ground.outlines(), point, reach, at_most);
  ground.movers().for_each_near(Box{point, point}.grown(nearest), [&](const Mover& mover) {
    nearest = std::min(nearest, std::sqrt(mover.track.squared_distance_to(point)));
  });
  return nearest;
}

/// How far the centre can go before the hull might touch anything solid, up to `at_most`.
double room_among_solids(const Rules& rules, Vec2 centre, double reach, double at_most) {
  const double width = rules.world.width;
  double distance = distance_to(rules.ground, centre, reach, at_most + reach);
  // In a narrow world, the nearest thing may be across the further seam.
  for (const double shift : {width, -width}) {
    if (rules.world.edges == Edges::wrap && distance > (shift > 0 ? centre.x : width - centre.x))
      distance = distance_to(rules.ground, {centre.x + shift, centre.y}, reach, distance);
  }
  return distance - reach;
}

/// How far the centre must keep from either edge.
double edge_margin(const Rules& rules, double reach) {
  if (rules.world.edges == Edges::wrap) return 0;
  return rules.world.edges == Edges::walls ? rules.craft.size.x / 2 : reach;
}

/// The kernel takes these for granted, which saves it work. It loses the sign of a zero, for one.
bool suits_the_kernel(const Rules& rules, const State& state) {
  const auto negative_zero = [](double value) { return value == 0 && std::signbit(value); };
  return !negative_zero(state.velocity.x) && !negative_zero(state.velocity.y) && !negative_zero(state.fuel) &&
         std::abs(state.angle) <= 180 && rules.craft.turn_rate * tick_seconds < 180 &&
         rules.world.drag * tick_seconds <= 1;
}

/// How many of `ticks` it takes to use up `amount`.
double ticks_to_use(double amount, double per_second, double ticks) {
  if (per_second * ticks * tick_seconds <= amount) return ticks;
  return amount > 0 ? amount / per_second * ticks_per_second : 0;
}

}  // namespace

std::uint32_t ticks_in_open_air(const Rules& rules, const State& state) {
  if (state.stance != Stance::airborne || hooked_load(rules, state) || !suits_the_kernel(rules, state))
    return 0;
  const World& world = rules.world;
  const Craft& craft = rules.craft;
  const Vec2 position = state.position;
  const Vec2 velocity = state.velocity;
  const double lightest = craft.mass + cargo_of(rules, state);
  const double engines = state.fuel == 0 ? 0 : craft.thrust * std::max(craft.retro, 1.0) / lightest;
  const double sideways = engines + std::abs(world.wind) + world.gust;
  const Travel any_way{engine::length(velocity), sideways + world.gravity};
  const double reach = hull_radius(craft.size);
  const double margin = edge_margin(rules, reach);

  double ticks = world.gust == 0 ? most_ticks : Gust::period - state.tick % Gust::period;
  // The tick at whose end an event fires is left to the scalar step.
  if (const auto due = rules.events.empty() ? std::nullopt : next_due_tick(rules, state.events))
    ticks = std::min(ticks, std::max(*due - 1.0 - state.tick, 0.0));
  if (state.fuel != 0) ticks = ticks_to_use(state.fuel - slack, (1 + craft.retro) * craft.burn_rate, ticks);
  ticks = ticks_to_use(top_speed - slack - any_way.speed, any_way.acceleration, ticks);
  ticks = Travel{-velocity.x, sideways}.ticks_within(position.x - margin, ticks);
  ticks = Travel{velocity.x, sideways}.ticks_within(world.width - margin - position.x, ticks);
  for_each_zone(rules, state, [&](const Zone& zone) {
    ticks = any_way.ticks_within(zone.distance_from(world, position), ticks);
  });

  const Travel down{-velocity.y, engines + world.gravity};
  const double above = down.ticks_within(position.y - reach - rules.ground.highest(), ticks);
  if (above >= std::min(ticks, ticks_worth_a_search)) return static_cast<std::uint32_t>(above);
  const double room = room_among_solids(rules, position, reach, any_way.distance_in(ticks) + 2 * slack);
  return static_cast<std::uint32_t>(std::max(above, any_way.ticks_within(room, ticks)));
}

}  // namespace lander
