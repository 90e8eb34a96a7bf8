#include "game/search/optimiser.hpp"

#include <cassert>
#include <limits>

#include "game/search/evolution.hpp"
#include "game/search/plan_flight.hpp"
#include "game/search/two_burns.hpp"

namespace lander {
namespace {

/// A plan that has been flown.
struct FlownPlan {
  Plan plan;
  LegResult result{.too_far = std::numeric_limits<double>::infinity()};
  double seconds = 0;
};

/// The evolution of one plan. Each generation flies as a batch.
class PlanEvolution {
 public:
  /// `spread` is about 0.03 to refine a plan, and 0.4 to explore. `distance_weight` is how much ending far
  /// from the goal counts, against ending too hard.
  PlanEvolution(const LegProblem& problem, const Plan& plan, double spread, std::size_t population,
                engine::Random& random, double distance_weight = 1)
      : problem_(&problem),
        first_(plan),
        distance_weight_(distance_weight),
        least_spread_(std::min(spread / 50, 3e-4)),
        evolution_(Numbers(plan.manoeuvres.size() * numbers_per_manoeuvre() + 1), spread, population,
                   engine::Random(random.next())),
        best_{plan} {
    judge(plan, fly_plan(problem, plan).end);
  }

  const LegProblem& problem() const { return *problem_; }
  const FlownPlan& best() const { return best_; }

  /// Whether more generations would be of little use.
  bool has_settled() const {
    return evolution_.narrowest_spread() < least_spread_ ||
           stale_generations_ > (best_.result.arrived ? 150 : 80);
  }

  engine::Steps<> fly_generation(Budget& budget) {
    std::vector<Plan> plans;
    for (const Numbers& point : evolution_.points()) plans.push_back(plan_at(point));
    Numbers costs(plans.size());
    arrivals_ = 0;
    const PlanWatcher watcher = [&](std::size_t i, const State& state, bool is_over) {
      if (is_over) costs[i] = judge(plans[i], state);
      return true;
    };
    const std::int64_t numbers = std::ssize(evolution_.points().front());
    budget.spend(std::ssize(plans) * (8 + numbers * numbers / 100));
    co_await fly_plans(*problem_, problem_->rules, problem_->lift_off.end, plans, watcher, budget);
    // The best flights lie at the very limits. A penalty under which a fifth arrive keeps the search on both
    // sides of them, where it learns more than from within.
    penalty_ = std::clamp(arrivals_ < costs.size() / 5 ? penalty_ * 1.05 : penalty_ / 1.05, 0.1, 1000.0);
    ++stale_generations_;
    evolution_.advance(costs);
  }

 private:
  /// Short manoeuvres gain too little from a sweep of their own to pay for the search.
  std::size_t numbers_per_manoeuvre() const { return first_.manoeuvres.size() <= 6 ? 4 : 3; }

  /// A point is a change to the first plan, in units that are about as bold along every axis.
  Plan plan_at(const Numbers& point) const {
    Plan plan = first_;
    const double mean_seconds =
        std::max(plan.seconds() / static_cast<double>(plan.manoeuvres.size()), tick_seconds);
    auto change = point.begin();
    for (Manoeuvre& manoeuvre : plan.manoeuvres) {
      manoeuvre.seconds = std::abs(manoeuvre.seconds + *change++ * mean_seconds);
      manoeuvre.angle += *change++ * angle_unit;
      manoeuvre.throttle += *change++;
      if (numbers_per_manoeuvre() == 4) manoeuvre.sweep += *change++ * 2 * angle_unit;
    }
    if (plan.touch) plan.touch = std::abs(*plan.touch + *change / 2);
    return plan;
  }

  /// Takes note of a flight, and gives its cost in seconds.
  double judge(const Plan& plan, const State& end) {
    const LegResult result = problem_->result_of(end);
    arrivals_ += result.arrived ? 1 : 0;
    if (result.beats(best_.result)) {
      if (result.arrived || result.miss() < 0.99 * best_.result.miss()) stale_generations_ = 0;
      best_ = {plan, result, end.time() - problem_->lift_off.end.time()};
    }
    return penalty_ * (distance_weight_ * result.too_far + result.too_hard) -
           result.worth / problem_->price_of_a_second;
  }

  const LegProblem* problem_;
  Plan first_;
  double distance_weight_;
  double least_spread_;
  Evolution evolution_;
  FlownPlan best_;
  double penalty_ = 4;  ///< What a second of miss costs, as seconds of flight.
  std::size_t arrivals_ = 0;
  int stale_generations_ = 0;
};

struct Round {
  std::size_t kept = 0;      ///< How many of the best evolutions go on.
  std::size_t refitted = 0;  ///< How many of their flights get a new plan, which can leave a local best.
  double share = 0;          ///< Of the work that is left.
};

constexpr Round exploring_round{2, 1, 0.36};
/// The last two get work only where evolutions have settled early.
constexpr std::array<Round, 5> refining_rounds{
    {{3, 4, 0.47}, {3, 1, 0.55}, {1, 0, 1}, {1, 2, 0.6}, {1, 0, 1}}};
/// It gives up once this many rounds have come no nearer.
constexpr int most_stale_rounds = 6;
constexpr std::int64_t work_to_fit_a_tick = 5;

/// Evolves many plans a little, and then in each round keeps the best few and adds variations of them. Until
/// one arrives, it adds fresh plans too.
class Optimiser {
 public:
  Optimiser(std::span<const LegProblem> problems, OptimiserRequest request, Budget& budget)
      : problems_(problems), request_(request), budget_(budget), limit_(budget.used() + request.work) {}

  /// The evolution with the best flight.
  engine::Steps<PlanEvolution> run() {
    co_await add_solved_plans();
    co_await add_fitted_plans();
    add_fresh_plans();
    co_await evolve_all(exploring_round.share / 2);
    keep_best(6);
    co_await evolve_all(exploring_round.share / 2);
    for (int stale_rounds = 0; stale_rounds < most_stale_rounds && goes_on() && !has_arrived_;) {
      const double miss = evolutions_.front().best().result.miss();
      co_await keep_and_vary(exploring_round);
      add_fresh_plans();
      co_await evolve_all(exploring_round.share);
      stale_rounds += evolutions_.front().best().result.miss() < 0.98 * miss ? 0 : 1;
    }
    for (const Round& round : refining_rounds) {
      if (!has_arrived_ || !goes_on()) break;
      co_await keep_and_vary(round);
      co_await evolve_all(round.share);
    }
    co_return evolutions_.front();
  }

 private:
  bool goes_on() const { return budget_.used() < limit_ && !(has_arrived_ && request_.stops_at_arrival); }

  engine::Steps<> add_fitted(const LegProblem& problem, std::span<const Command> commands, std::size_t count,
                             double spread, std::size_t population) {
    evolutions_.emplace_back(problem, fitted_plan(problem, commands, count), spread, population, random_);
    budget_.spend(std::ssize(commands) * work_to_fit_a_tick);
    co_yield budget_.newly_used();
  }

  /// These are all but exact already, so they are varied very little, unless feedback ends them.
  engine::Steps<> add_solved_plans() {
    for (const LegProblem& problem : problems_) {
      const Plan plan = co_await solve_two_burns(problem, budget_);
      evolutions_.emplace_back(problem, plan, plan.touch ? 0.03 : 0.001, 16, random_);
    }
    co_await evolve_all(0.05);
  }

  /// Coarse plans are varied boldly, and fine ones with care.
  engine::Steps<> add_fitted_plans() {
    for (const LegProblem& problem : problems_) {
      co_await add_fitted(problem, problem.planned.commands, 4, 0.15, 16);
      co_await add_fitted(problem, problem.planned.commands, 8, 0.15, 16);
    }
    co_await add_fitted(problems_[0], problems_[0].planned.commands, 6, 0.3, 16);
    co_await add_fitted(problems_[0], problems_[0].planned.commands, 11, 0.1, 16);
    co_await add_fitted(problems_[0], problems_[0].planned.commands, 20, 0.03, 16);
  }

  /// These owe nothing to the planner. Those that care little for distance learn to survive first.
  void add_fresh_plans() {
    for (std::size_t i = 0; const double distance_weight : {1.0, 1.0, 0.3, 1.0, 0.1, 3.0}) {
      const LegProblem& problem = problems_[i % problems_.size()];
      const bool is_plain = i++ < 2;
      const double seconds = problem.seconds * (is_plain ? 1 : random_.between(0.8, 2.5));
      evolutions_.emplace_back(problem, random_plan(problem, seconds, is_plain ? 0 : 60, random_), 0.4, 16,
                               random_, distance_weight);
    }
  }

  void keep_best(std::size_t count) {
    while (evolutions_.size() > count) evolutions_.pop_back();
  }

  engine::Steps<> keep_and_vary(Round round) {
    const std::vector<PlanEvolution> ranked = evolutions_;
    keep_best(round.kept);
    const FlownPlan& best = ranked.front().best();
    evolutions_.emplace_back(ranked.front().problem(), finer_plan(best.plan, best.seconds),
                             has_arrived_ ? 0.03 : 0.1, 32, random_);
    for (const PlanEvolution& evolution : std::span(ranked).first(round.refitted)) {
      const Flight flight = fly_plan(evolution.problem(), evolution.best().plan);
      const std::size_t count =
          std::clamp<std::size_t>(evolution.best().plan.manoeuvres.size() + 1, 7, most_manoeuvres);
      co_await add_fitted(evolution.problem(), flight.commands, count, 0.1, 24);
    }
  }

  /// Shares out that much of the work that is left, and then ranks the evolutions.
  engine::Steps<> evolve_all(double share) {
    const auto work = static_cast<std::int64_t>(static_cast<double>(limit_ - budget_.used()) * share) /
                      std::ssize(evolutions_);
    for (PlanEvolution& evolution : evolutions_) {
      has_arrived_ = has_arrived_ || evolution.best().result.arrived;
      for (const std::int64_t until = budget_.used() + work;
           budget_.used() < until && goes_on() && !evolution.has_settled();) {
        co_await evolution.fly_generation(budget_);
        has_arrived_ = has_arrived_ || evolution.best().result.arrived;
      }
    }
    std::ranges::stable_sort(evolutions_, &LegResult::beats,
                             [](const PlanEvolution& each) { return each.best().result; });
  }

  std::span<const LegProblem> problems_;
  OptimiserRequest request_;
  Budget& budget_;
  std::int64_t limit_;
  engine::Random random_{0};
  std::vector<PlanEvolution> evolutions_;
  bool has_arrived_ = false;  ///< A flight of its own has.
};

}  // namespace

engine::Steps<Flight> optimise(const Rules& rules, const NavMap& map, std::span<const PlannedLeg> legs,
                               OptimiserRequest request, Budget& budget) {
  assert(!legs.empty());
  std::vector<LegProblem> problems;
  for (const PlannedLeg& leg : legs) problems.emplace_back(rules, map, leg);
  Optimiser optimiser(problems, request, budget);
  const PlanEvolution winner = co_await optimiser.run();

  const LegProblem* best_problem = &winner.problem();
  Flight best = fly_plan(*best_problem, winner.best().plan);
  for (const LegProblem& problem : problems) {
    if (best_problem->result_of(best.end).beats(problem.result_of(problem.planned.end))) continue;
    best_problem = &problem;
    best = problem.planned;
  }
  const std::vector<Command>& lift_off = best_problem->lift_off.commands;
  best.commands.insert(best.commands.begin(), lift_off.begin(), lift_off.end());
  co_return best;
}

}  // namespace lander
