#include "game/pilots/guidance.hpp"

#include "game/pilots/steering.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// The least time in which to come to rest `distance` away, at that acceleration.
double seconds_to_cross(double distance, double speed, double acceleration) {
  const double way = distance > speed * std::abs(speed) / (2 * acceleration) ? 1 : -1;
  const double peak = std::sqrt(std::max(way * acceleration * distance + speed * speed / 2, 0.0));
  return (2 * peak - way * speed) / acceleration;
}

/// How far `offset` lies beyond `allowed` either way. It keeps its sign.
double beyond(double offset, double allowed) {
  return offset - std::clamp(offset, -allowed, allowed);
}

}  // namespace

Guidance::Guidance(const Rules& rules, const State& state, const Style& style,
                   const std::optional<Burden>& burden)
    : rules_(rules),
      state_(state),
      style_(style),
      air_(burden ? burden->air : air_at(rules, state.position, state)),
      velocity_(state.velocity),
      gravity_(rules.world.gravity),
      power_(power_of(rules.craft, mass_of(rules, state) + (burden ? burden->mass : 0))),
      spare_(std::max(power_ - std::max(gravity_, -air_.acceleration.y), power_ / 50)),
      sideways_(sideways_power()),
      delay_((seconds_to_turn(rules.craft, std::min(style.tilt / 2.0, 90.0)) + 0.15) / style.gain),
      nose_(engine::heading(state.angle)) {
  if (!burden) return;
  sideways_ = std::min(sideways_, burden->sideways);
  delay_ = std::max(delay_, burden->delay);
}

std::uint8_t Guidance::ticks_per_decision() const {
  const double ticks = rules_.limits.max_vertical_speed / (std::max(power_, gravity_) * tick_seconds);
  return static_cast<std::uint8_t>(std::clamp(ticks / 10, 1.0, 4.0));
}

Demand Guidance::lift_off() const {
  const Pad& pad = pad_of(rules_, state_);
  const Vec2 carried = pad.motion.velocity_at(state_.tick + 1, state_.events);
  const double surge = (carried.y - pad.motion.velocity_at(state_).y) / tick_seconds;
  const double holding = std::max(-air_.acceleration.y, 0.0) + air_.drag * velocity_.y + std::max(surge, 0.0);
  const double climb = style_.cruise * std::max(1.5 * gravity_, spare_);
  // There may be a wall at the pad's end, so it edges towards the middle.
  const double inwards = offset_between(rules_.world, state_.position, pad.at(state_).centre()).x;
  const double radius = hull_radius(rules_.craft.size);
  const double drift = stopping_speed(std::clamp(inwards, -radius, radius) / 4, agility(), delay_);
  return {{side_push(carried.x + drift), holding + climb}, std::min(double{style_.tilt}, 20.0)};
}

std::optional<Demand> Guidance::along_route(const NavGrid& grid, const CostMap& costs,
                                            std::span<const Hold> holds, std::uint32_t tick) const {
  const NavGrid::Patch here = grid.patch_at(state_.position);
  // Reading the route a little ahead makes up for the delay in following it.
  const double ahead = std::min(engine::length(velocity_) * delay_, 0.7 * grid.clearance(here));
  const Vec2 soon = state_.position + engine::direction(velocity_) * ahead;
  CostMap::Route route = costs.route_at(grid.patch_at(soon));
  if (route.length == 0) route = costs.route_at(here);
  if (route.length == 0) return std::nullopt;
  const double stopping_room = route.stopping_room + std::max(soon.y - grid.top(), 0.0);
  double speed = stopping_speed(stopping_room, agility(), delay_ / 2);
  for (const Hold& hold : holds) {
    if (hold.until <= tick) continue;
    // It need not be able to stop at a door that will be open when it gets there.
    const double room = std::max(route.length - hold.length, 0.0);
    speed = std::min(speed, std::max(stopping_speed(room, agility(), delay_),
                                     room / ((hold.until - tick) * tick_seconds)));
  }
  return at_velocity(route.way * speed);
}

Demand Guidance::through(Vec2 point, double overrun) const {
  const Vec2 offset = offset_between(rules_.world, state_.position, point);
  const Vec2 way = engine::direction(offset);
  const double distance = engine::length(offset);
  // Drift across the line must be gone before the point, which takes more than the usual correction.
  const Vec2 drift = velocity_ - way * engine::dot(velocity_, way);
  return at_velocity(way * stopping_speed(distance + overrun, agility(), delay_ / 2) - drift);
}

Demand Guidance::by_sight(const Deck& deck) {
  velocity_ -= deck.velocity;
  air_.acceleration -= deck.acceleration;
  const Vec2 size = rules_.craft.size;
  const Vec2 offset = offset_between(rules_.world, state_.position, deck.centre);
  const double height = -offset.y - depth_of_feet(rules_.craft, nose_);
  const double slack = std::max((deck.width - size.x) / 2, size.x / 8);
  const double miss = beyond(offset.x, slack);
  const double side_braking = style_.side_brake * sideways_;

  const double to_aim = beyond(offset.x, slack - style_.inset * std::min(slack, 2 * size.x));
  const double across = std::min(std::abs(stopping_speed(to_aim, side_braking, 2 * delay_)),
                                 style_.crossing * std::abs(to_aim) / seconds_to_fall(height));
  Demand demand{{side_push(std::copysign(across, to_aim)), last_burn(height)}, style_.tilt};
  const auto keep_above = [&](double margin, double seconds) {
    const double above = height - margin;
    const double sink = above > 0 ? 1.7 * above / (seconds + tick_seconds) : above / delay_;
    demand.push.y = std::max(demand.push.y, lift(-sink, 2 / delay_, 0));
  };

  // It may not get down before it gets across, nor before the pad is there.
  const double drift = beyond(velocity_.x, 0.6 * rules_.limits.max_horizontal_speed);
  if (miss != 0 || drift != 0) {
    keep_above(std::min(std::abs(miss), deck.gate_height - size.y / 2),
               seconds_to_cross(miss, miss == 0 ? drift : velocity_.x, side_braking));
  }
  if (deck.seconds_early > 0)
    keep_above(std::min(size.y / 2, deck.seconds_early * touch_speed() / 2), deck.seconds_early);
  if (miss == 0) {
    const double seconds = 2 * std::max(height, 0.0) / (std::max(-velocity_.y, 0.0) + touch_speed());
    const double recoverable = degrees_turned(rules_.craft, std::max(0.7 * seconds - 0.1, 0.0));
    // Leaning swings a foot down, which must not be what touches.
    const double swing = std::max(height, 0.0) / size.x / engine::radians_per_degree;
    demand.tilt = std::min(demand.tilt, 0.7 * rules_.limits.max_angle + std::min(recoverable, swing));
  }
  return demand;
}

Command Guidance::command_for(const Demand& demand, double seconds) const {
  const double up = std::clamp(demand.push.y, -power_, power_);
  const double left_over = std::sqrt(std::max(power_ * power_ - up * up, spare_ * spare_ / 16));
  const Vec2 push{std::clamp(demand.push.x, -left_over, left_over), up};
  const bool inverted = up < 0 && demand.tilt > 90;
  const double lean = engine::bearing({push.x, inverted ? up : std::max(up, style_.min_lift * gravity_)});
  const double angle = std::clamp(lean, -demand.tilt, demand.tilt);

  double along = engine::dot(push, nose_);
  if (up > 0 && nose_.y > 0.5) along = std::max(along, up / nose_.y);
  if (std::abs(angle) < std::abs(lean) && up > 0 && nose_.y > 0.5) along = up / nose_.y;
  const bool retro = up < 0 && rules_.craft.retro > 0 && along < -0.6 * rules_.craft.retro * power_;
  return Command::nearest(turn_towards(rules_.craft, state_, angle, seconds), along / power_, retro);
}

/// The sideways acceleration that it can keep up against the wind without losing height.
double Guidance::sideways_power() const {
  double most = std::sqrt(spare_ * (power_ + gravity_));
  if (style_.tilt < 80) {
    const Vec2 leaning = engine::heading(style_.tilt);
    most = std::min(most, gravity_ * leaning.x / leaning.y);
  }
  return std::max({most - std::abs(rules_.world.wind) - rules_.world.gust / 2, most / 5, power_ / 1000});
}

/// The acceleration that it counts on in any direction.
double Guidance::agility() const {
  const double downwards = style_.tilt > 90 ? std::max(gravity_, power_ / 3) : 1.5 * gravity_;
  return style_.cruise * std::min({spare_, sideways_, downwards});
}

/// For a free fall and then the last burn.
double Guidance::seconds_to_fall(double height) const {
  const double pull = std::max(gravity_, power_ / 30);
  const double braking = style_.brake * spare_;
  const double sink = -velocity_.y;
  const double peak =
      std::sqrt(braking * (2 * pull * std::max(height, 0.0) + sink * sink) / (pull + braking));
  return std::max(std::max(peak - sink, 0.0) / pull + peak / braking, tick_seconds);
}

Demand Guidance::at_velocity(Vec2 wanted) const {
  return {{side_push(wanted.x), lift(wanted.y, 1.5 / delay_, 0)}, style_.tilt};
}

double Guidance::side_push(double wanted) const {
  return (wanted - velocity_.x) / delay_ + air_.drag * state_.velocity.x - air_.acceleration.x;
}

/// The upward push that brings the vertical speed to `wanted`. Falling faster is mostly left to gravity.
double Guidance::lift(double wanted, double gain, double braking) const {
  const double speed = velocity_.y;
  const double steady = air_.drag * state_.velocity.y - air_.acceleration.y;
  const double push = steady + braking + gain * (wanted - speed);
  if (push >= 0) return push;
  const double dive = std::max(wanted, -style_.dive * rules_.limits.max_vertical_speed);
  return std::min(steady + (dive - speed) / delay_, 0.0);
}

/// Falls freely down to the speed from which steady braking just meets the pad, and then holds to that.
double Guidance::last_burn(double height) const {
  const double sink = std::max(-velocity_.y, 0.0);
  const double braking = style_.brake * spare_;
  const double turning = seconds_to_turn(rules_.craft, std::max(std::abs(state_.angle) - 40, 0.0));
  const double room = std::max(height - sink * (turning + 2 * tick_seconds), 0.0);
  const double allowed = std::sqrt(touch_speed() * touch_speed() + 2 * braking * room);
  return lift(-allowed, 0.6 / (ticks_per_decision() * tick_seconds), room > 0 ? braking * sink / allowed : 0);
}

}  // namespace lander
