#include "game/pilots/approach.hpp"

#include "game/pilots/steering.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// What the guidance asks of the engine.
struct Demand {
  Vec2 push{0, 0};
  double tilt = 0;  ///< The furthest to lean for it.
};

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

/// The laws of flight, worked out for one moment.
class Guidance {
 public:
  Guidance(const Rules& rules, const State& state, const Style& style)
      : rules_(rules),
        state_(state),
        style_(style),
        gravity_(rules.world.gravity),
        power_(std::max(rules.craft.thrust / rules.craft.mass_with(state.fuel), 1e-9)),
        spare_(std::max(power_ - gravity_, power_ / 50)),
        sideways_(sideways_power()),
        delay_((seconds_to_turn(rules.craft, std::min(style.tilt / 2.0, 90.0)) + 0.15) / style.reflex),
        nose_(engine::heading(state.angle)) {}

  /// How long to hold each command. Deciding less often makes looking ahead cheaper.
  std::uint8_t beat() const {
    const double ticks = rules_.limits.max_vertical_speed / (std::max(power_, gravity_) * tick_seconds);
    return static_cast<std::uint8_t>(std::clamp(ticks / 10, 1.0, 4.0));
  }

  /// Nothing, where no route is known from here.
  std::optional<Demand> along_route(const Lattice& lattice, const Routes& routes) const {
    const Lattice::Patch here = lattice.patch_at(state_.position);
    // Reading the sign ahead makes up for the delay in answering it.
    const double ahead = std::min(engine::length(state_.velocity) * delay_, 0.7 * lattice.clearance(here));
    const Vec2 soon = state_.position + engine::direction(state_.velocity) * ahead;
    Routes::Sign sign = routes.sign_at(lattice.patch_at(soon));
    if (sign.length == 0) sign = routes.sign_at(here);
    if (sign.length == 0) return std::nullopt;

    const double downwards = style_.tilt > 90 ? std::max(gravity_, power_ / 3) : 1.5 * gravity_;
    const double agility = style_.pace * std::min({spare_, sideways_, downwards});
    const double runway = sign.runway + std::max(soon.y - lattice.top(), 0.0);
    const Vec2 wanted = sign.way * stopping_speed(runway, agility, delay_ / 2);
    return Demand{{side_push(wanted.x), lift(wanted.y, 1.5 / delay_, 0)}, style_.tilt};
  }

  Demand by_sight(const Harbour& harbour) const {
    const Vec2 size = rules_.craft.size;
    const Vec2 offset = offset_between(rules_.world, state_.position, harbour.pad.centre());
    const double height = -offset.y - (size.y * std::abs(nose_.y) + size.x * std::abs(nose_.x)) / 2;
    const double slack = std::max((harbour.pad.width() - size.x) / 2, size.x / 8);
    const double miss = beyond(offset.x, slack);
    const double sway = style_.sway * sideways_;

    const double to_aim = beyond(offset.x, slack - style_.inset * std::min(slack, 2 * size.x));
    const double across = std::min(std::abs(stopping_speed(to_aim, sway, 2 * delay_)),
                                   style_.haste * std::abs(to_aim) / seconds_to_fall(height));
    Demand demand{{side_push(std::copysign(across, to_aim)), last_burn(height)}, style_.tilt};

    // It may not get down before it gets across.
    const double drift = beyond(state_.velocity.x, 0.6 * rules_.limits.max_horizontal_speed);
    if (miss != 0 || drift != 0) {
      const double seconds = seconds_to_cross(miss, miss == 0 ? drift : state_.velocity.x, sway);
      const double above = height - std::min(std::abs(miss), harbour.gate.y - harbour.pad.y - size.y / 2);
      const double sink = above > 0 ? 1.7 * above / (seconds + tick_seconds) : above / delay_;
      demand.push.y = std::max(demand.push.y, lift(-sink, 2 / delay_, 0));
    }
    if (miss == 0) {
      const double seconds = 2 * std::max(height, 0.0) / (std::max(-state_.velocity.y, 0.0) + touch_speed());
      const double recoverable = degrees_turned(rules_.craft, std::max(0.7 * seconds - 0.1, 0.0));
      // Leaning swings a foot down, which must not be what touches.
      const double swing = std::max(height, 0.0) / size.x / engine::radians_per_degree;
      demand.tilt = std::min(demand.tilt, 0.7 * rules_.limits.max_angle + std::min(recoverable, swing));
    }
    return demand;
  }

  /// Holding height comes first, and moving sideways gets what is left.
  Command command_for(const Demand& demand, double seconds) const {
    const double up = std::clamp(demand.push.y, -power_, power_);
    const double left_over = std::sqrt(std::max(power_ * power_ - up * up, spare_ * spare_ / 16));
    const Vec2 push{std::clamp(demand.push.x, -left_over, left_over), up};
    const bool inverted = up < 0 && demand.tilt > 90;
    const double lean = engine::bearing({push.x, inverted ? up : std::max(up, style_.poise * gravity_)});
    const double angle = std::clamp(lean, -demand.tilt, demand.tilt);

    double along = engine::dot(push, nose_);
    if (up > 0 && nose_.y > 0.5) along = std::max(along, up / nose_.y);
    if (std::abs(angle) < std::abs(lean) && up > 0 && nose_.y > 0.5) along = up / nose_.y;
    const bool retro = up < 0 && rules_.craft.retro > 0 && along < -0.6 * rules_.craft.retro * power_;
    return Command::nearest(turn_towards(rules_.craft, state_, angle, seconds), along / power_, retro);
  }

 private:
  /// The sideways acceleration that it can keep up against the wind without losing height.
  double sideways_power() const {
    double most = std::sqrt(spare_ * (power_ + gravity_));
    if (style_.tilt < 80) {
      const Vec2 leaning = engine::heading(style_.tilt);
      most = std::min(most, gravity_ * leaning.x / leaning.y);
    }
    return std::max({most - std::abs(rules_.world.wind) - rules_.world.gust / 2, most / 5, power_ / 1000});
  }

  double touch_speed() const { return style_.touch * rules_.limits.max_vertical_speed; }

  /// For a free fall and then the last burn.
  double seconds_to_fall(double height) const {
    const double pull = std::max(gravity_, power_ / 30);
    const double braking = style_.brake * spare_;
    const double sink = -state_.velocity.y;
    const double peak =
        std::sqrt(braking * (2 * pull * std::max(height, 0.0) + sink * sink) / (pull + braking));
    return std::max(std::max(peak - sink, 0.0) / pull + peak / braking, tick_seconds);
  }

  double side_push(double wanted) const {
    const double speed = state_.velocity.x;
    return (wanted - speed) / delay_ + rules_.world.drag * speed - wind_at(rules_, state_.tick);
  }

  /// The upward push that brings the vertical speed to `wanted`. Falling faster is mostly left to gravity.
  double lift(double wanted, double gain, double braking) const {
    const double speed = state_.velocity.y;
    const double steady = gravity_ + rules_.world.drag * speed;
    const double push = steady + braking + gain * (wanted - speed);
    if (push >= 0) return push;
    const double dive = std::max(wanted, -style_.dive * rules_.limits.max_vertical_speed);
    return std::min(steady + (dive - speed) / delay_, 0.0);
  }

  /// Falls freely down to the speed from which steady braking just meets the pad, and then holds to that.
  double last_burn(double height) const {
    const double sink = std::max(-state_.velocity.y, 0.0);
    const double braking = style_.brake * spare_;
    const double turning = seconds_to_turn(rules_.craft, std::max(std::abs(state_.angle) - 40, 0.0));
    const double room = std::max(height - sink * (turning + 2 * tick_seconds), 0.0);
    const double allowed = std::sqrt(touch_speed() * touch_speed() + 2 * braking * room);
    return lift(-allowed, 0.6 / (beat() * tick_seconds), room > 0 ? braking * sink / allowed : 0);
  }

  const Rules& rules_;
  const State& state_;
  const Style& style_;
  double gravity_;
  double power_;  ///< The acceleration at full throttle.
  double spare_;  ///< What is left of that after gravity.
  double sideways_;
  double delay_;  ///< How long it takes to correct an error of speed.
  Vec2 nose_;
};

/// Whether the way to the harbour's gate has `radii` of the hull's clear on either side. A descent by sight
/// is a curve, so it looks along the straight line, and round the corners that the curve lies between.
bool sees(const Rules& rules, const Lattice& lattice, const Harbour& harbour, const State& state,
          double radii) {
  const Vec2 from = state.position;
  const Vec2 offset = offset_between(rules.world, from, harbour.gate);
  const double radius = hull_radius(rules.craft.size);
  const bool over_pad = std::abs(offset.x) < harbour.pad.width() / 2;
  if (over_pad && from.y > harbour.pad.y && offset.y > -radius) return true;

  const double margin = radii * std::min(radius, harbour.gate_clearance / 1.5);
  const auto clear = [&](Vec2 a, Vec2 b) { return lattice.is_clear(from + a, from + b, margin); };
  const Vec2 corner{offset.x, offset.y * 0.6};
  const Vec2 drift = engine::direction(state.velocity) *
                     std::min(engine::length(state.velocity), engine::length(offset) / 3);
  return clear({0, 0}, offset) && clear({0, 0}, drift) && clear(drift, corner) && clear(corner, offset);
}

bool within_funnel(const Rules& rules, const Harbour& harbour, Vec2 from, double funnel) {
  const Vec2 offset = offset_between(rules.world, from, harbour.pad.centre());
  return std::abs(offset.x) < harbour.pad.width() / 2 - funnel * offset.y;
}

}  // namespace

void Approach::decide(const Rules& rules, const Atlas& atlas, const State& state) {
  const Harbour& harbour = atlas.harbours[harbour_];
  if (decisions_++ % 8 == 0) {
    // It takes a clearer view to leave the route than to stay off it, so that it never dithers.
    by_sight_ = by_sight_ ? sees(rules, atlas.lattice, harbour, state, 0.9)
                          : within_funnel(rules, harbour, state.position, style_.funnel) &&
                                sees(rules, atlas.lattice, harbour, state, 1.3);
  }
  const Guidance guidance(rules, state, style_);
  const auto on_route = by_sight_ ? std::nullopt : guidance.along_route(atlas.lattice, harbour.routes);
  ticks_held_ = guidance.beat();
  held_ = guidance.command_for(on_route ? *on_route : guidance.by_sight(harbour), ticks_held_ * tick_seconds);
}

}  // namespace lander
