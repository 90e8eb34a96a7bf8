#include "game/python/task.hpp"

#include <cassert>
#include <utility>

#include "game/sim/verdict.hpp"

namespace lander {
namespace {

constexpr double speed_limit_reads_as = 0.4;
constexpr double spin_scale = 0.4;

constexpr float stop_reward = 100;
constexpr float failure_reward = -100;
constexpr float pickup_reward = 10;
constexpr float thrust_cost_per_second = 5;
constexpr float turn_cost_per_second = 0.5F;

/// Speed counts from a glide to the pad, not from rest: otherwise a learner hovers until its tank is dry.
inline float glide_error(const Observation& seen) {
  const auto [x, y, vx, vy, angle, spin, left_leg, right_leg] = seen;
  const float drift = vx + 3 * x;
  const float climb = vy + 0.2F + 0.5F * y - std::abs(x);
  return std::sqrt(x * x + y * y) + std::sqrt(drift * drift + climb * climb);
}

inline float cost_per_second(Command command) {
  return static_cast<float>(command.throttle) * (thrust_cost_per_second / Command::full_throttle) +
         static_cast<float>(std::abs(command.turn)) * (turn_cost_per_second / Command::full_turn);
}

inline Vec2 centre_at(const Pad& pad, const State& state) {
  return pad.motion.moves() ? pad.at(state).centre() : pad.centre();
}

/// As `offset_between`, without its division: this runs for every lander in every step.
inline Vec2 offset_from(const World& world, Vec2 from, Vec2 to) {
  Vec2 offset = to - from;
  if (world.edges == Edges::wrap && std::abs(offset.x) > world.width / 2)
    offset.x -= std::copysign(world.width, offset.x);
  return offset;
}

/// A lander, as seen from its route.
struct Course {
  Vec2 way;  ///< To the next corner.
  Vec2 velocity;
  double beyond;  ///< How long the route is from that corner.
};

inline const Waypoint& waypoint_of(std::span<const WaypointGrid> routes, const State& state,
                                   std::size_t stop) {
  return routes[std::min(stop, routes.size() - 1)].at(state.position);
}

inline Course course_of(const Rules& rules, const Waypoint& waypoint, const State& state) {
  if (waypoint.pad == State::no_pad)
    return {offset_from(rules.world, state.position, waypoint.position()), state.velocity, waypoint.beyond};
  // The pad is in sight. The gate moves with it, and sinks to it as the lander comes over its middle.
  const Pad& pad = rules.ground.pads()[static_cast<std::size_t>(waypoint.pad)];
  const Vec2 way = offset_from(rules.world, state.position, centre_at(pad, state));
  const double gate = std::min(std::abs(way.x) / 2, gate_height(rules.craft));
  return {
      {way.x, way.y + gate}, pad.motion.moves() ? velocity_relative_to(pad, state) : state.velocity, gate};
}

/// How long the route is, plus how far the velocity is from following it.
inline float error_of(const Course& course, double speed, double length_scale, Vec2 velocity_scale) {
  const double to_corner = std::max(engine::length(course.way), 1e-9);
  const double length = to_corner + course.beyond;
  const Vec2 wanted = course.way * (speed * std::sqrt(length) / to_corner);
  return static_cast<float>(length * length_scale +
                            engine::length((course.velocity - wanted) * velocity_scale));
}

/// A route never changes, so it leads to the pads that never go and, of those, to the ones that are always
/// there.
std::vector<std::int8_t> surest_pads(std::span<const Pad> pads) {
  const auto doubt = [](const Pad& pad) {
    return std::pair(pad.presence.until.number.has_value(), pad.presence.after.set != 0);
  };
  const auto least = doubt(std::ranges::min(pads, {}, doubt));
  std::vector<std::int8_t> surest;
  for (std::size_t i = 0; i < pads.size(); ++i) {
    if (doubt(pads[i]) == least) surest.push_back(static_cast<std::int8_t>(i));
  }
  return surest;
}

std::vector<WaypointGrid> routes_of(const Rules& rules) {
  std::vector<WaypointGrid> routes;
  for (const Stop& stop : rules.stops) routes.emplace_back(rules, std::span(&stop.pad, 1));
  if (rules.stops.empty()) routes.emplace_back(rules, surest_pads(rules.ground.pads()));
  return routes;
}

}  // namespace

Task::Task(LevelPtr level, TaskOptions options)
    : level_(std::move(level)),
      options_(options),
      position_scale_(2 / rules().world.width, 2 / rules().world.height),
      velocity_scale_(speed_limit_reads_as / std::max(rules().limits.max_horizontal_speed, 1e-3),
                      speed_limit_reads_as / std::max(rules().limits.max_vertical_speed, 1e-3)),
      ceiling_(std::max({rules().world.height, rules().start.position.y, rules().ground.highest()}) +
               rules().world.height / 2),
      seconds_per_step_(static_cast<float>(options.ticks_per_step * tick_seconds)),
      route_speed_(std::min(rules().limits.max_horizontal_speed, rules().limits.max_vertical_speed) * 0.6 /
                   std::sqrt(rules().craft.size.y)) {
  assert(options.ticks_per_step > 0 && !rules().ground.pads().empty());
  if (options.reward == Reward::route) routes_ = routes_of(rules());
}

inline const Pad& Task::target_of(const State& state, std::size_t stops_made) const {
  const std::vector<Stop>& stops = rules().stops;
  const std::span<const Pad> pads = rules().ground.pads();
  if (!stops.empty())
    return pads[static_cast<std::size_t>(stops[std::min(stops_made, stops.size() - 1)].pad)];
  if (pads.size() == 1) return pads.front();
  if (state.pad != State::no_pad) return pad_of(rules(), state);
  return *std::ranges::min_element(pads, {}, [&](const Pad& pad) {
    const Vec2 offset = offset_from(rules().world, centre_at(pad, state), state.position);
    return std::pair(pad.presence.standing(state.events), engine::dot(offset, offset));
  });
}

inline Observation Task::observe_from(const Pad& pad, const State& state) const {
  const Vec2 feet = state.position - Vec2{0, rules().craft.size.y / 2};
  const Vec2 place = offset_from(rules().world, centre_at(pad, state), feet) * position_scale_;
  const Vec2 speed =
      (pad.motion.moves() ? velocity_relative_to(pad, state) : state.velocity) * velocity_scale_;
  const float legs = state.resting() || state.phase == Phase::landed ? 1 : 0;
  const auto within = [](double value, std::size_t index) {
    return std::min(std::max(static_cast<float>(value), -highest[index]), highest[index]);
  };
  // The game's angles go clockwise, and LunarLander's the other way.
  return {within(place.x, 0),
          within(place.y, 1),
          within(speed.x, 2),
          within(speed.y, 3),
          static_cast<float>(state.angle * -engine::radians_per_degree),
          within(state.spin * (-engine::radians_per_degree * spin_scale), 5),
          legs,
          legs};
}

inline float Task::route_error(const State& state, std::size_t stops_made) const {
  const Course course = course_of(rules(), waypoint_of(routes_, state, stops_made), state);
  return error_of(course, route_speed_, position_scale_.y, velocity_scale_);
}

// This is `route_error` in three short loops, in each of which the processor overlaps several landers.
[[gnu::flatten]] void Task::locate(std::span<Located> landers) const {
  if (routes_.empty()) return;
  std::array<Waypoint, 16> waypoints;
  std::array<Course, 16> courses;
  assert(landers.size() <= courses.size());
  for (std::size_t i = 0; i < landers.size(); ++i)
    waypoints[i] = waypoint_of(routes_, *landers[i].state, landers[i].state->stops_made);
  for (std::size_t i = 0; i < landers.size(); ++i)
    courses[i] = course_of(rules(), waypoints[i], *landers[i].state);
  for (std::size_t i = 0; i < landers.size(); ++i)
    landers[i].route_error = error_of(courses[i], route_speed_, position_scale_.y, velocity_scale_);
}

inline float Task::potential_of(const Observation& seen, float off_route) const {
  const auto [x, y, vx, vy, angle, spin, left_leg, right_leg] = seen;
  const float error = routes_.empty() ? glide_error(seen) : off_route;
  return -100 * error - 50 * std::abs(angle) + 10 * (left_leg + right_leg);
}

/// Measured to the stop that follows `stops_made`.
[[gnu::noinline]] float Task::potential_at(const State& state, std::size_t stops_made) const {
  return potential_of(observe_from(target_of(state, stops_made), state),
                      routes_.empty() ? 0 : route_error(state, stops_made));
}

Observation Task::observe(const State& state) const {
  return observe_from(target_of(state, state.stops_made), state);
}

Progress Task::progress_of(const State& state, std::uint32_t idle_steps) const {
  return {potential_at(state, state.stops_made), idle_steps, state.stops_made, state.delivered,
          state.pickups};
}

Ending Task::ending_of(const State& state, std::uint32_t idle_steps) const {
  if (state.ended() || (state.resting() && is_stranded(rules(), state))) {
    const std::uint32_t steps = (state.tick + options_.ticks_per_step - 1) / options_.ticks_per_step;
    return {.terminated = true, .truncated = steps >= options_.step_limit};
  }
  return {.truncated = state.tick >= options_.tick_limit || state.position.y > ceiling_ ||
                       idle_steps >= options_.idle_step_limit};
}

// Flattened, and writing each number straight to its place, since a copy of fresh stores stalls the
// processor.
[[gnu::flatten]] Feedback Task::assess(const Located& lander, Command command, Progress& progress,
                                       std::span<float, 8> observation) const {
  const State& state = *lander.state;
  const Observation seen = observe_from(target_of(state, state.stops_made), state);
#pragma GCC unroll 8
  for (std::size_t i = 0; i < seen.size(); ++i) observation[i] = seen[i];
  progress.idle_steps = state.resting() && !is_refuelling(rules(), state) ? progress.idle_steps + 1 : 0;
  const Ending ending = ending_of(state, progress.idle_steps);
  if (options_.reward == Reward::score)
    return {ending.terminated ? static_cast<float>(score_of(rules(), state).total()) : 0, ending};

  const float potential = potential_of(seen, lander.route_error);
  float reward = -progress.potential - cost_per_second(command) * seconds_per_step_;
  if (state.stops_made != progress.stops_made && state.phase != Phase::landed) {
    // Measured to the stop just made, so that the distance to the next is no loss.
    reward += stop_reward + potential_at(state, progress.stops_made);
  } else {
    reward += potential;
  }
  if (state.pickups != progress.pickups)
    reward += pickup_reward * static_cast<float>(std::popcount(state.pickups & ~progress.pickups));
  if (state.delivered != progress.delivered) reward += stop_reward;
  if (ending.terminated) reward += state.phase == Phase::landed ? stop_reward : failure_reward;
  progress = {potential, progress.idle_steps, state.stops_made, state.delivered, state.pickups};
  return {reward, ending};
}

}  // namespace lander
