#include "game/pilots/proof.hpp"

#include <fmt/format.h>

#include <limits>

#include "game/pilots/bulk.hpp"
#include "game/pilots/obstacle.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

constexpr std::uint32_t ticks_between_route_points = 6;

/// Rounded up, so that a value over its limit never reads as equal to it.
std::string over_limit(double value, std::string_view unit, double limit) {
  const double size = std::abs(value);
  const double scale = size - limit >= 1 && limit >= 10 ? 1 : 100;
  return fmt::format("{:g} {}, limit {:g}", std::ceil(size * scale) / scale, unit, limit);
}

std::string faults_on_pad(const Limits& limits, const State& end) {
  const Verdict verdict = judge(limits, end);
  std::string faults;
  const auto add = [&](const std::string& fault) {
    faults += (faults.empty() ? "at " : ", and at ") + fault;
  };
  if (!verdict.vertical_speed)
    add(over_limit(end.velocity.y, end.velocity.y < 0 ? "down" : "up", limits.max_vertical_speed));
  if (!verdict.horizontal_speed) add(over_limit(end.velocity.x, "sideways", limits.max_horizontal_speed));
  if (!verdict.angle) add(over_limit(end.angle, "degrees", limits.max_angle));
  return faults;
}

/// To the next stop's, or in a level without stops to the nearest.
double distance_to_a_pad(const Rules& rules, const State& end) {
  double nearest = std::numeric_limits<double>::infinity();
  const Vec2 from = end.position;
  const Stop* const stop = next_stop(rules, end);
  const auto pads = rules.ground.pads();
  for (const Pad& candidate : stop ? pads.subspan(static_cast<std::size_t>(stop->pad), 1) : pads) {
    const Pad pad = candidate.at(end);
    const Vec2 offset = offset_between(rules.world, from, pad.centre());
    const double across = std::max(std::abs(offset.x) - pad.width() / 2, 0.0);
    nearest = std::min(nearest, engine::length({across, offset.y}));
  }
  return nearest;
}

std::string how_near(const Rules& rules, const State& end) {
  const std::string dry = end.fuel == 0 ? "ran out of fuel and " : "";
  if (is_stranded(rules, end)) return dry + "could not lift off again";
  if (end.ended() && end.pad != State::no_pad)
    return dry + "touched the pad " + faults_on_pad(rules.limits, relative_to_pad(rules, end));
  const std::string where = fmt::format("{:.0f} from the {}", std::ceil(distance_to_a_pad(rules, end)),
                                        rules.stops.empty() ? "nearest pad" : "next stop");
  if (end.ended()) return fmt::format("{}{} {}", dry, how_it_crashed(end), where);
  return fmt::format("{}was still {} after {:.0f} s, {}", dry, end.resting() ? "at rest" : "flying",
                     end.time(), where);
}

}  // namespace

engine::Steps<Proof> prove_by_autopilot(const Rules& rules, LevelPlanPtr plan) {
  Autopilot pilot(plan);
  Flight flight{.end = start_state(rules)};
  while (flight.can_go_on(rules)) {
    const std::int64_t before = pilot.work_done();
    flight.add(rules, pilot.command(rules, flight.end));
    co_yield 2 + pilot.work_done() - before;
  }
  Proof proof = co_await proof_of(rules, plan, flight);
  co_return proof;
}

Proof prove(const Rules& rules, const LevelPlanPtr& plan) {
  return prove_by_autopilot(rules, plan).finish();
}

engine::Steps<Proof> proof_of(const Rules& rules, LevelPlanPtr plan, Flight flight) {
  Proof proof{std::move(flight)};
  // It is flown afresh, so that nothing but its commands counts.
  State& state = proof.end = start_state(rules);
  while (!state.ended() && state.tick < proof.commands.size()) {
    if (state.tick % ticks_between_route_points == 0) proof.route.push_back(state.position);
    step(rules, state, proof.commands[state.tick]);
  }
  proof.route.push_back(state.position);
  proof.score = score_of(rules, state).total();
  if (proof.landed()) co_return proof;
  if (state.stops_made > 0)
    proof.nearest = fmt::format("made {} of {} stops, then ", state.stops_made, rules.stops.size());
  const std::string obstacle = co_await find_obstacle(rules, *plan, state);
  proof.nearest += how_near(rules, state) + (obstacle.empty() ? "" : "; " + obstacle);
  proof.is_barred = plan->legs.front().map(plan->map).prospect.is_hopeless;
  co_return proof;
}

}  // namespace lander
