#include "game/search/search.hpp"

#include <cassert>
#include <utility>

#include "game/search/optimiser.hpp"
#include "game/search/retune.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

constexpr std::size_t most_legs_tried = 3;

/// `first`, and other legs from the same state that might be better once they are optimised. Without stops
/// they go to other pads. Otherwise they have other timings, as the optimiser cannot change the wait on a
/// pad.
engine::Steps<std::vector<PlannedLeg>> legs_to_try(const Rules& rules, const NavMap& map, PlannedLeg first,
                                                   Budget& budget) {
  std::vector<PlannedLeg> legs(1, first);
  const Leg& model = first.trial.leg;
  const bool is_timed = map.longest_period > 0 && first.from.resting();
  const std::size_t choices = rules.stops.empty() ? map.pad_count : (is_timed ? most_legs_tried : 0);
  for (std::uint32_t i = 0; i < choices && legs.size() < most_legs_tried; ++i) {
    LegRequest request{.waypoints = model.waypoints, .attempt = i + 1, .work_to_arrive = 300'000};
    if (rules.stops.empty()) {
      request.goal = map.useful[i];
      if (request.goal == model.goal ||
          !could_beat(rules, rules.ground.pads()[map.useful[i]], tank_of(rules), first.trial))
        continue;
    }
    const PlannedLeg leg = co_await plan_leg(rules, map, first.from, request, budget);
    if (request.goal || (leg.trial.leg.goal == model.goal && leg.trial.leg.departure != model.departure))
      legs.push_back(leg);
  }
  co_return legs;
}

/// A later leg begins at another time and with other fuel than was planned, but goes for the same points.
LegRequest request_from(const LevelPlan& plan, const State& state) {
  LegRequest request;
  for (const PlannedLeg& leg : plan.legs) {
    if (leg.from.stops_made != state.stops_made || leg.from.pad != state.pad) continue;
    for (const std::size_t i : plan.map.useful)
      request.waypoints[i] = leg.trial.leg.waypoints[i] && plan.map.targets[i].points != 0;
  }
  return request;
}

/// This leg, and those that must follow it.
std::int64_t legs_left(const Rules& rules, const NavMap& map, const PlannedLeg& leg) {
  if (rules.stops.empty()) return 1;
  const bool makes_stop = map.targets[leg.trial.leg.goal].stop_made(rules, leg.from) != nullptr;
  return std::ssize(rules.stops) - leg.from.stops_made + (makes_stop ? 0 : 1);
}

void append(Flight& flight, const Flight& leg) {
  flight.commands.insert(flight.commands.end(), leg.commands.begin(), leg.commands.end());
  flight.end = leg.end;
}

/// Optimises one leg after another, and never goes back.
engine::Steps<Flight> optimise_legs(const Rules& rules, LevelPlanPtr plan, bool stops_at_landing,
                                    Budget& budget) {
  Flight flight;
  for (PlannedLeg next = plan->legs.front();;) {
    const std::vector<PlannedLeg> legs = co_await legs_to_try(rules, plan->map, next, budget);
    // Only the last leg may stop early, as it needs the fuel that those before it save.
    const std::int64_t left = legs_left(rules, plan->map, next);
    const OptimiserRequest request{budget.left() / left, stops_at_landing && left == 1};
    const Flight leg = co_await optimise(rules, plan->map, legs, request, budget);
    append(flight, leg);
    if (leg.commands.empty() || !flight.end.resting() || !flight.can_go_on(rules)) break;
    next = co_await plan_leg(rules, plan->map, flight.end, request_from(*plan, flight.end), budget);
  }
  co_return flight;
}

/// A swing takes feedback, which the optimiser's manoeuvres do not have.
bool suits_optimiser(const NavMap& map, const PlannedLeg& leg) {
  return !swings(leg.from) && map.targets[leg.trial.leg.goal].is_pad();
}

/// Retunes the planner's legs as a whole. Then it optimises each that ends on a pad, and keeps that where the
/// rest of the flight ends the better for it.
engine::Steps<Flight> optimise_eventful(const Rules& rules, LevelPlanPtr plan, bool stops_at_landing,
                                        Budget& budget) {
  const NavMap& map = plan->map;
  Legs legs = plan->legs;
  if (!plan->lands()) legs = co_await plan_landing(rules, map, legs, most_attempts);
  legs = co_await retune(rules, map, legs, budget.left() / 2, stops_at_landing, budget);
  Flight flight{.end = start_state(rules)};
  while (!legs.empty()) {
    const Legs first(1, legs.front());
    const State end = legs.back().trial.end;
    const auto left =
        std::ranges::count_if(legs, [&](const PlannedLeg& leg) { return suits_optimiser(map, leg); });
    legs.erase(legs.begin());
    Flight leg = flight_of(rules, map, first.front());
    if (suits_optimiser(map, first.front()) && !budget.spent() &&
        !(stops_at_landing && end.phase == Phase::landed)) {
      const OptimiserRequest request{budget.left() / left, stops_at_landing && legs.empty()};
      const Flight better = co_await optimise(rules, map, first, request, budget);
      Legs rest;
      if (better.end.resting() && legs.empty()) {
        const LegRequest onwards;
        rest = co_await plan_legs(rules, map, better.end, onwards, budget);
      } else if (better.end.resting()) {
        rest = co_await fly_again(rules, map, legs, better.end, budget);
      }
      const State other = rest.empty() ? better.end : rest.back().trial.end;
      if (other.phase == Phase::landed && lands_better(rules, other, end)) {
        leg = better;
        legs = rest;
      }
    }
    append(flight, leg);
  }
  co_return flight;
}

engine::Steps<Flight> optimise_flight(const Rules& rules, LevelPlanPtr plan, std::int64_t work,
                                      bool stops_at_landing) {
  assert(work > 0);
  Budget budget(work);
  Flight flight;
  if (plan->map.is_eventful()) {
    flight = co_await optimise_eventful(rules, plan, stops_at_landing, budget);
  } else {
    flight = co_await optimise_legs(rules, plan, stops_at_landing, budget);
  }
  // Legs that are each the best need not make the best mission, so the autopilot's own may still win.
  Flight own = co_await fly_autopilot(rules, plan);
  const auto gain = [&](const State& end) { return std::pair(end.stops_made, score_of(rules, end).total()); };
  co_return gain(own.end) > gain(flight.end) ? own : flight;
}

}  // namespace

engine::Steps<Flight> find_best_flight(const Rules& rules, LevelPlanPtr plan, std::int64_t work) {
  return optimise_flight(rules, std::move(plan), work, false);
}

engine::Steps<Proof> prove_by_search(const Rules& rules, LevelPlanPtr plan) {
  const Flight flight = co_await optimise_flight(rules, plan, usual_work, true);
  Proof proof = co_await explained_proof_of(rules, plan, flight.commands);
  proof.searched = true;
  co_return proof;
}

engine::Steps<Proof> prove_or_search(const Rules& rules, LevelPlanPtr plan) {
  Proof proof = co_await prove_by_autopilot(rules, plan);
  if (!proof.landed()) proof = co_await prove_by_search(rules, plan);
  co_return proof;
}

}  // namespace lander
