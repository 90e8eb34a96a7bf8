#include <cassert>

#include "engine/core/random.hpp"
#include "game/view/effects/effects.hpp"
#include "game/view/places.hpp"

namespace lander {
namespace {

constexpr double still_moment = 0.13;

/// Pieces fall by the lander's size and not by the level's gravity, so that every wreck settles in time.
double wreck_gravity(const Rules& rules) {
  return rules.world.gravity > 0 ? 7 * rules.craft.size.y : 0;
}

struct Tumble {
  Vec2 position;
  Vec2 velocity;
  double angle;
  double spin;

  /// Each axis is moved separately, which gives a bounce without needing the surface's slope.
  void advance(const Rules& rules, const Hull& body, double seconds, const State& crash) {
    velocity.y -= wreck_gravity(rules) * seconds;
    velocity *= wreck_gravity(rules) > 0 ? 1 : 0.97;
    for (const int axis : {0, 1}) {
      Vec2 move{0, 0};
      move[axis] = velocity[axis] * seconds;
      const Vec2 from{engine::wrap(position.x, rules.world.width), position.y};
      if (rules.ground.clears(from, move) ||
          !rules.ground.first_touch(body, from, move, TickPart::instant(crash))) {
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

class Wreck {
 public:
  Wreck(const Rules& rules, std::span<const LanderPart> parts, const State& crash, double seconds)
      : rules_(rules),
        parts_(parts),
        crash_(crash),
        seconds_(std::min(seconds, wreck_seconds) - still_moment) {
    assert(parts.size() <= pieces_.size());
    constexpr double stride = 1.0 / 50;
    const double scale = rules.craft.size.y;
    const Hull body = hull_at(rules.craft.size * 0.16, 0);
    const Vec2 kept = engine::direction(crash.velocity) * std::min(engine::length(crash.velocity), 9 * scale);
    engine::Random random(crash.tick);
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const Vec2 offset = engine::turned(parts[i].middle() * rules.craft.size, engine::heading(crash.angle));
      const Vec2 burst =
          (engine::direction(offset) + Vec2{random.between(-1.3, 1.3), random.between(0.2, 1.6)}) *
          (1.7 * scale);
      Tumble tumble{crash.position + offset * 0.8, kept + burst, crash.angle, random.between(-620, 620)};
      for (int done = 0; done * stride < seconds_; ++done)
        tumble.advance(rules, body, std::min(seconds_ - done * stride, stride), crash);
      pieces_[i] = tumble;
    }
  }

  void fill(const Canvas& canvas, const Camera& camera) const {
    const Pose site = Pose::at(camera, rules_.craft, crash_.position, 0);
    const Vec2 contact = camera.to_screen(contact_);
    if (seconds_ < 0) {
      engine::glow(canvas.list, contact, site.radius() * 1.2, rgb(0xffffff));
    } else {
      const double fire = std::max(1 - seconds_ / 0.7, 0.0);
      const Vec2 burnt = contact + engine::direction(contact - site.centre) * (0.55 * site.radius());
      for (const double spread : {2.0, 1.4})
        engine::glow(canvas.list, burnt, site.radius() * spread, rgb(0).faded(0.9));
      engine::glow(canvas.list, site.centre, site.radius() * (1.8 + 5 * fire),
                   flame_colour.faded(0.1 + 0.75 * fire));
      if (fire > 0)
        engine::glow(canvas.list, site.centre, site.radius() * (4 - 2.2 * fire),
                     rgb(0xfff7d6).faded(fire * fire));
    }
    for (std::size_t i = 0; i < parts_.size(); ++i) fill_part(canvas, parts_[i], pose_of(camera, i));
  }

  void stroke(const Canvas& canvas, const Camera& camera) const {
    if (seconds_ >= 0) stroke_scorch(canvas, camera);
    for (std::size_t i = 0; i < parts_.size(); ++i)
      stroke_part(canvas, parts_[i], pose_of(camera, i), seconds_ < 0 ? rgb(0xffffff) : parts_[i].edge);
    if (seconds_ >= 0 && !canvas.reduced_motion) stroke_sparks(canvas, camera);
  }

 private:
  Pose pose_of(const Camera& camera, std::size_t part) const {
    if (seconds_ < 0) return Pose::at(camera, rules_.craft, crash_.position, crash_.angle);
    Pose pose = Pose::at(camera, rules_.craft, pieces_[part].position, pieces_[part].angle);
    pose.centre = pose.place(-parts_[part].middle());
    return pose;
  }

  /// Soot on the surface round the place, with embers in it that cool.
  void stroke_scorch(const Canvas& canvas, const Camera& camera) const {
    constexpr int marks = 30;
    const double radius = hull_radius(rules_.craft.size);
    const Vec2 along = engine::perpendicular(engine::direction(contact_ - crash_.position));
    const Colour ember = mix(rgb(0xffd27a), rgb(0xc4421a), seconds_ / 2);
    for (const bool glowing : {false, true}) {
      engine::Random random(crash_.tick, 2);
      for (int i = 0; i < marks; i += glowing ? 3 : 1) {
        const double aside = 2.0 * (i + random.unit()) / marks - 1;
        const auto at = nearest_solid(rules_, contact_ + along * (1.7 * radius * aside), radius,
                                      TickPart::instant(crash_));
        const double size = radius * camera.zoom * (glowing ? 0.05 : 0.15) * (1.2 - std::abs(aside));
        if (at)
          canvas.list.dot(camera.to_screen(*at), size + 0.5, glowing ? ember : rgb(0x0c0806).faded(0.8));
      }
    }
  }

  void stroke_sparks(const Canvas& canvas, const Camera& camera) const {
    const Pose site = Pose::at(camera, rules_.craft, crash_.position, 0);
    if (const double spread = seconds_ / 0.4; spread < 1)
      engine::ring(canvas.list, site.centre, site.radius() * (1 + 6 * spread * (2 - spread)),
                   site.stroke() * 1.5, rgb(0xfff0b8).faded(0.6 * (1 - spread)));
    draw_sparks(canvas, {site.place({0, -0.3}), site.up, site.size}, 2.3, seconds_, crash_.tick);
  }

  const Rules& rules_;
  std::span<const LanderPart> parts_;
  const State& crash_;
  double seconds_;  ///< Since it burst. It is negative during the still moment before that.
  Vec2 contact_ =
      nearest_solid(rules_, crash_.position, 1.05 * hull_radius(rules_.craft.size), TickPart::instant(crash_))
          .value_or(crash_.position);
  std::array<Tumble, most_lander_parts> pieces_{};
};

}  // namespace

void draw_wreck(const Canvas& canvas, const Shot& shot, std::span<const LanderPart> parts) {
  const Wreck wreck(shot.rules(), parts, shot.lander,
                    canvas.reduced_motion ? wreck_seconds : shot.seconds_since_end);
  shot.for_each_lander_copy([&](const Shot& copy) { wreck.fill(canvas, copy.camera); });
  shot.for_each_lander_copy([&](const Shot& copy) { wreck.stroke(canvas, copy.camera); });
}

void draw_sparks(const Canvas& canvas, const Pose& site, double force, double seconds, std::uint64_t seed) {
  engine::Random random(seed, 1);
  for (int spark = 0; spark < 26 * force; ++spark) {
    const Vec2 way = engine::heading(random.between(-82, 82));
    const Vec2 thrown = way * random.between(0.45, 2.35) * force;
    const double life = seconds / (random.between(0.26, 0.74) * force);
    const auto path = [&](double t) {
      return site.place(thrown * (t * (2 - t))) + Vec2{0, 0.5 * site.size.y * t * t};
    };
    if (life < 0.95)
      canvas.list.line(path(life), path(life + 0.11 / force), std::max(site.stroke(), 1.2 * canvas.ui_scale),
                       mix(rgb(0xfff0b8), flame_colour, life).faded(1.2 * (1 - life)));
  }
}

Vec2 crash_shake(const Canvas& canvas, double seconds) {
  const double t = seconds - still_moment;
  if (canvas.reduced_motion || t < 0) return {0, 0};
  const double left = std::max(1 - t / 0.55, 0.0);
  return Vec2{0.6 * std::sin(t * 47), std::sin(t * 62)} * (left * left * 11 * canvas.ui_scale);
}

void draw_crash_flash(const Canvas& canvas, double seconds) {
  const double life = (seconds - still_moment) / 0.22;
  if (!canvas.reduced_motion && life >= 0 && life < 1)
    engine::rectangle(canvas.list, canvas.picture(), rgb(0xffe9c4).faded(0.26 * (1 - life) * (1 - life)));
}

}  // namespace lander
