#include "engine/core/random.hpp"
#include "engine/draw/mesh.hpp"
#include "game/view/effects/effects.hpp"

namespace lander {
namespace {

/// A teardrop from `root` that is `length` long in the lander's own coordinates, and soft at its edges.
void draw_tongue(const Canvas& canvas, const Pose& pose, Vec2 root, double width, double length,
                 Colour colour) {
  const Vec2 heart = pose.place(root + Vec2{0, length * 0.16});
  engine::Mesh mesh(canvas.list, 2);
  for (const Vec2 rim :
       {Vec2{-0.6, 0}, {-1, 0.22}, {-0.62, 0.58}, {0, 1}, {0.62, 0.58}, {1, 0.22}, {0.6, 0}, {-0.6, 0}}) {
    mesh.add(heart, colour);
    mesh.add(pose.place(root + rim * Vec2{width, length}), colour.faded(0.6 * (1 - rim.y) * (1 - rim.y)));
  }
}

void draw_flame(const Canvas& canvas, const Pose& pose, Vec2 root, double width, double length) {
  draw_tongue(canvas, pose, root, width * 1.15, length * 1.1, rgb(0xff5a24).faded(0.8));
  draw_tongue(canvas, pose, root, width * 0.9, length * 0.85, flame_colour);
  draw_tongue(canvas, pose, root, width * 0.6, length * 0.52, rgb(0xfff7d6));
}

/// Where a particle is in a life that repeats every `period` ticks, from 0 to 1.
double phase_of(std::uint32_t tick, int particle, int count, std::uint32_t period) {
  return engine::wrap(static_cast<double>(tick) / period + static_cast<double>(particle) / count, 1);
}

void draw_puff(const Canvas& canvas, const Pose& pose, std::uint32_t tick, Vec2 root, double way,
               double strength) {
  constexpr int count = 5;
  for (int i = 0; i < count; ++i) {
    const double life = phase_of(canvas.reduced_motion ? 0 : tick, i, count, 14);
    const Vec2 at = root + Vec2{way * 0.42 * life, 0.05 * (i % 3 - 1) * life};
    canvas.list.dot(pose.place(at), pose.stroke() * (0.7 + 1.3 * life),
                    rgb(0xdcecff).faded(0.75 * (1 - life) * (0.4 + 0.6 * strength)));
  }
}

/// Where the flame strikes the ground, and how hard.
struct Blast {
  Vec2 at{0, 0};
  double strength = 0;
};

Blast blast_of(const Rules& rules, const Moment& moment) {
  if (moment.burn.main == 0) return {};
  const Vec2 reach = engine::heading(moment.state.angle) * (-3.6 * rules.craft.size.y);
  const auto touch = rules.ground.first_touch(hull_at(rules.craft.size * 0.02, 0), moment.state.position,
                                              reach, TickPart::instant(moment.state));
  if (!touch) return {};
  return {moment.state.position + reach * touch->when, moment.burn.main * (1 - touch->when)};
}

}  // namespace

void draw_flames(const Canvas& canvas, const Pose& pose, const Moment& moment) {
  if (moment.state.ended()) return;
  const double flicker =
      canvas.reduced_motion ? 1 : engine::Random(moment.state.tick / 3).between(0.86, 1.14);
  if (const double power = moment.burn.main; power > 0) {
    engine::glow(canvas.list, pose.place({0, -0.7}), pose.radius() * (1.8 + 1.4 * power),
                 flame_colour.faded(0.3 * power * flicker));
    draw_flame(canvas, pose, {0, -0.39}, 0.13 + 0.07 * power, -(0.3 + 1.05 * power) * flicker);
  }
  if (moment.burn.retro > 0) {
    for (const double side : {-0.27, 0.27}) draw_flame(canvas, pose, {side, -0.04}, 0.07, 0.62 * flicker);
  }
}

void draw_jets(const Canvas& canvas, const Pose& pose, const Moment& moment) {
  if (moment.state.ended()) return;
  const std::uint32_t tick = moment.state.tick;
  if (const double turn = moment.command.turn_share(); turn != 0 && !moment.state.resting()) {
    // Two jets turn the lander: one pushes the nose round, and the other the tail.
    const double way = turn > 0 ? -1 : 1;
    draw_puff(canvas, pose, tick, {0.17 * way, 0.3}, way, std::abs(turn));
    draw_puff(canvas, pose, tick, {-0.36 * way, -0.2}, -way, std::abs(turn));
  }
  constexpr int sparks = 9;
  for (int i = 0; i < sparks && moment.burn.main > 0 && !canvas.reduced_motion; ++i) {
    const double life = phase_of(tick, i, sparks, 30);
    const double spread = engine::Random((tick + static_cast<std::uint32_t>(i * 30 / sparks)) / 30,
                                         static_cast<std::uint64_t>(i))
                              .between(-0.3, 0.3);
    const auto spark = [&](double t) {
      return pose.place({spread * t, -0.6 - (0.6 + 1.3 * moment.burn.main) * t});
    };
    canvas.list.line(spark(life), spark(life + 0.06), pose.stroke() * 0.9,
                     ink::amber.faded(0.8 * (1 - life) * moment.burn.main));
  }
}

void draw_dust(const Canvas& canvas, const Camera& camera, const Attempt& attempt, std::uint64_t age) {
  constexpr std::uint64_t interval = 5;
  constexpr std::uint64_t lifetime = 130;
  if (canvas.reduced_motion) return;
  const Rules& rules = attempt.level()->rules;
  const double scale = rules.craft.size.y;
  const std::uint64_t oldest =
      std::max<std::uint64_t>(age - std::min(age, lifetime), attempt.snapshots().front().tick);
  for (std::uint64_t born = (oldest / interval + 1) * interval; born <= attempt.state().tick;
       born += interval) {
    const Blast blast = blast_of(rules, attempt.moment_at(static_cast<std::uint32_t>(born)));
    const double life = static_cast<double>(age - born) / lifetime;
    engine::Random random(born);
    for (int grain = 0; grain < 6 && blast.strength > 0; ++grain) {
      const double far = (1 - (1 - life) * (1 - life)) * random.between(0.6, 3.2) * (0.4 + blast.strength) *
                         (grain % 2 == 0 ? 1 : -1);
      const double high = std::sin(life * 2.6) * random.between(0.05, 0.75) * (0.4 + blast.strength);
      const bool cloud = grain < 2;
      const double radius = scale * camera.zoom * (cloud ? 0.08 + 0.22 * life : 0.03);
      canvas.list.dot(
          camera.to_screen(blast.at + Vec2{far, high} * scale) - Vec2{0, radius}, radius,
          canvas.palette.edge.faded((1 - life) * std::sqrt(blast.strength) * (cloud ? 0.09 : 0.7)));
    }
  }
}

}  // namespace lander
