#include "game/view/framing.hpp"

#include "game/sim/step.hpp"

namespace lander {
namespace {

// Shares of the world's height. The gap between the two altitudes keeps the camera from hunting.
constexpr double close_in_below = 0.16;
constexpr double draw_back_above = 0.34;
constexpr double close_span = 0.64;

}  // namespace

engine::Camera whole_world(const World& world, Vec2 size) {
  engine::Camera camera = engine::Camera::framing({{0, 0}, {world.width, world.height}}, size);
  const double spare = size.y / camera.zoom - world.height;
  camera.centre.y += spare * 0.25;
  return camera;
}

Vec2 nearest_on_screen(const World& world, const engine::Camera& camera, Vec2 point) {
  return camera.to_screen(camera.centre + offset_between(world, camera.centre, point));
}

const Pad& nearest_pad(const Rules& rules, Vec2 from) {
  const auto distance = [&](const Pad& pad) {
    return engine::length(offset_between(rules.world, from, pad.centre()));
  };
  const auto pads = rules.ground.pads();
  return *std::ranges::min_element(pads, {}, distance);
}

FollowCamera::Shot FollowCamera::wanted(const Rules& rules, const State& state) const {
  const double span =
      std::max(rules.world.height * (close_up_ ? close_span : 1), 6 * hull_radius(rules.craft.size));
  const Vec2 to_pad =
      offset_between(rules.world, state.position, nearest_pad(rules, state.position).centre());
  const double pad_share = 1 - engine::smooth_step(engine::length(to_pad) / span - 0.7);
  const Vec2 ahead = (state.in_air() ? state.velocity : Vec2{0, 0}) * 0.9 - Vec2{0, 0.12 * span};
  const Vec2 offset = engine::mix(ahead, to_pad * 0.5 + Vec2{0, 0.12 * span}, pad_share);
  return {{std::clamp(offset.x, -0.45 * span, 0.45 * span), std::clamp(offset.y, -0.26 * span, 0.26 * span)},
          span};
}

void FollowCamera::reset(const Rules& rules, const State& state) {
  close_up_ = false;
  before_ = shot_ = wanted(rules, state);
}

void FollowCamera::follow(const Rules& rules, const State& state, double seconds, bool steady) {
  const double altitude = altitude_of(rules, state) / rules.world.height;
  close_up_ = !steady && altitude < (close_up_ ? draw_back_above : close_in_below);
  const Shot goal = wanted(rules, state);
  before_ = shot_;
  shot_.offset = engine::mix(shot_.offset, goal.offset, 1 - std::exp(-1.8 * seconds));
  shot_.span = engine::mix(shot_.span, goal.span, 1 - std::exp(-1.1 * seconds));
}

engine::Camera FollowCamera::camera(const Rules& rules, Vec2 lander, Vec2 size, double blend) const {
  double zoom = std::min(size.y, size.x) / engine::mix(before_.span, shot_.span, blend);
  // A little closer is better than dark bands beyond the walls.
  if (rules.world.edges != Edges::wrap) zoom = std::clamp(size.x / rules.world.width, zoom, 1.3 * zoom);
  const Vec2 half = size / (2 * zoom);
  const Vec2 offset = engine::mix(before_.offset, shot_.offset, blend);
  Vec2 centre = lander + Vec2{std::clamp(offset.x, -0.6 * half.x, 0.6 * half.x),
                              std::clamp(offset.y, -0.55 * half.y, 0.55 * half.y)};
  centre.y = std::max(centre.y, std::min(0.0, rules.ground.lowest() - 0.28 * half.y) + half.y);
  if (rules.world.edges != Edges::wrap) {
    const double reach = std::min(half.x, rules.world.width / 2);
    centre.x = std::clamp(centre.x, reach, rules.world.width - reach);
  }
  return {centre, zoom, size};
}

}  // namespace lander
