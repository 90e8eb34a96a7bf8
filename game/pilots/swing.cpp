#include "game/pilots/swing.hpp"

#include "game/pilots/nav/target.hpp"
#include "game/pilots/steering.hpp"
#include "game/sim/sling.hpp"
#include "game/sim/step.hpp"

namespace lander {

Swing::Swing(const Rules& rules, const State& state, const Style& style)
    : rules_(rules),
      state_(state),
      style_(style),
      load_(*hooked_load(rules, state)),
      rope_(-rope_of(rules, state)),
      tilt_(std::min(double{style.tilt}, 75.0)),
      // A little quicker than it would swing by itself, if the lander can turn fast enough for that.
      pace_(style.gain * std::min(1.7 * std::sqrt(std::max(rules.world.gravity, 1e-9) / load_.rope),
                                  0.45 / (seconds_to_turn(rules.craft, 20) + 0.05))) {}

bool Swing::lies_on(const Pad& pad) const {
  const Vec2 offset = offset_between(rules_.world, pad.at(state_).centre(), state_.sling.position);
  return std::abs(offset.x) < pad.width() / 2 + 2 * load_.radius &&
         std::abs(offset.y - load_.radius) < 0.05 * load_.rope;
}

std::optional<Demand> Swing::until_it_hangs(const NavGrid& grid, const Target& target,
                                            const Guidance& guidance) const {
  if (const std::optional<Demand> demand = dragging(grid, target, guidance)) return demand;
  const bool is_taut = engine::length(rope_) > 0.97 * load_.rope && rope_.y > 0.5 * load_.rope;
  if (is_taut && state_.sling.lifted) return std::nullopt;
  const State steady = steadied();
  if (!is_taut) return guidance.through(steady.position, load_.rope / 4);
  const double radius = hull_radius(rules_.craft.size);
  const Guidance for_load(rules_, steady, style_, burden());
  return for_lander(for_load.through(steady.position + Vec2{0, radius}, 2 * radius));
}

State Swing::steadied() const {
  State steady = state_;
  steady.position += tail_of(rules_, state_).hang - rope_;
  steady.velocity = state_.sling.velocity;
  steady.angle = 0;
  return steady;
}

Burden Swing::burden() const {
  const Vec2 lean = engine::heading(tilt_ / 2.5);
  return {load_.mass, 2 / pace_, rules_.world.gravity * lean.x / lean.y,
          air_at(rules_, state_.sling.position, state_)};
}

Demand Swing::for_lander(const Demand& for_load) const {
  const Burden load = burden();
  const double mass = mass_of(rules_, state_);
  const double gravity = rules_.world.gravity;
  // A rope can only pull, so the load never falls freely.
  const double up = std::clamp(for_load.push.y, 0.35 * gravity,
                               std::max(power_of(rules_.craft, mass + load.mass), gravity));
  const double steady = -load.air.acceleration.x;
  const double across = steady + std::clamp(for_load.push.x - steady, -load.sideways, load.sideways);
  const Vec2 wanted = engine::direction({across, std::max(up, 0.7 * gravity)});

  const double length = engine::length(rope_);
  const Vec2 along = rope_ / length;
  const Vec2 aside{along.y, -along.x};
  const double rate = engine::dot(state_.velocity - state_.sling.velocity, aside) / length;
  const double most_aside = 0.8 * gravity * (mass + load.mass) / mass;
  const double swing =
      std::clamp(2 * pace_ * (pace_ * engine::dot(wanted, aside) - rate) * length, -most_aside, most_aside);
  const double pull = up / along.y * (mass + load.mass) / mass - length * rate * rate;

  // The two may be in different air.
  const Air air = air_at(rules_, state_.position, state_);
  const Vec2 difference = (load.air.acceleration - load.air.drag * state_.sling.velocity) -
                          (air.acceleration - air.drag * state_.velocity);
  return {along * pull + aside * swing + difference, tilt_};
}

std::optional<Demand> Swing::dragging(const NavGrid& grid, const Target& target,
                                      const Guidance& guidance) const {
  const Vec2 place = state_.sling.position;
  if (clearance_at(rules_, place, 2 * load_.radius) > 1.3 * load_.radius) return std::nullopt;
  const auto way_at = [&](Vec2 point) { return target.costs.route_at(grid.patch_at(point)).way; };
  const double radius = hull_radius(rules_.craft.size);
  const Vec2 low = place + Vec2{0, radius};
  const Vec2 rise = tail_of(rules_, state_).hang - Vec2{0, 0.7 * radius};
  const double room = share_of_room(rules_, low, rise);
  const Vec2 highest = low + rise * room - Vec2{0, 0.5 * radius};
  const double to_goal = offset_between(rules_.world, place, target.gate).x;
  if (room == 1 && (!state_.sling.lifted || way_at(steadied().position).y > -0.3)) return std::nullopt;

  // It follows the route, but keeps under the load's roof, and pulls on past the goal.
  const bool is_near =
      target.has_pad() && engine::length(offset_between(rules_.world, place, target.gate)) < 1.5 * load_.rope;
  const double side = std::copysign(1.0, is_near && room < 1 ? to_goal : way_at(highest).x);
  Vec2 way = way_at(state_.position);
  const double too_high = (state_.position.y - highest.y) / radius;
  if (room < 1 && (too_high > -0.3 || way.x * side < 0.2))
    way = {side, std::clamp(-too_high - 0.3, -1.0, 0.3)};
  const double speed = std::min(1.5 * style_.cruise, 1.0) * hardest_hit_on_load(rules_);
  Demand demand = guidance.at_velocity(way * speed);
  if (engine::length(rope_) > 0.99 * load_.rope)
    demand.push +=
        engine::direction(rope_) * (0.6 * rules_.world.gravity * load_.mass / mass_of(rules_, state_));
  return demand;
}

}  // namespace lander
