#include "game/pilots/mission_plan.hpp"

#include <limits>
#include <tuple>

#include "game/pilots/hazards.hpp"
#include "game/pilots/itinerary.hpp"
#include "game/pilots/leg_search.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

// Budgets, as `Trial::work`.
constexpr std::uint32_t work_to_arrive = 1'500'000;
constexpr std::uint32_t work_to_improve_leg = 80'000;  ///< Each further attempt gets this much more.
constexpr std::uint32_t work_for_mission = 10'000'000;
constexpr std::uint32_t work_to_arrive_with_prize = 300'000;
constexpr std::uint32_t work_for_prizes = 4'000'000;
constexpr std::uint32_t most_attempts = 14;
constexpr double steady_caution = 1.8;

/// Plans one leg after another, and never goes back. A failure is met with a new attempt from the start.
class MissionPlanner {
 public:
  MissionPlanner(const Rules& rules, const Atlas& atlas, std::uint32_t most_work, std::uint32_t most_per_leg)
      : rules_(rules), atlas_(atlas), most_work_(most_work), most_per_leg_(most_per_leg) {}

  bool is_spent() const { return work_ >= most_work_; }

  /// The legs from `state` on. The first of them takes the `prizes`.
  engine::Steps<std::vector<PlannedLeg>> attempt(State state, std::uint32_t number,
                                                 std::uint64_t prizes = 0) {
    for (std::vector<PlannedLeg> legs;; prizes = 0) {
      const PlannedLeg leg = co_await plan_leg(state, number, prizes);
      const Trial& trial = legs.emplace_back(leg).trial;
      if (trial.outcome != Trial::Outcome::rested) co_return legs;
      Approach approach = trial.approach;
      for (std::uint32_t i = 0; i < trial.ticks; ++i)
        step(rules_, state, approach.command(rules_, atlas_, state));
      if (is_spent() || state.tick >= longest_flight) co_return legs;
    }
  }

 private:
  engine::Steps<PlannedLeg> plan_leg(const State& from, std::uint32_t attempt, std::uint64_t prizes) {
    PlannedLeg leg{from};
    LegSearch search(attempt, prizes);
    const bool is_hopeless = is_stranded(rules_, from);
    const std::uint32_t last_limit = work_ + most_per_leg_;
    for (std::uint32_t limit = last_limit; work_ < limit && !is_spent();) {
      const Approach approach = search.suggest(rules_, atlas_, from, leg.trial);
      const std::uint32_t patience =
          std::min(patience_for(rules_, atlas_, from, approach.leg()), longest_flight - from.tick);
      const Trial trial = try_approach(rules_, atlas_, from, approach, patience, most_per_leg_);
      search.learn(trial);
      const std::uint32_t work = trial.work + search.work_of_suggestion(atlas_);
      work_ += work;
      co_yield work;
      if (!trial.beats(leg.trial)) continue;
      if (!leg.trial.arrived() || trial.approach.site() != leg.steady.site) leg.steady = approach.leg();
      if (trial.arrived() && !leg.trial.is_safe())
        limit = std::min(last_limit, work_ + (attempt + (trial.is_safe() ? 1 : 4)) * work_to_improve_leg);
      leg.trial = trial;
      if (is_hopeless) break;
    }
    co_return leg;
  }

  const Rules& rules_;
  const Atlas& atlas_;
  std::uint32_t most_work_;
  std::uint32_t most_per_leg_;
  std::uint32_t work_ = 0;
};

bool gets_further(const PlannedLeg& last, const PlannedLeg& other) {
  return last.from.stops_made != other.from.stops_made ? last.from.stops_made > other.from.stops_made
                                                       : last.trial.beats(other.trial);
}

/// Whether another attempt would be no better: this one landed, or has fuel and still cannot lift its cargo.
bool is_conclusive(const Rules& rules, const PlannedLeg& last) {
  return last.trial.landed() || (last.from.fuel > 0 && is_stranded(rules, last.from));
}

/// A pickup with points, and the leg whose way it lengthens least.
struct Prize {
  std::size_t leg = 0;
  double detour = std::numeric_limits<double>::infinity();
  std::size_t pickup = 0;
};

/// In the order of their legs, and within a leg the nearest to its way first.
std::vector<Prize> prizes_along(const Rules& rules, const Atlas& atlas, std::span<const PlannedLeg> plan) {
  std::vector<Prize> prizes;
  for (std::size_t site = atlas.pad_count; site < atlas.sites.size(); ++site) {
    const Site& there = atlas.sites[site];
    if (rules.pickups[there.index].score == 0) continue;
    Prize& prize = prizes.emplace_back();
    for (std::size_t leg = 0; leg < plan.size(); ++leg) {
      const Vec2 from = plan[leg].from.position;
      const std::size_t goal = plan[leg].trial.approach.site();
      const double detour = atlas.distance(rules.world, site, from) +
                            atlas.distance(rules.world, goal, there.gate) -
                            atlas.distance(rules.world, goal, from);
      if (detour < prize.detour) prize = {leg, detour, there.index};
    }
  }
  std::ranges::sort(prizes, {},
                    [](const Prize& each) { return std::tuple(each.leg, each.detour, each.pickup); });
  return prizes;
}

/// Adds one prize after another to a plan that lands, and keeps each that makes the landing a better one.
engine::Steps<> add_prizes(const Rules& rules, const Atlas& atlas, std::vector<PlannedLeg>& plan) {
  MissionPlanner planner(rules, atlas, work_for_prizes, work_to_arrive_with_prize);
  for (const Prize& prize : prizes_along(rules, atlas, plan)) {
    if (planner.is_spent() || prize.leg >= plan.size()) co_return;
    const PlannedLeg& leg = plan[prize.leg];
    const std::uint64_t wanted = leg.trial.approach.leg().pickups | std::uint64_t{1} << prize.pickup;
    std::vector<PlannedLeg> rest = co_await planner.attempt(leg.from, 0, wanted);
    if (!rest.back().trial.beats(plan.back().trial)) continue;
    plan.resize(prize.leg);
    plan.insert(plan.end(), rest.begin(), rest.end());
  }
}

/// The tick from `earliest` on at which the world is most as it was at `model`.
std::uint32_t like_moment(const Rules& rules, const Atlas& atlas, std::uint32_t earliest,
                          std::uint32_t model) {
  constexpr std::uint32_t tries = 120;
  const double stride = std::min(atlas.longest_period, 60.0) * ticks_per_second / tries;
  std::pair best{std::numeric_limits<double>::infinity(), earliest};
  for (std::uint32_t i = 0; i < tries && stride > 0; ++i) {
    const std::uint32_t tick = earliest + static_cast<std::uint32_t>(i * stride);
    best = std::min(best, {phase_mismatch(rules, tick, model), tick});
  }
  return best.second;
}

}  // namespace

engine::Steps<std::vector<PlannedLeg>> plan_mission(const Rules& rules, const Atlas& atlas) {
  MissionPlanner planner(rules, atlas, work_for_mission, work_to_arrive);
  std::vector<PlannedLeg> best = co_await planner.attempt(start_state(rules), 0);
  for (std::uint32_t number = 1;
       number < most_attempts && !is_conclusive(rules, best.back()) && !planner.is_spent(); ++number) {
    std::vector<PlannedLeg> legs = co_await planner.attempt(start_state(rules), number);
    if (gets_further(legs.back(), best.back())) best = std::move(legs);
  }
  if (best.back().trial.landed()) co_await add_prizes(rules, atlas, best);
  co_return best;
}

Leg guess_leg(const Rules& rules, const Atlas& atlas, std::span<const PlannedLeg> plan, const State& state) {
  Leg leg = next_leg(rules, atlas, state, plan.back().steady.site, steady_caution);
  leg.style = stock_styles(rules).front();
  const auto like = std::ranges::find_if(plan, [&](const PlannedLeg& planned) {
    return planned.from.stops_made == state.stops_made && planned.steady.site == leg.site &&
           planned.trial.arrived();
  });
  if (like == plan.end()) return leg;
  leg.style = like->steady.style;
  leg.meeting = like->steady.meeting;
  if (like->from.resting() != state.resting() || like->from.pad != state.pad) return leg;
  leg.hovers = like->steady.hovers;
  if (!state.resting()) return leg;

  // The plan's detours for points are safe only with about as much fuel as the plan had.
  if (state.fuel >= 0.9 * like->from.fuel || pad_of(rules, state).refuel > 0) {
    for (std::size_t i = 0; i < rules.pickups.size(); ++i) {
      if (rules.pickups[i].score > 0) leg.pickups |= like->steady.pickups & std::uint64_t{1} << i;
    }
  }

  const std::uint32_t model = std::max(like->steady.departure, like->from.tick);
  leg.departure = like_moment(rules, atlas, leg.departure, model);
  for (Hover& hover : leg.hovers) {
    if (hover.until > model)
      hover = {std::max(hover.from, model) - model + leg.departure, hover.until - model + leg.departure};
  }
  return leg;
}

}  // namespace lander
