#include "game/search/retune.hpp"

#include <tuple>

#include "game/sim/verdict.hpp"

namespace lander {
namespace {

Leg varied(const Legs& legs, std::size_t index, engine::Random& random) {
  const State& from = legs[index].from;
  Leg leg = legs[index].trial.leg;
  const double share = random.between(-1, 0.5);
  const auto ticks = static_cast<std::int32_t>(3 * share * std::abs(share) * ticks_per_second);
  const auto shift = [&](std::uint32_t& tick, std::uint32_t least) {
    tick = static_cast<std::uint32_t>(std::max<std::int64_t>(std::int64_t{tick} + ticks, least));
  };
  const std::uint32_t choice = random.below(10);
  Hover& hover = leg.hovers[random.below(2)];
  if (choice < 2 && from.resting()) {
    shift(leg.departure, from.tick);
  } else if (choice < 5 && hover.until != 0) {
    shift(hover.until, hover.from);
  } else if (choice == 5 && legs[index].own_map && !legs[index].own_map->prospect.holds.empty()) {
    leg.lateness += ticks;
  } else if (choice == 6) {
    leg.style = legs[random.below(static_cast<std::uint32_t>(legs.size()))].trial.leg.style;
  } else {
    leg.style = varied(leg.style, random, random.below(2) == 0 ? 0.3 : 0.08);
  }
  return leg;
}

/// For the last legs of two flights, which need not land.
bool is_better(const Rules& rules, const PlannedLeg& last, const PlannedLeg& other) {
  return last.trial.landed() && other.trial.landed() ? lands_better(rules, last.trial.end, other.trial.end)
                                                     : ends_better(last, other);
}

}  // namespace

engine::Steps<Legs> fly_again(const Rules& rules, const NavMap& map, std::span<const PlannedLeg> legs,
                              State from, Budget& budget) {
  Legs flown;
  for (PlannedLeg leg : legs) {
    const Leg planned = leg.trial.leg;
    const std::int64_t delay = std::int64_t{from.tick} - leg.from.tick;
    leg.from = from;
    Budget flying(LegRequest{}.work_to_arrive);
    leg.trial = try_leg(rules, leg.map(map), from, planned.delayed(delay), flying);
    // What goes round keeps its own time, whenever the lander comes.
    if (!leg.trial.arrived() && delay < 0) leg.trial = try_leg(rules, leg.map(map), from, planned, flying);
    budget.spend(flying.used());
    flown.push_back(leg);
    const engine::Step done = budget.progress();
    co_yield done;
    from = leg.trial.end;
    if (!leg.trial.arrived() || from.ended()) break;
  }
  co_return flown;
}

bool lands_better(const Rules& rules, const State& end, const State& other) {
  const auto worth = [&](const State& state) {
    return std::tuple(state.phase == Phase::landed, -state.knocks, score_of(rules, state).total(),
                      state.fuel);
  };
  return worth(end) > worth(other);
}

engine::Steps<Legs> retune(const Rules& rules, const NavMap& map, Legs legs, std::int64_t work,
                           bool stops_at_landing, Budget& budget) {
  engine::Random random(0);
  for (const std::int64_t limit = budget.used() + work;
       budget.used() < limit && !(stops_at_landing && legs.back().trial.landed());) {
    const std::size_t index = random.below(static_cast<std::uint32_t>(legs.size()));
    Legs rest(legs.begin() + static_cast<std::ptrdiff_t>(index), legs.end());
    rest.front().trial.leg = varied(legs, index, random);
    budget.spend(100);
    const Legs flown = co_await fly_again(rules, map, rest, rest.front().from, budget);
    if (!is_better(rules, flown.back(), legs.back())) continue;
    legs.resize(index);
    legs.insert(legs.end(), flown.begin(), flown.end());
    if (!legs.back().trial.arrived() || legs.back().trial.end.ended()) continue;
    // The leg that failed now arrives, so there is more to plan.
    const LegRequest request{.work_to_arrive = 500'000};
    const Legs further = co_await plan_legs(rules, map, legs.back().trial.end, request, budget);
    legs.insert(legs.end(), further.begin(), further.end());
  }
  co_return legs;
}

}  // namespace lander
