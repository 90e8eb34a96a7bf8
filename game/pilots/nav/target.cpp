#include "game/pilots/nav/target.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "game/sim/mission.hpp"

namespace lander {
namespace {

/// Two hull radii above `deck`, or midway up to a roof that is lower than that allows.
Vec2 gate_above(const Rules& rules, Vec2 deck) {
  const Vec2 size = rules.craft.size;
  const Vec2 resting = deck + Vec2{0, size.y * 0.51};
  const double rise = 2 * (2 * hull_radius(size) - size.y / 2);
  return resting + Vec2{0, rise / 2 * share_of_room(rules, resting, {0, rise})};
}

double open_clearance(const Rules& rules, const NavGrid& grid, Vec2 point) {
  return rules.ground.is_buried(point) ? 0 : grid.clearance(grid.patch_at(point));
}

/// A cycling pad's gate is over the highest part of its way that has room, or else over the middle.
void place_over_pad(Target& target, const Rules& rules, const NavGrid& grid, const Events& events,
                    std::uint32_t tick) {
  const Pad& pad = target.pad(rules);
  const double radius = hull_radius(rules.craft.size);
  std::optional<std::pair<double, double>> best;
  for (const double share : {0.5, 0.0, 1.0, 0.25, 0.75}) {
    const Vec2 deck =
        pad.centre() + (is_cycling(pad.motion, events, tick) ? pad.motion.offset_along(share)
                                                             : pad.motion.offset_at(tick, events));
    const Vec2 gate = gate_above(rules, deck);
    const std::pair worth{std::min(open_clearance(rules, grid, gate), 1.5 * radius), deck.y};
    if (best && worth <= *best) continue;
    best = worth;
    target.gate = gate;
    target.gate_height = gate.y - deck.y;
  }
  target.gate_clearance = grid.clearance(grid.patch_at(target.gate));
}

/// An object that lies close to something solid is taken from its most open side.
void place_beside(Target& target, const Rules& rules, const NavGrid& grid) {
  target.gate = target.zone.centre;
  target.gate_clearance = open_clearance(rules, grid, target.gate);
  if (target.gate_clearance > 2 * hull_radius(rules.craft.size)) return;
  for (int eighth = 0; eighth < 8; ++eighth) {
    const Vec2 gate = target.zone.centre + engine::heading(45 * eighth) * target.reach;
    const double clearance = open_clearance(rules, grid, gate);
    if (clearance <= target.gate_clearance) continue;
    target.gate = gate;
    target.gate_clearance = clearance;
  }
}

}  // namespace

const Pad& Target::pad(const Rules& rules) const {
  return rules.ground.pads()[is_pad() ? index : static_cast<std::size_t>(rules.loads[index].pad)];
}

bool Target::is_reached(const State& state) const {
  switch (kind) {
    case Kind::pad:
      return (state.resting() || state.phase == Phase::landed) && std::cmp_equal(state.pad, index);
    case Kind::pickup: return state.has_taken(index);
    case Kind::trigger: return event.number && state.events.tick_of(*event.number);
    case Kind::load: return std::cmp_equal(state.sling.load, index) || state.has_delivered(index);
    case Kind::delivery: break;
  }
  return state.has_delivered(index);
}

bool Target::is_reached_since(std::size_t stops_before, const State& state) const {
  for (std::size_t stop = stops_before; stop < state.stops_made; ++stop) {
    if ((stops >> stop & 1) != 0) return true;
  }
  return is_reached(state);
}

const Stop* Target::stop_made(const Rules& rules, const State& state) const {
  const Stop* const stop = next_stop(rules, state);
  return is_pad() && stop && std::cmp_equal(stop->pad, index) ? stop : nullptr;
}

bool Target::ends_flight(const Rules& rules, const State& state) const {
  return rules.stops.empty() ? is_pad() : stop_made(rules, state) == &rules.stops.back();
}

bool Target::is_called_for(const Rules& rules, const State& state, bool matters) const {
  if (is_pad()) return matters || stop_made(rules, state);
  if (kind == Kind::delivery) return std::cmp_equal(state.sling.load, index);
  return matters && !is_reached(state) && !hindrance(rules) && (kind != Kind::load || !state.carrying());
}

bool Target::is_trap(const State& state, const Target& goal) const {
  if (this == &goal || is_reached(state)) return false;
  if (kind == Kind::load) return !state.carrying();
  return kind == Kind::trigger && presence.holds(state.events) && event != goal.event;
}

std::string Target::errand() const {
  const std::string name = event.name.empty() ? "" : fmt::format(R"( "{}")", event.name);
  switch (kind) {
    case Kind::pad: return "";
    case Kind::pickup: return "it was on its way to the pickup" + name;
    case Kind::trigger: return "it was on its way to the trigger" + name;
    case Kind::load: return "it was on its way to the load" + name;
    case Kind::delivery: break;
  }
  return "it was carrying the load" + name;
}

std::optional<std::string> Target::hindrance(const Rules& rules) const {
  if (kind != Kind::load || has_local_air(rules) ||
      (rules.craft.mass + rules.loads[index].mass) * rules.world.gravity < rules.craft.thrust)
    return std::nullopt;
  return fmt::format(R"(the engine cannot lift the load "{}")", event.name);
}

void Target::pretend_reached(const Rules& rules, State& state) const {
  const auto fire = [&](const Event& fired) {
    if (fired.number) state.events.fire(*fired.number, state.tick);
  };
  switch (kind) {
    case Kind::pad:
      if (const Stop* const stop = stop_made(rules, state)) {
        ++state.stops_made;
        fire(stop->event);
      }
      return;
    case Kind::pickup: state.pickups |= std::uint64_t{1} << index; return fire(event);
    case Kind::trigger:
      return state.events.set_off(event, state.tick + 1 + rules.triggers[index].delay_ticks());
    case Kind::load: state.sling.load = static_cast<std::int8_t>(index); return;
    case Kind::delivery:
      state.sling = {};
      state.delivered |= static_cast<std::uint16_t>(1U << index);
      return fire(event);
  }
}

void Target::find_routes(const Rules& rules, const NavGrid& grid) {
  costs = CostMap(grid, gate, rules.craft.size, kind == Kind::trigger ? std::optional(zone) : std::nullopt);
}

std::vector<Target> targets_of(const Rules& rules, const NavGrid& grid) {
  using enum Target::Kind;
  std::vector<Target> targets;
  for (std::size_t i = 0; const Pad& each : rules.ground.pads())
    targets.push_back({.kind = pad, .index = i++, .presence = each.presence, .fuel = each.refuel});
  for (std::size_t i = 0; const Stop& each : rules.stops)
    targets[static_cast<std::size_t>(each.pad)].stops |= std::uint64_t{1} << i++;
  for (std::size_t i = 0; const Pickup& each : rules.pickups) {
    // The hull covers at least this much round its centre, at any angle.
    const Zone zone = each.zone(std::min(rules.craft.size.x, rules.craft.size.y) / 8);
    targets.push_back({pickup, i++, zone, zone.radius, each.event, each.presence, each.fuel, each.score});
  }
  const EventSet mattering = events_that_matter(rules);
  for (std::size_t i = 0; i < rules.triggers.size(); ++i) {
    const Trigger& each = rules.triggers[i];
    const double reach = 0.4 * std::min(each.size.x, each.size.y);
    if (each.position && (each.event.bit() & mattering) != 0)
      targets.push_back({trigger, i, each.zone(0), reach, each.event, each.presence});
  }
  for (std::size_t i = 0; i < rules.loads.size(); ++i) {
    const Load& each = rules.loads[i];
    if (each.pad == State::no_pad) continue;
    targets.push_back({load, i, each.zone(0), 0.85 * each.hooking_range(), each.event});
    targets.push_back({.kind = delivery, .index = i, .event = each.event, .points = each.score});
    targets.back().presence = targets.back().pad(rules).presence;
  }
  for (Target& target : targets) place_gate(target, rules, grid, {}, 1);
  return targets;
}

std::vector<Vec2> landmarks_of(const Rules& rules) {
  std::vector<Vec2> landmarks{rules.start.position};
  for (const Pad& pad : rules.ground.pads()) {
    landmarks.push_back(pad.centre());
    if (pad.motion.travels()) landmarks.push_back(pad.centre() + pad.motion.way().back());
  }
  for (const Pickup& pickup : rules.pickups) {
    if (pickup.fuel > 0 || pickup.event.number) landmarks.push_back(pickup.position);
  }
  for (const Load& load : rules.loads) landmarks.push_back(load.position);
  for (const Mover& mover : rules.ground.movers().all()) {
    if (is_eventful(mover)) landmarks.push_back(mover.bounds.centre());
  }
  return landmarks;
}

int errands_done(const State& state) {
  const auto set_off =
      std::ranges::count_if(state.events.ticks, [](std::uint32_t tick) { return tick != 0; });
  return static_cast<int>(set_off) + 2 * std::popcount(state.delivered) + (state.carrying() ? 1 : 0);
}

void place_gate(Target& target, const Rules& rules, const NavGrid& grid, const Events& events,
                std::uint32_t tick) {
  if (target.has_pad()) return place_over_pad(target, rules, grid, events, tick);
  place_beside(target, rules, grid);
}

bool is_cycling(const Motion& motion, const Events& events, std::uint32_t tick) {
  return motion.pattern != Pattern::once && motion.travels() &&
         (!motion.starts.number || motion.ticks_going(tick, events) > 0);
}

double share_of_room(const Rules& rules, Vec2 from, Vec2 move) {
  from.x = engine::wrap(from.x, rules.world.width);
  const auto touch = rules.ground.first_still_touch(hull_at(rules.craft.size, 0), from, move);
  return touch && touch->when > 0 ? touch->when : 1;
}

}  // namespace lander
