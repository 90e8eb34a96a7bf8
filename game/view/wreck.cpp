#include "game/view/wreck.hpp"

#include "engine/core/random.hpp"
#include "game/view/exhaust.hpp"

namespace lander {
namespace {

/// Pieces fall by the lander's size and not by the level's gravity, so that every wreck settles in time.
double wreck_gravity(const Rules& rules) {
  return rules.world.gravity > 0 ? 7 * rules.craft.size.y : 0;
}

struct Tumble {
  Vec2 position;
  Vec2 velocity;
  double angle;
  double spin;

  /// Each axis moves apart, which gives a bounce without needing the surface's slope.
  void advance(const Rules& rules, const Hull& body, double seconds) {
    velocity.y -= wreck_gravity(rules) * seconds;
    velocity *= wreck_gravity(rules) > 0 ? 1 : 0.97;
    for (const int axis : {0, 1}) {
      Vec2 move{0, 0};
      move[axis] = velocity[axis] * seconds;
      const Vec2 from{engine::wrap(position.x, rules.world.width), position.y};
      if (rules.ground.clears(from, move) || !rules.ground.first_touch(body, from, move)) {
        position += move;
        continue;
      }
      velocity[axis] *= -0.38;
      velocity[1 - axis] *= 0.72;
      spin *= 0.55;
    }
    angle += spin * seconds;
  }
};

}  // namespace

Wreck::Wreck(const Rules& rules, const State& crash, double seconds)
    : rules_(rules), crash_(crash), seconds_(std::min(seconds, lifetime)) {
  constexpr double stride = 1.0 / 50;
  const double scale = rules.craft.size.y;
  const Hull body = hull_at(rules.craft.size * 0.16, 0);
  const Vec2 kept = engine::direction(crash.velocity) * std::min(engine::length(crash.velocity), 9 * scale);
  engine::Random random(crash.tick);
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    const Vec2 offset =
        engine::turned(lander_parts()[i].middle() * rules.craft.size, engine::heading(crash.angle));
    const Vec2 burst =
        (engine::direction(offset) + Vec2{random.between(-1.3, 1.3), random.between(0.2, 1.6)}) *
        (1.3 * scale);
    Tumble tumble{crash.position + offset * 0.8, kept + burst, crash.angle, random.between(-420, 420)};
    for (int done = 0; done * stride < seconds_; ++done)
      tumble.advance(rules, body, std::min(seconds_ - done * stride, stride));
    pieces_[i] = {tumble.position, tumble.angle};
  }
}

Pose Wreck::pose_of(const Camera& camera, std::size_t part) const {
  Pose pose = Pose::at(camera, rules_.craft, pieces_[part].position, pieces_[part].angle);
  pose.centre = pose.place(-lander_parts()[part].middle());
  return pose;
}

void Wreck::fill(const Canvas& canvas, const Camera& camera) const {
  const Pose site = Pose::at(camera, rules_.craft, crash_.position, 0);
  const double flash = canvas.reduced_motion ? 0 : std::max(1 - seconds_ / 0.55, 0.0);
  engine::glow(canvas.list, site.place({0, -0.3}), site.radius() * (2.4 + 3 * flash),
               flame_colour.faded(0.2 + 0.55 * flash));
  if (flash > 0)
    engine::glow(canvas.list, site.centre, site.radius() * (3 - 2 * flash),
                 rgb(0xfff7d6).faded(flash * flash));
  for (std::size_t i = 0; i < pieces_.size(); ++i) fill_part(canvas, lander_parts()[i], pose_of(camera, i));
}

void Wreck::stroke(const Canvas& canvas, const Camera& camera) const {
  for (std::size_t i = 0; i < pieces_.size(); ++i)
    stroke_part(canvas, lander_parts()[i], pose_of(camera, i), lander_parts()[i].edge);
  const Pose site = Pose::at(camera, rules_.craft, crash_.position, 0);
  engine::Random random(crash_.tick, 1);
  for (int spark = 0; spark < 44 && !canvas.reduced_motion; ++spark) {
    const Vec2 throw_out = engine::heading(random.between(-82, 82)) * random.between(1, 4.4);
    const double life = seconds_ / random.between(0.6, 1.7);
    const auto path = [&](double t) {
      return site.place(throw_out * (1 - (1 - t) * (1 - t)) - Vec2{0, 0.3 + 0.5 * t * t});
    };
    if (life < 0.95)
      canvas.list.line(path(life), path(life + 0.05), site.stroke(),
                       mix(rgb(0xfff0b8), flame_colour, life).faded(1 - life));
  }
}

}  // namespace lander
