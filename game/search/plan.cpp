#include "game/search/plan.hpp"

#include "game/pilots/steering.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// The manoeuvre that pushes that way, as far as the engine allows.
Manoeuvre manoeuvre_for(const Rules& rules, Vec2 push, double power, double seconds) {
  // Where it has weight, a lander gets down by falling.
  if (rules.world.gravity > power / 40) push.y = std::max(push.y, power / 1000);
  return {seconds, engine::bearing(push), std::min(engine::length(push) / power, 1.0)};
}

}  // namespace

double Plan::seconds() const {
  double sum = 0;
  for (const Manoeuvre& manoeuvre : manoeuvres) sum += manoeuvre.seconds;
  return sum;
}

double likely_touch(const Hop& hop) {
  return hop.is_last() && hop.rules().scoring.softness > 0 ? 0.3 : 0.95;
}

/// Each manoeuvre is flown a few times, and corrected by how far it leaves the lander from the flight.
Plan fit_plan(const Hop& hop, std::span<const Command> commands, std::size_t count) {
  const Rules& rules = hop.rules();
  Plan plan{.touch = likely_touch(hop)};
  State goal = hop.from();
  State from = goal;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t first = commands.size() * i / count;
    const auto part = commands.subspan(first, commands.size() * (i + 1) / count - first);
    const double seconds = static_cast<double>(std::max<std::size_t>(part.size(), 1)) * tick_seconds;
    const double power = power_of(rules.craft, mass_of(rules, from));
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
      for (state = from; ticks < part.size() && !hop.is_over(state); ++ticks)
        step(rules, state,
             Command::nearest(turn_towards(rules.craft, state, manoeuvre.angle), manoeuvre.throttle));
      const Vec2 error = path[ticks].velocity - state.velocity +
                         offset_between(rules.world, state.position, path[ticks].position) / seconds;
      push += error / std::max(static_cast<double>(ticks) * tick_seconds, seconds / 2) * (2.0 / 3);
    }
    plan.manoeuvres.push_back(manoeuvre);
    from = hop.is_over(state) ? goal : state;
  }
  return plan;
}

Plan part_flown(const Plan& plan, double seconds) {
  constexpr double beyond = 0.15;
  Plan flown{.touch = plan.touch};
  for (const Manoeuvre& manoeuvre : plan.manoeuvres) {
    // Bringing a throttle back from far beyond its range lets a search try it within that again.
    const double throttle = manoeuvre.throttle < Manoeuvre::retro_below
                                ? Manoeuvre::retro_below - beyond
                                : std::clamp(manoeuvre.throttle, -beyond, 1 + beyond);
    flown.manoeuvres.push_back({std::min(manoeuvre.seconds, seconds + 0.5), manoeuvre.angle, throttle});
    seconds -= manoeuvre.seconds;
    if (seconds <= 0) break;
  }
  return flown;
}

void split_into(Plan& plan, std::size_t count) {
  while (plan.manoeuvres.size() < count) {
    const auto longest = std::ranges::max_element(plan.manoeuvres, {}, &Manoeuvre::seconds);
    longest->seconds /= 2;
    plan.manoeuvres.insert(longest, Manoeuvre(*longest));
  }
}

}  // namespace lander
