#include "game/view/shot.hpp"

#include "game/sim/mission.hpp"
#include "game/view/objects/painters.hpp"
#include "game/view/places.hpp"

namespace lander {
namespace {

/// A lander that touched down tilted rocks upright onto both feet.
State settled(const Rules& rules, State state, double seconds, double ticks) {
  const double share = engine::smooth_step(seconds / 0.45);
  const double upright = pad_of(rules, state).at(ticks, state.events).y + rules.craft.size.y / 2;
  state.angle *= 1 - share;
  state.position.y = engine::mix(state.position.y, upright, share);
  return state;
}

/// The time that moving things are shown at. It stops dead at a crash, to show what was hit, and slows to a
/// halt after a landing. With a swarm it keeps running.
double ticks_shown(const Snapshot& flight, double blend, double seconds_since_end) {
  constexpr double glide_seconds = 0.4;
  const State& state = flight.state();
  if (flight.swarm) return std::max(static_cast<double>(flight.age) - 1 + blend, 0.0);
  if (state.phase == Phase::landed)
    return state.tick + ticks_per_second * glide_seconds * (1 - std::exp(-seconds_since_end / glide_seconds));
  return state.tick - (flight.moving() && !state.ended() ? 1 - blend : 0);
}

}  // namespace

Shot Shot::of(const Snapshot& flight, const Scenery& scenery, double blend, double seconds_since_end) {
  const State& state = flight.state();
  const double ticks = ticks_shown(flight, blend, seconds_since_end);
  Shot shot{.scenery = &scenery,
            .ticks = ticks,
            .lander = drawn_state(flight.level(), flight.attempt.now(),
                                  flight.moving() && !state.ended() ? blend : 1, ticks),
            .attempt = &flight.attempt,
            .age = flight.age,
            .seconds_since_end = seconds_since_end};
  if (state.phase == Phase::landed)
    shot.lander = settled(flight.rules(), shot.lander, seconds_since_end, ticks);
  return shot;
}

Vec2 Shot::place(Vec2 point) const {
  return camera.to_screen(camera.centre + offset_between(rules().world, camera.centre, point));
}

Pose Shot::pose() const {
  Pose pose = Pose::at(camera, rules().craft, lander.position, lander.angle);
  pose.size *= magnification;
  return pose;
}

std::optional<Towed> towed_by(State& state, const Design& design) {
  std::optional<Towed> towed;
  for_each_kind([&](auto list) { towed = towed ? towed : towed_by(state, std::span(design.*list)); });
  return towed;
}

State drawn_state(const Level& level, const Moment& moment, double blend, double ticks) {
  const World& world = level.rules.world;
  State before = moment.before;
  State state = moment.state;
  // Position and angle go the short way, so that nothing streaks across the seam.
  state.position -= offset_between(world, before.position, state.position) * (1 - blend);
  state.angle -= engine::short_way(before.angle, state.angle, 360) * (1 - blend);
  const std::optional<Towed> from = towed_by(before, level.design);
  const std::optional<Towed> to = towed_by(state, level.design);
  if (from && to) *to->position -= offset_between(world, *from->position, *to->position) * (1 - blend);
  if (state.phase == Phase::landed)
    state.position += carried_by_pad(level.rules, state.pad, state.tick, ticks, state.events);
  if (world.edges == Edges::wrap) state.position.x = engine::wrap(state.position.x, world.width);
  return state;
}

double magnification_for(const Canvas& canvas, const Shot& shot) {
  const Rules& rules = shot.rules();
  constexpr double least_height = 24;
  const double wanted = least_height * canvas.ui_scale / (rules.craft.size.y * shot.camera.zoom);
  if (wanted <= 1 || !shot.lander.in_air()) return 1;
  const double radius = hull_radius(rules.craft.size);
  const Vec2 centre = shot.lander.position;
  const double reach = 1.3 * wanted * radius;
  double room = std::min(reach, radius + altitude_of(rules, shot.lander));
  if (const auto solid = nearest_solid(rules, centre, room, shot.instant()))
    room = engine::length(*solid - centre);
  return std::max(room / (1.3 * radius), 1.0);
}

}  // namespace lander
