#include "game/pilots/planner.hpp"

#include <tuple>
#include <utility>

#include "game/pilots/nav/leg_map.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr std::int64_t work_for_plain_level = 900'000;
constexpr std::int64_t work_for_mission = 10'000'000;
constexpr std::int64_t work_for_eventful_level = 24'000'000;
constexpr std::int64_t work_for_one_errand = 900'000;
constexpr std::int64_t work_for_points = 4'000'000;
constexpr std::int64_t work_for_one_detour = 300'000;

/// At a leg's start. Having a way on counts most, then stops, and then errands.
std::tuple<bool, int, int> progress_of(const PlannedLeg& leg) {
  return {!leg.own_map || !leg.own_map->prospect.is_hopeless, leg.from.stops_made, errands_done(leg.from)};
}

/// An agenda knows nothing of fuel. So a flight that ran dry next goes for some of the fuel, or for keys that
/// may open the way to it.
TargetSet errands_for_fuel(const Rules& rules, const NavMap& map, const Legs& legs, std::uint32_t attempt) {
  if (legs.empty() || legs.back().trial.end.fuel > 0 || !offers_fuel(rules)) return {};
  engine::Random random(attempt);
  TargetSet errands;
  for (std::size_t i = map.pad_count; i < map.targets.size(); ++i) {
    const Target& target = map.targets[i];
    const bool is_key =
        target.event.number && (target.kind == Target::Kind::pickup || target.kind == Target::Kind::trigger);
    errands[i] = (target.fuel > 0 || is_key) && random.below(2) == 0;
  }
  return errands;
}

/// An eventful flight has many legs, so every other attempt goes back only two to four of them.
Legs legs_to_keep(Legs legs, std::uint32_t attempt) {
  const std::size_t dropped = attempt % 2 == 0 ? legs.size() : 2 + attempt / 2 % 3;
  legs.resize(legs.size() - std::min(dropped, legs.size()));
  return legs;
}

/// A target with points, as a waypoint of the leg that it lengthens least.
struct Detour {
  std::size_t leg = 0;
  double length = 0;
  std::size_t target = 0;
};

/// In the order of their legs, and within a leg the shortest first.
std::vector<Detour> detours_for_points(const NavMap& map, const Legs& legs) {
  std::vector<Detour> detours;
  for (const std::size_t target : map.useful) {
    for (std::size_t leg = 0; leg < legs.size() && map.targets[target].points != 0; ++leg) {
      const Vec2 from = legs[leg].from.position;
      const std::size_t goal = legs[leg].trial.leg.goal;
      const double length = map.distance_by(target, goal, from) - map.distance(goal, from);
      if (leg == 0) detours.push_back({leg, length, target});
      if (length < detours.back().length) detours.back() = {leg, length, target};
    }
  }
  std::ranges::sort(detours, {},
                    [](const Detour& each) { return std::tuple(each.leg, each.length, each.target); });
  return detours;
}

/// Adds one detour after another to legs that land, and keeps each that makes the landing a better one.
engine::Steps<> add_detours(const Rules& rules, const NavMap& map, Legs& legs) {
  Budget budget(work_for_points);
  for (const Detour& detour : detours_for_points(map, legs)) {
    if (budget.spent() || detour.leg >= legs.size()) co_return;
    LegRequest request{.waypoints = legs[detour.leg].trial.leg.waypoints,
                       .work_to_arrive = work_for_one_detour};
    request.waypoints.set(detour.target);
    const Legs rest = co_await plan_legs(rules, map, legs[detour.leg].from, request, budget);
    if (!rest.back().trial.beats(legs.back().trial)) continue;
    legs.resize(detour.leg);
    legs.insert(legs.end(), rest.begin(), rest.end());
  }
}

/// The pickups that legs go to.
TargetSet errands_in(const NavMap& map, const Legs& legs) {
  TargetSet errands;
  for (const PlannedLeg& leg : legs)
    errands[leg.trial.leg.goal] = map.targets[leg.trial.leg.goal].kind == Target::Kind::pickup;
  return errands;
}

/// The same for an eventful level, where the agenda says in which leg to fetch what. It tries for all the
/// points at once, and where that fails, for one after another.
engine::Steps<> add_errands(const Rules& rules, const NavMap& map, Legs& legs) {
  std::vector<TargetSet> tries(1);
  for (std::size_t i = 0; i < map.targets.size(); ++i) {
    if (map.targets[i].points <= 0 || map.targets[i].is_reached(legs.back().trial.end)) continue;
    tries.front().set(i);
    tries.push_back(TargetSet().set(i));
  }
  if (tries.size() <= 2) tries.pop_back();
  Budget budget(2 * work_for_points);
  TargetSet kept = errands_in(map, legs);
  for (std::size_t i = 0; i < tries.size() && (tries.front() & ~kept).any() && !budget.spent(); ++i) {
    const Aims aims{.errands = kept | tries[i]};
    const Agenda agenda = co_await find_agenda(rules, map, start_state(rules), aims);
    budget.spend(agenda.work);
    if (agenda.targets.empty() || agenda.is_too_hasty) continue;
    const LegRequest request{.errands = aims.errands, .work_to_arrive = 2 * work_for_one_detour};
    const Legs longer = co_await plan_legs(rules, map, start_state(rules), request, budget);
    if (!longer.back().trial.beats(legs.back().trial)) continue;
    legs = longer;
    kept = aims.errands;
  }
}

/// A lander that starts upright in still air, right above its pad, shows the descent that takes least fuel: a
/// fall, and one burn that begins as late as it can.
void save_fuel_on_straight_drop(const Rules& rules, const NavMap& map, PlannedLeg& planned) {
  const State& from = planned.from;
  const std::size_t goal = planned.trial.leg.goal;
  if (map.is_mission) return;
  const Pad& pad = map.targets[goal].pad(rules);
  if (rules.world.wind != 0 || rules.world.gust != 0 || from.velocity.x != 0 || from.angle != 0 ||
      std::abs(from.position.x - pad.centre().x) > (pad.width() - rules.craft.size.x) / 2)
    return;
  Budget budget(work_for_plain_level);
  float early = 0.5F;
  float late = 2.5F;
  for (int halving = 0; halving < 12; ++halving) {
    const Style style{.brake = (early + late) / 2, .inset = 0, .touch = 0.995F};
    const Trial trial = try_leg(rules, map, from, {.goal = goal, .style = style}, budget);
    (trial.landed() ? early : late) = style.brake;
    if (trial.landed() && trial.end.fuel > planned.trial.end.fuel) planned.trial = trial;
  }
}

}  // namespace

engine::Steps<PlannedLeg> plan_leg(const Rules& rules, const NavMap& level_map, State from,
                                   LegRequest request, Budget& budget) {
  PlannedLeg planned{from};
  if (level_map.is_eventful()) {
    // The agenda leads to the goal.
    const Aims aims{std::exchange(request.goal, std::nullopt), request.errands, request.attempt};
    std::int64_t work = 0;
    planned.own_map = co_await map_for_leg(rules, level_map, from, aims, work);
    budget.spend(work);
    budget.newly_used();
    // The survey may have missed a narrow way, so it is worth a short try.
    if (planned.own_map->prospect.is_hopeless) request.work_to_arrive /= 3;
  }
  const NavMap& map = planned.map(level_map);
  LegSearch search(request);
  const std::int64_t last_limit = budget.used() + (is_stranded(rules, from) ? 0 : request.work_to_arrive);
  std::int64_t limit = last_limit;
  do {
    const bool is_better = search.try_next(rules, map, from, request.work_to_arrive, budget);
    co_yield budget.newly_used();
    if (!is_better) continue;
    const Trial& best = search.best();
    if (!planned.trial.arrived() || best.leg.goal != planned.steady.goal) planned.steady = best.leg;
    // A leg that has to wait in the air, or that something would soon run into, gets longer to improve.
    const bool is_awkward = !best.is_safe() || best.leg.hovers.front().until != 0;
    // So does a long one with a swing, in which the same work pays for few trials.
    const std::int64_t length = swings(from) ? (best.end.tick - from.tick) / (10 * ticks_per_second) : 0;
    if (best.arrived() && !best.was_knocked && !planned.trial.is_safe())
      limit = std::min(last_limit, budget.used() + ((is_awkward ? 4 : 1) + length) * request.work_to_improve);
    planned.trial = best;
  } while (budget.used() < limit && !budget.spent());
  co_return planned;
}

engine::Steps<Legs> plan_legs(const Rules& rules, const NavMap& map, State state, LegRequest request,
                              Budget& budget) {
  for (Legs legs;; request.waypoints.reset()) {
    const PlannedLeg leg = co_await plan_leg(rules, map, state, request, budget);
    legs.push_back(leg);
    state = leg.trial.end;
    if (!leg.trial.arrived() || state.ended() || state.tick >= longest_flight || budget.spent() ||
        (request.goal && map.targets[*request.goal].is_reached(state)) ||
        (leg.map(map).prospect.is_hopeless && state.stops_made == leg.from.stops_made))
      co_return legs;
  }
}

bool ends_better(const PlannedLeg& leg, const PlannedLeg& other) {
  const bool is_level = leg.trial.landed() || other.trial.landed() || progress_of(leg) == progress_of(other);
  if (leg.trial.landed() && other.trial.landed() &&
      std::max(leg.trial.end.tick, other.trial.end.tick) > longest_flight)
    return leg.trial.end.tick < other.trial.end.tick;
  return is_level ? leg.trial.beats(other.trial) : progress_of(leg) > progress_of(other);
}

engine::Steps<Legs> plan_landing(const Rules& rules, const NavMap& map, Legs best,
                                 std::uint32_t first_attempt) {
  const std::int64_t work = map.is_mission ? work_for_mission : work_for_plain_level;
  Budget budget(map.is_eventful() ? work_for_eventful_level : work);
  for (std::uint32_t tried = 0; tried < most_attempts && !budget.spent(); ++tried) {
    LegRequest request{.attempt = first_attempt + tried};
    request.work_to_improve *= tried + (rules.stops.empty() ? 2 : 1);
    Legs legs;
    if (map.is_eventful()) {
      request.work_to_arrive = work_for_one_errand;
      request.errands = errands_for_fuel(rules, map, best, request.attempt);
      legs = legs_to_keep(best, tried);
    }
    const State from = legs.empty() ? start_state(rules) : legs.back().trial.end;
    const Legs rest = co_await plan_legs(rules, map, from, request, budget);
    legs.insert(legs.end(), rest.begin(), rest.end());
    const PlannedLeg& last = legs.back();
    if (best.empty() || ends_better(last, best.back())) best = legs;
    const bool is_in_time = last.trial.landed() && last.trial.end.tick <= longest_flight;
    // No attempt helps where no order of events works, or a lander that has fuel and cannot lift its cargo.
    if (is_in_time || (tried > 0 && legs.front().map(map).prospect.is_hopeless) ||
        (last.from.fuel > 0 && is_stranded(rules, last.from)))
      break;
  }
  co_return best;
}

engine::Steps<LevelPlanPtr> plan_level(const Rules& rules) {
  NavMap map = co_await NavMap::survey(rules);
  Legs legs;
  legs = co_await plan_landing(rules, map, legs, 0);
  if (legs.back().trial.landed() && map.is_eventful()) {
    co_await add_errands(rules, map, legs);
  } else if (legs.back().trial.landed()) {
    co_await add_detours(rules, map, legs);
  }
  save_fuel_on_straight_drop(rules, map, legs.front());
  co_return std::make_shared<const LevelPlan>(LevelPlan{std::move(map), std::move(legs)});
}

LevelPlanPtr make_level_plan(const Rules& rules) {
  return plan_level(rules).finish();
}

}  // namespace lander
