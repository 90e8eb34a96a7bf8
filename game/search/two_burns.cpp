#include "game/search/two_burns.hpp"

#include <array>

#include "game/pilots/steering.hpp"
#include "game/search/numbers.hpp"
#include "game/search/plan_flight.hpp"
#include "game/sim/mission.hpp"

// A crash or a dry tank hides what a small change to a plan would do. So plans are flown high in the sky with
// spare fuel, and measured as if they were down at the pad. Their ends then change smoothly, and Newton's
// method can meet the landing limits exactly, where evolution would crawl along them.
namespace lander {
namespace {

constexpr double sky_height = 1e6;
constexpr std::size_t parts_of_a_burn = 4;
constexpr std::size_t ground_checks = 16;
constexpr double nudge = 0.015;  ///< The change to each number from which its slopes are measured.
constexpr double longest_step = 0.4;
constexpr double longest_time = 12;
constexpr double highest_rate = 2;
constexpr double soft_touch = 0.02;  ///< As a share of the speed limits.

// The numbers of a plan are the times of a first turn, a burn, the coast and a burn, and then the angles at
// even times through each burn.
constexpr std::size_t time_count = 4;
constexpr std::size_t angle_count = 2 * (parts_of_a_burn + 1);

double length_of(const Numbers& step) {
  return std::sqrt(dot(step, step));
}

/// What one flight gave.
struct Measures {
  double cost = 0;  ///< In seconds.
  Numbers margins;  ///< Each is 0 or more where the flight keeps one of its limits.
};

/// The step that is nearest to `wanted` among those that would keep every margin, if its slopes held. It is
/// Hildreth's method: each margin in turn pushes the step as much as it needs to. The pushes have a limit, in
/// case no step keeps them all.
Numbers step_within(Numbers wanted, const Numbers& margins, const std::vector<Numbers>& slopes) {
  Numbers pushes(margins.size());
  for (int pass = 0; pass < 300; ++pass) {
    for (std::size_t i = 0; i < margins.size(); ++i) {
      const double square = dot(slopes[i], slopes[i]) + 1e-12;
      const double push =
          std::clamp(pushes[i] - (margins[i] + dot(slopes[i], wanted)) / square, 0.0, 10 / std::sqrt(square));
      if (push != pushes[i]) add_scaled(wanted, slopes[i], push - pushes[i]);
      pushes[i] = push;
    }
  }
  return wanted;
}

/// `measures` has a flight with a nudge to each number, and then one of the numbers as they are.
Numbers newton_step(const Numbers& numbers, std::span<const Measures> measures, double rate) {
  Numbers margins = measures.back().margins;
  Numbers downhill;
  std::vector<Numbers> slopes(margins.size());
  for (const Measures& nudged : measures.first(numbers.size())) {
    downhill.push_back(rate * (measures.back().cost - nudged.cost) / nudge);
    for (std::size_t i = 0; i < margins.size(); ++i)
      slopes[i].push_back((nudged.margins[i] - margins[i]) / nudge);
  }
  for (std::size_t time = 0; time < time_count; ++time) {
    margins.push_back(numbers[time]);
    slopes.emplace_back(numbers.size())[time] = 1;
  }
  return step_within(downhill, margins, slopes);
}

/// About how far the hull stays above the terrain on a short move. It is negative below it.
double room_above_terrain(const Rules& rules, Vec2 from, Vec2 to) {
  const std::span<const Vec2> profile = rules.ground.profile();
  const Vec2 move = offset_between(rules.world, from, to);
  double height = from.y - height_at(profile, std::clamp(from.x, 0.0, rules.world.width));
  const auto peak = std::ranges::upper_bound(profile, std::min(from.x, from.x + move.x), {},
                                             [](Vec2 point) { return point.x; });
  if (peak != profile.end() && peak->x < std::max(from.x, from.x + move.x))
    height =
        std::min(height, engine::cross(engine::direction(move), from - *peak) * std::copysign(1.0, move.x));
  return height - 1.1 * hull_radius(rules.craft.size);
}

/// The search for one plan, from one first guess.
class TwoBurns {
 public:
  /// `sky_rules` and `sky_start` are the problem's, with spare fuel and high in the sky.
  TwoBurns(const LegProblem& problem, const Rules& sky_rules, const State& sky_start, double seconds)
      : problem_(problem),
        sky_rules_(sky_rules),
        sky_start_(sky_start),
        time_unit_(seconds / 4),
        numbers_(first_guess()) {}

  Plan plan() const { return plan_for(numbers_); }

  /// Keeps a little further from the speed limits and the terrain, and straightens up a little sooner.
  void add_caution() { ++caution_; }

  /// The plan's cost before the last step, with a charge for how far outside its limits it was.
  double cost() const { return cost_; }

  /// Takes steps that each go down the slope of the cost, and back within the limits. The rate of descent
  /// changes by `growth`, and halves after a step that has overshot.
  engine::Steps<> improve(int steps, double growth, Budget& budget) {
    for (; steps > 0 && !budget.spent(); --steps) {
      const std::vector<Measures> measures = co_await measure(budget);
      const Numbers step = newton_step(numbers_, measures, rate_ / time_unit_);
      if (steps == 1)
        cost_ = measures.back().cost + 4 * time_unit_ * length_of(newton_step(numbers_, measures, 0));
      add_scaled(numbers_, step, longest_step / std::max(length_of(step), longest_step));
      for (double& time : std::span(numbers_).first(time_count)) time = std::clamp(time, 0.0, longest_time);
      rate_ = std::min(rate_ * (dot(step, last_step_) < 0 ? 0.5 : growth), highest_rate);
      last_step_ = step;
    }
  }

 private:
  /// It points along the push that changes at a steady rate, and would bring a point to rest at the goal.
  Numbers first_guess() const {
    const State& from = problem_.lift_off.end;
    const double seconds = 4 * time_unit_;
    const Vec2 mean_velocity = problem_.offset_from(from) / seconds;
    const Vec2 lift{-problem_.rules.world.wind, problem_.rules.world.gravity};
    const Vec2 first = lift + (6.0 * mean_velocity - 4.0 * from.velocity) / seconds;
    const Vec2 last = lift + (2.0 * from.velocity - 6.0 * mean_velocity) / seconds;
    const auto throttle_at = [&](double share) {
      return std::min(engine::length(engine::mix(first, last, share)) / problem_.power, 0.9);
    };
    const std::array burns{throttle_at(0.25) / 2, throttle_at(0.75) / 2};
    Numbers numbers{0, 4 * burns[0], 4 * (1 - burns[0] - burns[1]), 4 * burns[1]};
    for (std::size_t i = 0; i < angle_count; ++i) {
      const double share = (static_cast<double>(i) + 0.5) / angle_count;
      const Vec2 push = engine::mix(first, last, share);
      numbers.push_back(engine::bearing({push.x, std::max(push.y, lift.y / 2)}) / angle_unit);
    }
    return numbers;
  }

  /// Its last manoeuvre comes after the arrival that it aims for.
  Plan plan_for(const Numbers& numbers) const {
    const auto seconds = [&](std::size_t i) { return std::max(numbers[i], 0.0) * time_unit_; };
    const auto angle = [&](std::size_t i) { return numbers[time_count + i] * angle_unit; };
    Plan plan{{{seconds(0), angle(0), Manoeuvre::off}}};
    for (std::size_t i = 0; i + 1 < angle_count; ++i) {
      const bool coasts = i == parts_of_a_burn;
      const double time = coasts ? seconds(2) : seconds(i < parts_of_a_burn ? 1 : 3) / parts_of_a_burn;
      plan.manoeuvres.push_back({time, (angle(i) + angle(i + 1)) / 2,
                                 coasts ? Manoeuvre::off : Manoeuvre::full, angle(i + 1) - angle(i)});
    }
    const double lean = angle(angle_count - 1);
    if (!problem_.goal.is_pad()) {
      plan.manoeuvres.push_back({held(), lean, Manoeuvre::off});
      return plan;
    }
    const double allowed = 0.8 * problem_.rules.limits.max_angle;
    const double last_angle = std::clamp(lean, -allowed, allowed);
    plan.manoeuvres.push_back({seconds_to_straighten(lean, last_angle), last_angle, Manoeuvre::full});
    plan.manoeuvres.push_back({held(), last_angle, Manoeuvre::full});
    return plan;
  }

  /// Flies the numbers with a nudge to each in turn, and last as they are.
  engine::Steps<std::vector<Measures>> measure(Budget& budget) const {
    std::vector<Plan> plans;
    for (std::size_t i = 0; i <= numbers_.size(); ++i) {
      Numbers nudged = numbers_;
      if (i < nudged.size()) nudged[i] += nudge;
      plans.push_back(plan_for(nudged));
    }
    std::vector<std::vector<State>> paths(plans.size());
    const PlanWatcher watcher = [&](std::size_t i, const State& state, bool) {
      paths[i].push_back(state);
      paths[i].back().position.y -= sky_height;
      return state.time() - sky_start_.time() < plans[i].seconds();
    };
    co_await fly_plans(problem_, sky_rules_, sky_start_, plans, watcher, budget);
    std::vector<Measures> measures;
    for (std::size_t i = 0; i < plans.size(); ++i) {
      measures.push_back(measures_on_arrival(paths[i], plans[i]));
      add_ground_margins(measures.back().margins, paths[i], paths.back().size());
      budget.spend(std::ssize(paths[i]) / 3 + 150);
    }
    co_return measures;
  }

  double cost_of(const State& end) const {
    return -problem_.result_of(end).worth / problem_.price_of_a_second;
  }
  double held() const { return problem_.ticks_held * tick_seconds; }

  /// A lean lowers one foot, most where that hangs right below the centre. So the turn must end a little
  /// above the pad.
  double seconds_to_straighten(double lean, double last_angle) const {
    const Craft& craft = problem_.rules.craft;
    const double lowest_lean = std::min(std::abs(lean), engine::bearing(craft.size));
    const double dip = std::max(depth_of_feet(craft, engine::heading(lowest_lean)) -
                                    depth_of_feet(craft, engine::heading(last_angle)),
                                0.0);
    const double speed = problem_.rules.limits.max_vertical_speed + std::sqrt(dip * problem_.power) / 2;
    return seconds_to_turn(craft, std::abs(lean - last_angle)) + (1 + caution_ / 3) * held() + dip / speed;
  }

  Measures measures_on_arrival(std::span<const State> path, const Plan& plan) const {
    const double seconds = plan.seconds() - held();
    const Rules& rules = problem_.rules;
    const std::size_t before = std::min(static_cast<std::size_t>(seconds / held()), path.size() - 1);
    const double share = seconds / held() - static_cast<double>(before);
    const State& after = path[std::min(before + 1, path.size() - 1)];
    State end = path[before];
    const Vec2 offset = engine::mix(problem_.offset_from(end), problem_.offset_from(after), share);
    end.velocity = engine::mix(end.velocity, after.velocity, share);
    end.fuel = engine::mix(end.fuel, after.fuel, share);

    if (!problem_.goal.is_pad()) {
      const double reach = std::min(rules.craft.size.x, rules.craft.size.y) / 4;
      return {cost_of(end), {reach - offset.x, reach + offset.x, reach - offset.y, reach + offset.y}};
    }
    const Vec2 velocity = velocity_relative_to(problem_.pad(), end);
    const double height =
        -offset.y - depth_of_feet(rules.craft, engine::heading(plan.manoeuvres.back().angle));
    const double across = std::max(problem_.pad().width() - rules.craft.size.x, 0.0) / 2;
    const double share_of_limits = problem_.pays_to_land_softly() ? soft_touch : 0.99 - 0.03 * caution_;
    // The limits stand in for softness, whose slope jumps at a speed of 0.
    end.velocity -= velocity;
    const double drift = share_of_limits * rules.limits.max_horizontal_speed;
    const double sink = share_of_limits * rules.limits.max_vertical_speed;
    return {cost_of(end),
            {height, -height, across - offset.x, across + offset.x, drift - velocity.x, drift + velocity.x,
             sink + velocity.y, -velocity.y - sink / 100}};
  }

  /// The least height over the terrain in each part of a flight of `count` commands. The touchdown is left
  /// out.
  void add_ground_margins(Numbers& margins, std::span<const State> path, std::size_t count) const {
    margins.resize(margins.size() + ground_checks, sky_height);
    for (std::size_t i = count / 20 + 1; i < std::min(count * 19 / 20, path.size()); ++i) {
      double& margin = margins[margins.size() - 1 - i * ground_checks / count];
      margin = std::min(margin, room_above_terrain(problem_.rules, path[i - 1].position, path[i].position) -
                                    caution_ * problem_.rules.craft.size.y / 4);
    }
  }

  const LegProblem& problem_;
  const Rules& sky_rules_;
  State sky_start_;
  double time_unit_;
  Numbers numbers_;
  Numbers last_step_ = Numbers(numbers_.size());
  double rate_ = 1;
  double cost_ = 0;
  double caution_ = 0;
};

}  // namespace

engine::Steps<Plan> solve_two_burns(const LegProblem& problem, Budget& budget) {
  // Part of the hull's mass counts as fuel, so the lander weighs the same.
  Rules rules = problem.rules;
  State start = problem.lift_off.end;
  Craft& craft = rules.craft;
  const double spare =
      std::min(8 * problem.seconds * craft.burn_rate, 0.8 * craft.mass / (craft.fuel_mass + 1e-12));
  craft.mass -= spare * craft.fuel_mass;
  start.fuel += spare;
  start.position.y += sky_height;

  std::vector<TwoBurns> searches;
  for (const double slowness : {0.9, 1.3, 1.9}) {
    searches.emplace_back(problem, rules, start, slowness * problem.seconds);
    co_await searches.back().improve(14, 1.2, budget);
  }
  TwoBurns& best = *std::ranges::min_element(searches, {}, &TwoBurns::cost);
  co_await best.improve(60, 1.2, budget);
  // The last steps only settle onto the limits.
  co_await best.improve(8, 0.5, budget);
  Plan plan = best.plan();
  if (problem.pays_to_land_softly()) {
    // Only feedback can stop that near to the pad, so it takes over the throttle at the end.
    plan.touch = soft_touch;
    for (Manoeuvre& manoeuvre : std::span(plan.manoeuvres).last(3)) manoeuvre.throttle = Manoeuvre::off;
    co_return plan;
  }
  // The measures are not exact, so a plan at the very limits can miss by a hair when it is really flown.
  for (int retry = 0; retry < 6; ++retry) {
    const Flight flight = fly_plan(problem, best.plan());
    budget.spend(std::ssize(flight.commands));
    if (problem.has_arrived(flight.end)) co_return best.plan();
    best.add_caution();
    co_await best.improve(3, 0.5, budget);
  }
  co_return plan;
}

}  // namespace lander
