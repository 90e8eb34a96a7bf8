#include "game/search/plan_pilot.hpp"

#include "game/pilots/steering.hpp"
#include "game/pilots/trial.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// A lander that is sinking towards the pad, as that sees it.
struct Descent {
  double height = 0;  ///< Of its centre.
  double sink = 0;
  double seconds = 0;  ///< Until it could touch, at that speed.
};

std::optional<Descent> descent_of(const Hop& hop, const State& state) {
  const Rules& rules = hop.rules();
  const Pad& pad = hop.pad();
  const bool moves = pad.motion.moves();
  const Vec2 centre = moves ? pad.at(state.tick).centre() : pad.centre();
  const Vec2 velocity = moves ? velocity_relative_to(pad, state) : state.velocity;
  const double height = state.position.y - centre.y;
  if (velocity.y >= 0 || height < 0) return std::nullopt;
  const double seconds = std::max(height - hull_radius(rules.craft.size), 0.0) / -velocity.y;
  const double drift = velocity.x * seconds;
  const double miss = std::abs(offset_between(rules.world, state.position, centre).x - drift);
  if (miss > 0.6 * pad.width() + std::abs(drift) / 2 + rules.craft.size.x) return std::nullopt;
  return Descent{height, -velocity.y, seconds};
}

/// The furthest lean from which it can still be upright as it touches.
double furthest_lean(const Rules& rules, const Descent& descent, double beat) {
  return 0.8 * rules.limits.max_angle +
         degrees_turned(rules.craft, std::max(descent.seconds - 1.2 * beat, 0.0));
}

/// The least throttle after which nearly all of it would still slow the lander to `touch_speed`.
double least_throttle(const Rules& rules, const State& state, const Descent& descent, double touch_speed,
                      double beat) {
  const Vec2 size = rules.craft.size;
  const double gravity = rules.world.gravity;
  const double power = rules.craft.thrust / mass_of(rules, state);
  const double braking = 0.97 * std::max(power - gravity, 0.0);
  const auto allowed_sink = [&](double height) { return touch_speed * touch_speed + 2 * braking * height; };
  const double falling = descent.sink + gravity * beat;
  if (falling * falling < allowed_sink(descent.height - size.x - size.y - falling * beat)) return 0;

  const Vec2 nose = engine::heading(state.angle);
  if (nose.y < 0.5 || power == 0) return 0;
  const double height = std::max(descent.height - (size.y * nose.y + size.x * std::abs(nose.x)) / 2, 1e-9);
  double slowing = (descent.sink * descent.sink - touch_speed * touch_speed) / (2 * height);
  if (height > (descent.sink + touch_speed) / 2 * beat) {
    const double lost = braking * beat / 2;
    const double sink = std::sqrt(lost * lost + allowed_sink(height - descent.sink * beat / 2)) - lost;
    slowing = (descent.sink - sink) / beat;
  }
  return (gravity + slowing) / (power * nose.y);
}

}  // namespace

/// Manoeuvres that share a beat are blended, so that a flight changes smoothly with their lengths.
Command PlanPilot::command(const Hop& hop, const State& state) {
  const Craft& craft = hop.rules().craft;
  const double beat = hop.beat() * tick_seconds;
  const std::optional<Descent> descent = hop.is_to_a_pad() ? descent_of(hop, state) : std::nullopt;
  const double lean = descent ? furthest_lean(hop.rules(), *descent, beat) : 180;
  double now = (state.tick - hop.from().tick) * tick_seconds;
  const double end = now + beat;
  double turn = 0;
  double throttle = 0;
  double retro = 0;
  while (true) {
    const Manoeuvre manoeuvre =
        current_ < plan_.manoeuvres.size() ? plan_.manoeuvres[current_] : Manoeuvre{end};
    const double until = std::min(began_ + manoeuvre.seconds, end);
    const double share = (until - now) / beat;
    turn += share *
            turn_towards(craft, state, std::clamp(engine::wrap_degrees(manoeuvre.angle), -lean, lean), beat);
    throttle += share * std::clamp(manoeuvre.throttle, 0.0, 1.0);
    retro += manoeuvre.throttle < Manoeuvre::retro_below ? share : 0;
    if (until >= end || current_ == plan_.manoeuvres.size()) break;
    began_ = now = until;
    ++current_;
  }
  if (descent && throttle < 1) {
    const double touch_speed = plan_.touch * hop.rules().limits.max_vertical_speed;
    throttle = std::max(throttle, least_throttle(hop.rules(), state, *descent, touch_speed, beat));
  }
  return Command::nearest(turn, throttle, retro > 0.5 && craft.retro > 0 && throttle == 0);
}

bool PlanPilot::is_done(const Hop& hop, const State& state) const {
  const double flown = (state.tick - hop.from().tick) * tick_seconds;
  return hop.is_over(state) || flown > duration_ + 0.3 * hop.seconds() ||
         state.tick + hop.beat() > longest_flight;
}

Flight fly_plan(const Hop& hop, const Plan& plan) {
  Flight flight{.end = hop.from()};
  for (PlanPilot pilot(plan); !pilot.is_done(hop, flight.end);) {
    const Command command = pilot.command(hop, flight.end);
    for (std::uint32_t tick = 0; tick < hop.beat() && !flight.end.ended() && !hop.has_arrived(flight.end);
         ++tick) {
      flight.add(hop.rules(), command);
    }
  }
  return flight;
}

}  // namespace lander
