#include "game/search/plan_flight.hpp"

#include <bit>

#include "game/batch/batch.hpp"
#include "game/pilots/steering.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

// Effort is counted in the batch's ticks in open air, which are far cheaper than a `Budget`'s unit.
constexpr std::int64_t batch_ticks_per_work = 25;
constexpr std::int64_t batch_ticks_per_call = 8;  ///< For a step of the batch, or for one command.

std::int64_t batch_ticks_per_scalar_step(const LegProblem& problem) {
  const Ground& ground = problem.rules.ground;
  std::size_t points = ground.profile().size();
  for (const Rock& rock : ground.rocks()) points += rock.points.size();
  return 16 + 4 * static_cast<std::int64_t>(std::bit_width(points)) + std::ssize(problem.map.targets) +
         (ground.movers().empty() ? 0 : 30);
}

/// A lander that is sinking towards the pad, as seen from the pad.
struct Sinking {
  double height = 0;  ///< Of its lower foot.
  double speed = 0;
};

std::optional<Sinking> sinking_of(const LegProblem& problem, const State& state) {
  if (!problem.goal.is_pad()) return std::nullopt;
  const Vec2 velocity = velocity_relative_to(problem.pad(), state);
  const Vec2 offset = problem.offset_from(state);
  if (velocity.y >= 0 || offset.y > 0) return std::nullopt;
  const Vec2 size = problem.rules.craft.size;
  const double drift = velocity.x * offset.y / velocity.y;
  if (std::abs(offset.x - drift) > 0.6 * problem.pad().width() + std::abs(drift) / 2 + size.x)
    return std::nullopt;
  return Sinking{std::max(-offset.y - depth_of_feet(problem.rules.craft, engine::heading(state.angle)), 1e-9),
                 -velocity.y};
}

/// The furthest lean from which it can still be upright as it touches.
double furthest_lean(const Rules& rules, const Sinking& sinking, double held) {
  return 0.9 * rules.limits.max_angle +
         degrees_turned(rules.craft, std::max(sinking.height / sinking.speed - 1.2 * held, 0.0));
}

/// The least throttle after which nearly all of it would still slow the lander to `touch_speed`.
double least_throttle(const Rules& rules, const State& state, const Sinking& sinking, double touch_speed,
                      double held) {
  const double gravity = rules.world.gravity;
  const double power = power_of(rules, state);
  const double braking = 0.97 * std::max(power - gravity, 0.0);
  const auto allowed_square = [&](double height) { return touch_speed * touch_speed + 2 * braking * height; };
  const double falling = sinking.speed + gravity * held;
  if (falling * falling < allowed_square(sinking.height - falling * held)) return 0;

  const double upright = engine::heading(state.angle).y;
  if (upright < 0.5) return 0;
  double slowing = (sinking.speed * sinking.speed - touch_speed * touch_speed) / (2 * sinking.height);
  if (sinking.height > (sinking.speed + touch_speed) / 2 * held) {
    const double lost = braking * held / 2;
    const double next =
        std::sqrt(lost * lost + allowed_square(sinking.height - sinking.speed * held / 2)) - lost;
    slowing = (sinking.speed - next) / held;
  }
  return (gravity + slowing) / (power * upright);
}

/// Turns a plan, which it borrows, into commands.
class PlanPilot {
 public:
  explicit PlanPilot(const Plan& plan) : plan_(plan) {}

  /// The command for the next `LegProblem::ticks_held`. There is none once the leg is over, or has gone on so
  /// long that it is lost.
  std::optional<Command> command(const LegProblem& problem, const State& state);

 private:
  const Plan& plan_;
  double seconds_ = plan_.seconds();
  std::size_t current_ = 0;
  double began_ = 0;      ///< When the current manoeuvre did, in seconds from the start of the plan.
  double turn_owed_ = 0;  ///< What rounding took from the last command.
};

std::optional<Command> PlanPilot::command(const LegProblem& problem, const State& state) {
  double now = (state.tick - problem.lift_off.end.tick) * tick_seconds;
  // It may fall onto a pad after the plan, but a miss of anything else is measured where the plan ends.
  const double overtime = problem.goal.is_pad() ? 0.3 * problem.seconds : 0;
  if (problem.is_over(state) || now > seconds_ + overtime || state.tick + problem.ticks_held > longest_flight)
    return std::nullopt;

  const Rules& rules = problem.rules;
  const double held = problem.ticks_held * tick_seconds;
  const std::optional<Sinking> sinking = plan_.touch ? sinking_of(problem, state) : std::nullopt;
  const double lean = sinking ? furthest_lean(rules, *sinking, held) : 180;
  double turn = 0;
  double throttle = 0;
  double retro = 0;
  // Manoeuvres that share a command are blended, so that a flight changes smoothly with their lengths.
  for (const double end = now + held;; ++current_) {
    const Manoeuvre manoeuvre =
        current_ < plan_.manoeuvres.size() ? plan_.manoeuvres[current_] : Manoeuvre{end};
    const double until = std::min(began_ + manoeuvre.seconds, end);
    const double share = (until - now) / held;
    const double angle = engine::wrap_degrees(manoeuvre.angle_after(until - began_));
    turn += share * turn_towards(rules.craft, state, std::clamp(angle, -lean, lean), held);
    throttle += share * std::clamp(manoeuvre.throttle, 0.0, 1.0);
    retro += manoeuvre.throttle < Manoeuvre::retro_below ? share : 0;
    if (until >= end) break;
    began_ = now = until;
  }
  if (sinking && throttle < 1) {
    const double touch_speed = plan_.touch.value() * rules.limits.max_vertical_speed;
    throttle = std::max(throttle, least_throttle(rules, state, *sinking, touch_speed, held));
  }
  // A rounded turn can leave the nose half a degree out, which over a long burn misses a small pad. Making
  // it up in the next command keeps the mean angle exact.
  turn = std::clamp(turn + turn_owed_, -1.0, 1.0);
  const Command command =
      Command::nearest(turn, throttle, retro > 0.5 && rules.craft.retro > 0 && throttle == 0);
  turn_owed_ = turn - command.turn_share();
  return command;
}

}  // namespace

Flight fly_plan(const LegProblem& problem, const Plan& plan) {
  Flight flight{.end = problem.lift_off.end};
  PlanPilot pilot(plan);
  while (const std::optional<Command> command = pilot.command(problem, flight.end)) {
    for (std::uint32_t tick = 0; tick < problem.ticks_held && !problem.is_over(flight.end); ++tick)
      flight.add(problem.rules, *command);
  }
  return flight;
}

engine::Steps<> fly_plans(const LegProblem& problem, const Rules& rules, State from,
                          std::span<const Plan> plans, const PlanWatcher& watcher, Budget& budget) {
  const std::int64_t per_scalar_step = batch_ticks_per_scalar_step(problem);
  std::vector<PlanPilot> pilots(plans.begin(), plans.end());
  Batch batch;
  std::vector<std::size_t> landers;
  for (std::size_t i = 0; i < plans.size(); ++i) {
    batch.add(from, rules.seed);
    landers.push_back(i);
  }
  std::vector<Command> commands;
  for (std::int64_t effort = 0; !landers.empty(); effort %= batch_ticks_per_work) {
    commands.clear();
    for (std::size_t lane = 0; lane < landers.size(); lane = commands.size()) {
      const State& state = batch.current(lane);
      const std::optional<Command> command = pilots[landers[lane]].command(problem, state);
      if (watcher(landers[lane], state, !command) && command) {
        commands.push_back(*command);
      } else {
        batch.remove(lane);
        landers[lane] = landers.back();
        landers.pop_back();
      }
    }
    effort += std::ssize(landers) * batch_ticks_per_call;
    for (std::uint32_t tick = 0; tick < problem.ticks_held; ++tick) {
      const auto scalar_steps = static_cast<std::int64_t>(batch.step(rules, commands));
      effort += batch_ticks_per_call + std::ssize(landers) + scalar_steps * per_scalar_step;
    }
    budget.spend(effort / batch_ticks_per_work);
    const engine::Step done = budget.progress();
    co_yield done;
  }
}

}  // namespace lander
