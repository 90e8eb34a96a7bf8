#include "game/search/reach.hpp"

#include "game/search/optimiser.hpp"
#include "game/search/search.hpp"

namespace lander {
namespace {

/// The work that all targets share in one pass, and the most that one may have of it.
struct Allowance {
  std::int64_t all = 0;
  std::int64_t each = 0;

  std::int64_t share_of(std::size_t targets) const {
    return std::min(each, all / static_cast<std::int64_t>(targets));
  }
};

constexpr Allowance quick_planning{3'000'000, 150'000};
constexpr Allowance thorough_planning{10'000'000, 1'500'000};
constexpr Allowance optimising{usual_work * 3 / 4, usual_work / 4};
constexpr std::int64_t work_from_one_state = 75'000;

/// Branches off flights from the level's start, so that whatever a branch reaches is proven.
class ReachFinder {
 public:
  /// Takes note of all that a flight from the start reaches, and of the states on its way.
  ReachFinder(const Rules& rules, const NavMap& map, std::span<const Command> commands)
      : rules_(rules), map_(map), reached_(map.pad_count + rules.pickups.size(), Reached::no) {
    State state = start_state(rules);
    add_base(state);
    for (const Command command : commands) {
      const State before = state;
      step(rules, state, command);
      const bool took_fuel = state.in_air() && state.fuel > before.fuel;
      if ((state.resting() && !before.resting()) || took_fuel) {
        add_base(state);
      } else if (state.in_air() && state.stance == Stance::airborne && state.tick % ticks_per_second == 0) {
        states_.push_back(state);
      }
    }
    note(state);
  }

  Reach reach() const {
    const auto pickups = reached_.begin() + static_cast<std::ptrdiff_t>(map_.pad_count);
    return {{reached_.begin(), pickups}, {pickups, reached_.end()}};
  }

  /// One try at each target that is still out of reach. Only a `thorough` one uses the optimiser.
  engine::Steps<> try_all(bool thorough) {
    const std::vector<std::size_t> targets = missing();
    for (const std::size_t target : targets) {
      if (reached_[target] != Reached::no) continue;
      const NavMap map = map_.with_route_to(rules_, target);
      co_yield static_cast<std::int64_t>(map.grid.size());
      // An eventful level may need several legs, and a survey for each.
      const std::int64_t work = (thorough ? thorough_planning : quick_planning).share_of(targets.size());
      const std::vector<PlannedLeg> legs = co_await plan_to(map, target, map.is_eventful() ? 4 * work : work);
      State end = legs.front().trial.end;
      if (thorough && !legs.front().trial.arrived()) {
        const OptimiserRequest request{optimising.share_of(targets.size()), true};
        end = (co_await optimise(rules_, map, legs, request, optimiser_budget_)).end;
      }
      note(end);
      if (reached_[target] == Reached::yes) {
        if (map.targets[target].fuel > 0 && !end.ended()) add_base(end);
      } else if (std::ranges::none_of(
                     states_, [&](const State& state) { return map.has_route(target, state.position); })) {
        reached_[target] = Reached::walled_off;
      }
    }
  }

 private:
  void note(const State& state) {
    for (std::size_t i = 0; i < reached_.size(); ++i) {
      if (map_.targets[i].is_reached_since(0, state)) reached_[i] = Reached::yes;
    }
  }

  void add_base(const State& state) {
    note(state);
    bases_.push_back(state);
    states_.push_back(state);
  }

  /// Fuel comes first, and the nearest first, since each that is reached may bring others within reach.
  std::vector<std::size_t> missing() const {
    std::vector<std::size_t> targets;
    for (std::size_t i = 0; i < reached_.size(); ++i) {
      if (reached_[i] == Reached::no) targets.push_back(i);
    }
    std::ranges::stable_sort(targets, {}, [&](std::size_t i) {
      const Target& target = map_.targets[i];
      return std::pair(target.fuel == 0,
                       engine::length(offset_between(rules_.world, rules_.start.position, target.gate)));
    });
    return targets;
  }

  /// Plans from a base and from any state by turns, and the nearer the likelier. Gives a leg that arrives, or
  /// else the nearest miss of each sort, as a base may have fuel that a later state has burnt.
  engine::Steps<std::vector<PlannedLeg>> plan_to(const NavMap& map, std::size_t target, std::int64_t work) {
    const auto distance = [&](const State& state) { return map.distance(target, state.position); };
    std::ranges::stable_sort(bases_, {}, distance);
    std::ranges::stable_sort(states_, {}, distance);
    std::vector<PlannedLeg> nearest;
    Budget budget(work);
    for (std::uint32_t attempt = 0; !budget.spent(); ++attempt) {
      const std::vector<State>& states = attempt % 2 == 0 ? bases_ : states_;
      const double share = attempt < 2 ? 0 : random_.unit();
      // Events cannot be undone, so only the start is sure to leave a way open.
      const State from =
          map.is_eventful() && attempt % 3 == 1
              ? start_state(rules_)
              : states[static_cast<std::size_t>(share * share * static_cast<double>(states.size()))];
      const LegRequest request{.goal = target,
                               .attempt = attempt,
                               .work_to_arrive = std::max(work / 8, work_from_one_state),
                               .work_to_improve = 0};
      const Legs legs = co_await plan_legs(rules_, map, from, request, budget);
      const PlannedLeg& leg = legs.back();
      if (map.targets[target].is_reached(leg.trial.end)) co_return std::vector(1, leg);
      if (attempt < 2) nearest.push_back(leg);
      if (leg.trial.cost < nearest[attempt % 2].trial.cost) nearest[attempt % 2] = leg;
    }
    co_return nearest;
  }

  const Rules& rules_;
  const NavMap& map_;
  std::vector<Reached> reached_;  ///< For each of the map's targets.
  std::vector<State> bases_;      ///< The start, and wherever a flight came to rest or took on fuel.
  std::vector<State> states_;     ///< Those, and a state from each second of the proof's flight.
  Budget optimiser_budget_{optimising.all};
  engine::Random random_{0};
};

}  // namespace

engine::Steps<Reach> find_reach(const Rules& rules, LevelPlanPtr plan, Proof proof) {
  ReachFinder finder(rules, plan->map, proof.commands);
  if (proof.landed()) {
    co_await finder.try_all(false);
    co_await finder.try_all(true);
  }
  co_return finder.reach();
}

}  // namespace lander
