#include "game/search/plan.hpp"

#include "game/pilots/steering.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

/// It touches down softly where that scores, and else at the limit.
Plan empty_plan(const LegProblem& problem) {
  return {.touch = problem.pays_to_land_softly() ? 0.3 : 0.95};
}

/// The manoeuvre that pushes that way, as far as the engine allows.
Manoeuvre manoeuvre_for(const Rules& rules, Vec2 push, double power, double seconds) {
  // Where it has weight, a lander gets down by falling.
  if (rules.world.gravity > power / 40) push.y = std::max(push.y, power / 1000);
  return {seconds, engine::bearing(push), std::min(engine::length(push) / power, 1.0)};
}

Manoeuvre part_of(const Manoeuvre& whole, double from, double until) {
  return {until - from, whole.angle_after((from + until) / 2), whole.throttle,
          whole.angle_after(until) - whole.angle_after(from)};
}

}  // namespace

double Plan::seconds() const {
  double sum = 0;
  for (const Manoeuvre& manoeuvre : manoeuvres) sum += manoeuvre.seconds;
  return sum;
}

/// Each manoeuvre is flown a few times, and corrected by how far it leaves the lander from the flight.
Plan fitted_plan(const LegProblem& problem, std::span<const Command> commands, std::size_t count) {
  const Rules& rules = problem.rules;
  Plan plan = empty_plan(problem);
  State goal = problem.lift_off.end;
  State from = goal;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t first = commands.size() * i / count;
    const auto part = commands.subspan(first, commands.size() * (i + 1) / count - first);
    const double seconds = static_cast<double>(std::max<std::size_t>(part.size(), 1)) * tick_seconds;
    const double power = power_of(rules, from);
    std::vector<State> path{goal};
    Vec2 push{0, 0};
    for (const Command command : part) {
      const Burn burn = step(rules, goal, command);
      push += engine::heading(goal.angle) *
              ((burn.main - burn.retro * rules.craft.retro) * power * tick_seconds / seconds);
      path.push_back(goal);
    }
    State state;
    Manoeuvre manoeuvre;
    for (int attempt = 0; attempt < 4; ++attempt) {
      push = engine::direction(push) * std::min(engine::length(push), power);
      manoeuvre = manoeuvre_for(rules, push, power, seconds);
      std::size_t ticks = 0;
      for (state = from; ticks < part.size() && !problem.is_over(state); ++ticks)
        step(rules, state,
             Command::nearest(turn_towards(rules.craft, state, manoeuvre.angle), manoeuvre.throttle));
      const Vec2 error = path[ticks].velocity - state.velocity +
                         offset_between(rules.world, state.position, path[ticks].position) / seconds;
      push += error / std::max(static_cast<double>(ticks) * tick_seconds, seconds / 2) * (2.0 / 3);
    }
    plan.manoeuvres.push_back(manoeuvre);
    from = problem.is_over(state) ? goal : state;
  }
  return plan;
}

Plan random_plan(const LegProblem& problem, double seconds, double lean, engine::Random& random) {
  const std::uint32_t count = 4 + random.below(3);
  Plan plan = empty_plan(problem);
  while (plan.manoeuvres.size() < count)
    plan.manoeuvres.push_back({seconds / count, random.between(-lean, lean), 0.8});
  return plan;
}

Plan finer_plan(const Plan& plan, double seconds) {
  std::vector<Manoeuvre> parts;
  for (Manoeuvre manoeuvre : plan.manoeuvres) {
    manoeuvre.throttle = manoeuvre.throttle < Manoeuvre::retro_below
                             ? Manoeuvre::retro_below + Manoeuvre::off
                             : std::clamp(manoeuvre.throttle, Manoeuvre::off, Manoeuvre::full);
    parts.push_back(part_of(manoeuvre, 0, std::min(manoeuvre.seconds, seconds + 0.5)));
    seconds -= manoeuvre.seconds;
    if (seconds <= 0) break;
  }
  // A burn gains more from being split than a coast does.
  const auto weight = [](const Manoeuvre& part) {
    return part.seconds * std::clamp(2 * part.throttle, 0.25, 1.0);
  };
  for (const std::size_t count = std::min(parts.size() * 3 / 2 + 1, most_manoeuvres); parts.size() < count;) {
    const auto longest = std::ranges::max_element(parts, {}, weight);
    const Manoeuvre whole = *longest;
    *longest = part_of(whole, whole.seconds / 2, whole.seconds);
    parts.insert(longest, part_of(whole, 0, whole.seconds / 2));
  }
  return {parts, plan.touch};
}

}  // namespace lander
