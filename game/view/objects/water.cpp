#include "game/view/objects/flow.hpp"
#include "game/view/objects/painters.hpp"
#include "game/view/strokes.hpp"

namespace lander {
namespace {

constexpr Colour water_foam = rgb(0xcdf4ff);
constexpr Colour water_shallows = rgb(0x35b6d6);
constexpr Colour water_body = rgb(0x14699e);
constexpr Colour water_depths = rgb(0x061c45);

constexpr double splash_seconds = 1.5;

/// Where the lander or what it tows has lately gone through the surface.
struct Splash {
  double x = 0;  ///< On screen.
  double seconds = 0;
  double strength = 0;
  std::uint32_t tick = 0;
};

/// The last moments of the history.
std::span<const State> recent_states(const Shot& shot) {
  if (!shot.attempt) return {};
  constexpr auto count =
      static_cast<std::size_t>(splash_seconds * ticks_per_second / Attempt::ticks_per_snapshot);
  const std::span<const State> history = shot.attempt->snapshots();
  return history.last(std::min(history.size(), count + 2));
}

double seconds_ago(const Shot& shot, double tick) {
  return (shot.lander.tick - tick) * tick_seconds + shot.seconds_since_end;
}

/// Where its surface rises from as it comes, on screen.
double level_before(const Flow& flow) {
  for (const Field& other : flow.shot.rules().fields) {
    if (takes_over(flow.field, other) && flow.field.presence.holds(flow.shot.events()))
      return flow.shot.camera.to_screen(other.box().max).y;
  }
  return flow.box.max.y;
}

/// The top of a body of water, with its waves and the rings from its splashes.
class WaterSurface {
 public:
  explicit WaterSurface(const Flow& flow)
      : flow_(flow), level_(engine::mix(level_before(flow), flow.box.min.y, flow.shown)) {
    if (!flow.canvas.extras()) return;
    const std::span<const State> states = recent_states(flow.shot);
    for (std::size_t i = 0; i < states.size(); ++i) {
      State before = states[i];
      State after = i + 1 < states.size() ? states[i + 1] : flow.shot.lander;
      add_splash(before, after, before.position, after.position, after.velocity.y);
      const std::optional<Towed> from = towed_by(before, flow.shot.level().design);
      const std::optional<Towed> to = towed_by(after, flow.shot.level().design);
      if (from && to) add_splash(before, after, *from->position, *to->position, to->velocity.y);
    }
  }

  double level() const { return level_; }
  std::span<const Splash> splashes() const { return std::span(splashes_).first(count_); }

  /// `lag` sets a second wave apart from the first.
  double y_at(double x, double lag = 0) const {
    const double along = (x - flow_.box.min.x) / flow_.unit + lag;
    double rise = 0.06 * std::sin(1.7 * along - 1.5 * flow_.seconds) +
                  0.035 * std::sin(3.1 * along + 2.1 * flow_.seconds);
    for (const Splash& splash : splashes()) {
      const double from_ring = std::abs(x - splash.x) / flow_.unit - 2.6 * splash.seconds;
      rise -= 0.3 * splash.strength * (1 - splash.seconds / splash_seconds) * std::cos(3.4 * from_ring) *
              std::exp(-from_ring * from_ring);
    }
    return level_ - rise * flow_.unit;
  }

 private:
  void add_splash(const State& before, const State& after, Vec2 from, Vec2 to, double speed) {
    const Box box = flow_.field.box();
    if ((from.y > box.max.y) == (to.y > box.max.y) || to.x < box.min.x || to.x > box.max.x) return;
    const double share = (box.max.y - from.y) / (to.y - from.y);
    const double seconds = seconds_ago(flow_.shot, engine::mix(before.tick, after.tick, share));
    if (seconds >= splash_seconds || count_ == splashes_.size()) return;
    const double x = to.x - offset_between(flow_.shot.rules().world, from, to).x * (1 - share);
    splashes_[count_++] = {flow_.shot.camera.to_screen({x, 0}).x, seconds,
                           std::min(0.4 + 0.4 * std::abs(speed) / flow_.shot.rules().craft.size.y, 1.2),
                           before.tick};
  }

  const Flow& flow_;
  double level_;
  std::array<Splash, 4> splashes_{};
  std::size_t count_ = 0;
};

/// Its left and right, within the picture. Water that reaches a side of the world goes on beyond it.
std::pair<double, double> shores_of(const Flow& flow) {
  const World& world = flow.shot.rules().world;
  const bool open = world.edges != Edges::wrap;
  const Box box = flow.field.box();
  return {
      open && box.min.x <= 0 ? 0 : std::max(flow.box.min.x, 0.0),
      open && box.max.x >= world.width ? flow.canvas.size.x : std::min(flow.box.max.x, flow.canvas.size.x)};
}

void fill_waves(const Flow& flow, const WaterSurface& surface, double floor) {
  const Canvas& canvas = flow.canvas;
  const auto [left, right] = shores_of(flow);
  const int steps = static_cast<int>((right - left) / std::max(0.36 * flow.unit, 9 * canvas.ui_scale)) + 1;
  const Colour shallows = water_shallows.faded(0.66);
  const Colour far = water_shallows.faded(0.3);
  for (int i = 0; i < steps; ++i) {
    const double from = engine::mix(left, right, static_cast<double>(i) / steps);
    const double to = engine::mix(left, right, (i + 1.0) / steps);
    const Vec2 a{from, surface.y_at(from)};
    const Vec2 b{to, surface.y_at(to)};
    const auto behind = [&](Vec2 at) {
      return Vec2{at.x, std::min(surface.y_at(at.x, 1.7) - 0.1 * flow.unit, at.y)};
    };
    if (canvas.effects) engine::quad(canvas.list, behind(a), behind(b), b, a, far, far);
    engine::quad(canvas.list, a, b, {to, floor}, {from, floor}, shallows, water_body.faded(0.62));
    soft_line(canvas, a, b, 1.3, water_foam.faded(0.8));
  }
}

/// Light that slants down from the surface.
void fill_sunbeams(const Flow& flow, double level) {
  const double depth = std::min(0.8 * (flow.box.max.y - level), 9 * flow.unit);
  flow.for_each_mote({4.2 * flow.unit, flow.box.size().y}, depth, [&](Vec2 home, engine::Random& random) {
    const double swell = std::sin(std::numbers::pi * flow.life_of(random, 0.11));
    const Vec2 top{home.x, level + 0.1 * flow.unit};
    const Vec2 half{flow.unit * random.between(0.5, 1.1), 0};
    const Vec2 foot = top + Vec2{0.3 + 0.04 * swell, 1} * (depth * random.between(0.6, 1));
    if (top.x - half.x < flow.box.min.x || foot.x + half.x > flow.box.max.x) return;
    const Colour clear = water_foam.faded(0);
    for (const double side : {-1, 1})
      flow.canvas.list.triangle(top, top + half * side, foot + half * side, water_foam.faded(0.2 * swell),
                                clear, clear);
    flow.canvas.list.triangle(top, foot - half, foot + half, water_foam.faded(0.2 * swell), clear, clear);
  });
}

void fill_fish(const Flow& flow, double level) {
  const double unit = flow.unit;
  flow.for_each_mote(Vec2{8, 5} * unit, 6 * unit, [&](Vec2 home, engine::Random& random) {
    const double way = random.below(2) == 0 ? -1 : 1;
    const double life = flow.life_of(random, random.between(0.03, 0.06));
    for (int fish = 0; fish < 3; ++fish) {
      const Vec2 stray{random.between(-0.8, 0.8), random.between(-0.4, 0.4)};
      const Vec2 at =
          home + (stray + Vec2{way * 9 * (life - 0.5), 0.1 * std::sin(flow.seconds + fish)}) * unit;
      if (at.y < level + unit) continue;
      const Vec2 size = Vec2{way * 0.2, 0.075} * unit;
      const double flick = 0.5 * std::sin(7 * flow.seconds + 2 * fish);
      const Colour colour = water_foam.faded(0.3 * flow.opacity_at(at) * std::sin(life * std::numbers::pi));
      soft_polygon(flow.canvas,
                   std::array{at + size * Vec2{1, 0}, at + size * Vec2{0.25, 1}, at - size * Vec2{1, 0},
                              at + size * Vec2{0.25, -1}},
                   colour);
      flow.canvas.list.triangle(at - size * Vec2{0.8, 0}, at + size * Vec2{-1.5, flick + 1},
                                at + size * Vec2{-1.5, flick - 1}, colour);
    }
  });
}

void stroke_bubble(const Flow& flow, double level, Vec2 at, double radius, double opacity) {
  if (at.y - radius < level || !flow.box.contains(at) || !flow.canvas.picture().contains(at) ||
      is_in_rock(flow.shot.rules(), flow.shot.camera.to_world(at)))
    return;
  flow.canvas.list.dot(at, radius, water_foam.faded(0.26 * opacity));
  flow.canvas.list.dot(at - radius * 0.35, radius * 0.36, water_foam.faded(0.85 * opacity));
}

/// Bubbles rise from where the lander has been, and more of them where it burnt fuel.
void stroke_wake(const Flow& flow, double level) {
  const std::span<const State> states = recent_states(flow.shot);
  const double hull = flow.shot.hull();
  for (std::size_t i = 1; i < states.size(); ++i) {
    const State& state = states[i];
    const double life = seconds_ago(flow.shot, state.tick) / splash_seconds;
    if (life >= 1 || !state.in_air()) continue;
    const Vec2 tail = engine::heading(state.angle) * Vec2{-hull, hull};
    const bool burning = state.fuel < states[i - 1].fuel;
    engine::Random random(state.tick, 7);
    for (int bubble = 0; bubble < (burning ? 3 : 1); ++bubble) {
      const double thrown = burning ? 0.6 + random.between(0.4, 1.6) * (1 - std::exp(-7 * life)) : 0.2;
      const Vec2 risen{random.between(-0.6, 0.6) * std::sqrt(life), -random.between(1.2, 2.4) * life * life};
      stroke_bubble(flow, level, flow.shot.camera.to_screen(state.position) + tail * thrown + risen * hull,
                    hull * random.between(0.05, 0.12) * (0.6 + life), std::min(3 * (1 - life), 1.0));
    }
  }
}

void stroke_splash(const Flow& flow, double level, const Splash& splash) {
  engine::Random random(splash.tick, 8);
  const double hull = flow.shot.hull();
  for (int drop = 0; drop < 34; ++drop) {
    const double aside = random.between(-1, 1);
    const Vec2 thrown =
        Vec2{2.4 * aside, -random.between(2, 6.4) * (1 - 0.4 * std::abs(aside))} * splash.strength;
    const auto path = [&](double t) {
      return Vec2{splash.x + 0.45 * hull * aside, level} + (thrown * t + Vec2{0, 4.5 * t * t}) * hull;
    };
    const double width = hull * random.between(0.04, 0.1);
    if (path(splash.seconds).y < level)
      flow.canvas.list.line(path(std::max(splash.seconds - 0.05, 0.0)), path(splash.seconds), width,
                            water_foam.faded(1.2 - splash.seconds));
  }
}

}  // namespace

bool takes_over(const Field& water, const Field& from) {
  return (water.presence.after.set & from.presence.until.bit()) != 0 && water.box().overlaps(from.box()) &&
         water.shown_look() == FieldLook::water && from.shown_look() == FieldLook::water;
}

void fill_water(const Flow& flow) {
  const WaterSurface surface(flow);
  const auto [left, right] = shores_of(flow);
  const double floor = std::min(surface.level() + 0.9 * flow.unit, flow.box.max.y);
  engine::rectangle(flow.canvas.list, {{left, floor}, {right, flow.box.max.y}}, water_body.faded(0.62),
                    mix(water_body, water_depths, flow.box.size().y / (10 * flow.unit)).faded(0.9));
  if (floor > 0) fill_waves(flow, surface, floor);
  if (!flow.canvas.effects) return;
  fill_sunbeams(flow, surface.level());
  fill_fish(flow, surface.level());
}

void stroke_water(const Flow& flow) {
  if (!flow.canvas.extras()) return;
  const WaterSurface surface(flow);
  flow.for_each_mote(Vec2{2.6, 3.4} * flow.unit, 3 * flow.unit, [&](Vec2 home, engine::Random& random) {
    const double life = flow.life_of(random, random.between(0.14, 0.26));
    const Vec2 at = home + Vec2{0.08 * std::sin(22 * life), 2 - 4 * life} * flow.unit;
    stroke_bubble(flow, surface.level(), at, flow.unit * random.between(0.05, 0.11),
                  0.7 * std::sin(life * std::numbers::pi));
  });
  stroke_wake(flow, surface.level());
  for (const Splash& splash : surface.splashes()) stroke_splash(flow, surface.level(), splash);
}

}  // namespace lander
