#include "game/search/search.hpp"

#include <cassert>
#include <utility>

#include "game/search/optimiser.hpp"
#include "game/search/retune.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr std::size_t most_legs_tried = 3;

/// `first`, and other legs from the same state that might be better once they are optimised. Without stops
/// they go to other pads. Otherwise they have other timings, as the optimiser cannot change the wait on a
/// pad.
engine::Steps<std::vector<PlannedLeg>> legs_to_try(const Rules& rules, const NavMap& map, PlannedLeg first,
                                                   Budget& budget) {
  std::vector<PlannedLeg> legs(1, first);
  if (map.is_eventful()) co_return legs;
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

/// A swing takes feedback, which the optimiser's manoeuvres do not have.
bool suits_optimiser(const NavMap& map, const PlannedLeg& leg) {
  return !swings(leg.from) && map.targets[leg.trial.leg.goal].is_pad();
}

/// How many legs the work has yet to be shared among. Legs that fail leave stops that they never get to.
std::int64_t legs_left(const Rules& rules, const NavMap& map, const Legs& legs) {
  const std::int64_t unplanned = std::ssize(rules.stops) - legs.back().from.stops_made - 1;
  return std::ranges::count_if(legs, [&](const PlannedLeg& leg) { return suits_optimiser(map, leg); }) +
         std::max<std::int64_t>(unplanned, 0);
}

/// The legs from a rest to the flight's end: those `planned` as far as they still arrive, and then new ones.
engine::Steps<Legs> legs_onwards(const Rules& rules, const NavMap& map, Legs planned, State from,
                                 Budget& budget) {
  Legs legs = co_await fly_again(rules, map, planned, from, budget);
  LegRequest request;
  if (!legs.empty() && !legs.back().trial.arrived()) {
    request.waypoints = legs.back().trial.leg.waypoints;
    legs.pop_back();
  }
  if (!legs.empty()) from = legs.back().trial.end;
  if (from.ended()) co_return legs;
  const Legs further = co_await plan_legs(rules, map, from, request, budget);
  legs.insert(legs.end(), further.begin(), further.end());
  co_return legs;
}

/// Until there is a landing, any change that gets as far is kept, since the fuel that it saves may help
/// later.
bool is_worth_keeping(const Rules& rules, const State& end, const State& old_end) {
  if (old_end.phase == Phase::landed) return lands_better(rules, end, old_end);
  return std::pair(end.stops_made, errands_done(end)) >=
             std::pair(old_end.stops_made, errands_done(old_end)) ||
         end.phase == Phase::landed;
}

/// Optimises each leg that ends on a pad, and keeps that where the rest of the flight ends the better for it.
engine::Steps<Flight> optimise_legs(const Rules& rules, const NavMap& map, Legs legs, bool stops_at_landing,
                                    Budget& budget) {
  Flight flight{.end = start_state(rules)};
  while (!legs.empty() && flight.can_go_on(rules)) {
    const PlannedLeg first = legs.front();
    const State end = legs.back().trial.end;
    const std::int64_t left = legs_left(rules, map, legs);
    legs.erase(legs.begin());
    Flight leg = flight_of(rules, map, first);
    if (suits_optimiser(map, first) && !budget.spent() && !(stops_at_landing && end.phase == Phase::landed)) {
      const Legs tries = co_await legs_to_try(rules, map, first, budget);
      // Only the last leg may stop early, as it needs the fuel that those before it save.
      const OptimiserRequest request{budget.left() / left, stops_at_landing && left == 1};
      const Flight better = co_await optimise(rules, map, tries, request, budget);
      Legs rest;
      if (better.end.resting()) rest = co_await legs_onwards(rules, map, legs, better.end, budget);
      if (is_worth_keeping(rules, rest.empty() ? better.end : rest.back().trial.end, end)) {
        leg = better;
        legs = rest;
      }
    }
    flight.commands.insert(flight.commands.end(), leg.commands.begin(), leg.commands.end());
    flight.end = leg.end;
    if (leg.commands.empty()) break;
  }
  co_return flight;
}

engine::Steps<Flight> optimise_flight(const Rules& rules, LevelPlanPtr plan, std::int64_t work,
                                      bool stops_at_landing) {
  assert(work > 0);
  Budget budget(work);
  const NavMap& map = plan->map;
  Legs legs = plan->legs;
  if (map.is_eventful()) {
    if (!plan->lands()) legs = co_await plan_landing(rules, map, legs, most_attempts);
    legs = co_await retune(rules, map, legs, budget.left() / 2, stops_at_landing, budget);
  }
  Flight flight = co_await optimise_legs(rules, map, legs, stops_at_landing, budget);
  if (plan->lands()) co_return flight;
  // The autopilot flies on where a trial gave up, and so may get further than any plan.
  const Proof own = co_await prove_by_autopilot(rules, plan);
  if (own.landed() ? lands_better(rules, own.end, flight.end) : own.end.stops_made > flight.end.stops_made)
    flight = {own.commands, own.end};
  co_return flight;
}

}  // namespace

engine::Steps<Flight> find_best_flight(const Rules& rules, LevelPlanPtr plan, std::int64_t work) {
  return optimise_flight(rules, std::move(plan), work, false);
}

engine::Steps<Proof> prove_by_search(const Rules& rules, LevelPlanPtr plan) {
  const Flight flight = co_await optimise_flight(rules, plan, usual_work, true);
  Proof proof = co_await proof_of(rules, plan, flight);
  proof.searched = true;
  co_return proof;
}

engine::Steps<Proof> prove_or_search(const Rules& rules, LevelPlanPtr plan) {
  Proof proof = co_await prove_by_autopilot(rules, plan);
  if (!proof.landed()) proof = co_await prove_by_search(rules, plan);
  co_return proof;
}

}  // namespace lander
