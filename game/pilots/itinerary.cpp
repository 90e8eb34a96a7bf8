#include "game/pilots/itinerary.hpp"

#include <cassert>
#include <limits>

#include "game/pilots/steering.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr double longest_refuelling = 120;
constexpr double least_caution = 0.2;
constexpr int most_visits = 300;
constexpr std::size_t most_detours = 4;  ///< That are tried from one place.

/// The fuel that a pad leaves a lander with. Heavy fuel must not keep it from lifting off.
double refuelled(const Rules& rules, const Pad& pad, const State& state) {
  const Craft& craft = rules.craft;
  double most = std::min(tank_of(rules), state.fuel + pad.refuel * longest_refuelling);
  if (craft.fuel_mass > 0 && rules.world.gravity > 0) {
    const double spare_mass = craft.thrust / rules.world.gravity - craft.mass - cargo_of(rules, state);
    most = std::min(most, 0.7 * spare_mass / craft.fuel_mass);
  }
  return std::max(state.fuel, most);
}

/// An itinerary as far as one of its targets.
struct Visit {
  State state;       ///< An estimate of the position, the fuel and the stops made.
  TargetSet used{};  ///< The waypoints that are gone, and the pads that it has rested on since the last stop.
  std::size_t goals = 0;  ///< How many it has reached.
  double seconds = 0;
  double burnt = 0;
  Leg first{};
  bool has_first = false;  ///< The first leg is whole.
  bool is_done = false;
};

/// A depth-first search, with a limit on its visits, over the places where fuel can be had between stops.
struct ItinerarySearch {
  const Rules& rules;
  const NavMap& map;
  std::optional<std::size_t> only_goal;
  double caution;
  std::optional<Visit> best{};
  int visits = 0;
  bool has_detoured = false;

  std::size_t goal_of(const Visit& visit) const {
    if (!only_goal && !map.prospect.agenda.empty()) return map.prospect.agenda[visit.goals];
    return only_goal ? *only_goal : static_cast<std::uint8_t>(next_stop(rules, visit.state)->pad);
  }

  bool offers_fuel(const Visit& visit, std::size_t target) const {
    const bool may_rest = !only_goal && !rules.stops.empty();
    return map.targets[target].fuel > 0 && !visit.used[target] && (may_rest || target >= map.pad_count) &&
           (visit.has_first || !map.prospect.closed[target]);
  }

  /// Gives nothing where the fuel would not last.
  std::optional<Visit> go(Visit visit, std::size_t index) const {
    const Target& target = map.targets[index];
    State& state = visit.state;
    const double mass = whole_mass(rules, state);
    // It need not stop at a waypoint.
    const double seconds =
        (target.has_pad() ? 1 : 0.75) * seconds_for(rules, state, map.distance(index, state.position));
    const double throttle = std::clamp(rules.world.gravity / power_of(rules.craft, mass), 0.125, 1.0);
    const double burnt = seconds * throttle * rules.craft.burn_rate;
    if (caution * burnt > state.fuel) return std::nullopt;
    state.position = target.gate;
    state.fuel -= caution * burnt;
    visit.seconds += seconds;
    visit.burnt += burnt;

    const bool is_goal = index == goal_of(visit);
    if (!visit.has_first) {
      visit.has_first = is_goal || target.is_pad();
      visit.first.goal = index;
      visit.first.waypoints[index] = !visit.has_first;
    }
    if (is_goal) {
      target.pretend_reached(rules, state);
      const std::size_t agenda = map.prospect.agenda.size();
      visit.is_done = only_goal || (agenda > 0 ? ++visit.goals == agenda : !next_stop(rules, state));
      visit.used = visit.used >> map.pad_count << map.pad_count;
    }
    visit.used.set(index);
    add_fuel(rules, state,
             target.is_pad() ? refuelled(rules, target.pad(rules), state) - state.fuel : target.fuel);
    return visit;
  }

  void extend(const Visit& visit) {
    if (best && visit.seconds >= best->seconds) return;
    if (visit.is_done) best = visit;
    if (visit.is_done || ++visits > most_visits) return;
    const std::size_t goal = goal_of(visit);
    if (const std::optional<Visit> next = go(visit, goal)) extend(*next);
    if (best && !has_detoured) return;  // Nothing is quicker than going straight to each stop.
    has_detoured = true;

    std::array<std::pair<double, std::size_t>, most_detours> detours;  // Lengths and targets, shortest first.
    detours.fill({std::numeric_limits<double>::infinity(), goal});
    for (const std::size_t i : map.useful) {
      if (i == goal || !offers_fuel(visit, i) || !go(visit, i)) continue;
      // Of those that lie on the way, the nearer ones come first, or a chain of them would be skipped.
      detours.back() = std::min(detours.back(), {map.distance_by(i, goal, visit.state.position, 1.2), i});
      std::ranges::sort(detours);
    }
    for (const auto& [length, target] : detours) {
      if (target != goal) extend(*go(visit, target));
    }
  }

  /// For when no itinerary seems within reach: to whichever is nearest of the goal and any fuel.
  Leg last_resort(const Visit& start) const {
    const Vec2 from = start.state.position;
    const std::size_t goal = goal_of(start);
    std::size_t nearest = goal;
    for (const std::size_t i : map.useful) {
      if (offers_fuel(start, i) && map.distance(i, from) < map.distance(nearest, from)) nearest = i;
    }
    return nearest == goal || nearest < map.pad_count ? Leg{nearest} : Leg{goal, TargetSet().set(nearest)};
  }
};

/// A pad that fills the tank quickly is left full, and a slow one once there is ample for the rest. It
/// waits longer where the fuel is worth more points than the time, unless it is in a hurry.
std::uint32_t ticks_to_refuel(const Rules& rules, const State& state, double ample, bool hurries) {
  if (!is_refuelling(rules, state)) return 0;
  const Pad& pad = pad_of(rules, state);
  const Scoring& scoring = rules.scoring;
  const bool waiting_pays =
      pad.refuel * static_cast<double>(scoring.per_fuel) > static_cast<double>(scoring.per_second);
  const double unhurried = std::max(ample, state.fuel + (waiting_pays ? 12 : 5) * pad.refuel);
  const double wanted =
      std::min(refuelled(rules, pad, state), hurries ? std::max(ample / 2, state.fuel) : unhurried);
  return static_cast<std::uint32_t>(std::ceil((wanted - state.fuel) / pad.refuel * ticks_per_second));
}

}  // namespace

double seconds_for(const Rules& rules, const State& state, double distance) {
  const double agility = 0.5 * agility_of(rules.world, power_of(rules.craft, whole_mass(rules, state)));
  return (swings(state) ? 3.5 : 2) * std::sqrt(distance / agility) + 2 * seconds_to_turn(rules.craft, 60);
}

Leg next_leg(const Rules& rules, const NavMap& map, const State& state, std::optional<std::size_t> goal,
             double caution) {
  assert(goal || next_stop(rules, state) || !map.prospect.agenda.empty());
  Visit start{state};
  for (const std::size_t i : map.useful) start.used[i] = map.targets[i].is_reached(state);
  if (state.resting()) start.state.fuel = refuelled(rules, pad_of(rules, state), state);

  ItinerarySearch search{rules, map, goal, caution};
  for (; !search.best && search.caution > least_caution; search.caution *= 0.85) {
    search.visits = 0;
    search.extend(start);
  }
  Leg leg = search.best ? search.best->first : search.last_resort(start);
  leg.departure =
      state.tick + ticks_to_refuel(rules, state,
                                   search.best ? 2 * caution * search.best->burnt : tank_of(rules),
                                   map.prospect.is_urgent && caution < 2);
  if (state.resting()) leg.departure = std::max(leg.departure, map.prospect.leave_at);
  return leg;
}

}  // namespace lander
