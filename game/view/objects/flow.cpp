#include "game/view/objects/flow.hpp"

#include "engine/draw/mesh.hpp"
#include "game/view/strokes.hpp"

namespace lander {
namespace {

double flow_unit_of(const Canvas& canvas, const Shot& shot) {
  return shot.hull() * std::exp2(std::max(std::ceil(std::log2(16 * canvas.ui_scale / shot.hull())), 0.0));
}

/// A round of cloud, which is brightest on top and melts away at its edge.
void fill_billow(const Canvas& canvas, Vec2 centre, Vec2 radii, Colour colour) {
  constexpr int slices = 12;
  engine::Mesh mesh(canvas.list, 3);
  for (int i = 0; i <= slices; ++i) {
    const Vec2 way = engine::heading(360.0 * i / slices);
    mesh.add(centre, colour.faded(0.75));
    mesh.add(centre + way * radii * 0.62, colour.faded(0.55 - 0.35 * way.y - 0.1 * way.x));
    mesh.add(centre + way * radii * 1.15, colour.faded(0));
  }
}

/// A point of a mote's trail.
struct Wisp {
  Vec2 at{0, 0};
  double opacity = 0;
};

void fill_trail(const Canvas& canvas, std::span<const Wisp> trail, Colour colour) {
  engine::Mesh mesh(canvas.list, 3);
  for (std::size_t i = 0; i < trail.size(); ++i) {
    const Vec2 along = trail[std::min(i + 1, trail.size() - 1)].at - trail[i == 0 ? 0 : i - 1].at;
    const Vec2 across =
        engine::perpendicular(engine::direction(along)) * std::max(1.5 * canvas.ui_scale, 1.0);
    for (const double side : {-1, 0, 1})
      mesh.add(trail[i].at + across * side, colour.faded(side == 0 ? trail[i].opacity : 0));
  }
}

/// However many fields there are, they have no more motes between them than two would that filled the view.
/// It does not depend on where the camera is, so motes keep their homes.
double sparseness_of(const Shot& shot) {
  const Vec2 view = shot.camera.visible().size();
  double views = 0;
  for (const Field& field : shot.rules().fields)
    views += std::min(field.size.x / view.x, 1.0) * std::min(field.size.y / view.y, 1.0);
  return std::ceil(std::sqrt(std::max(views / 2, 1.0)));
}

}  // namespace

Flow::Flow(const Canvas& on, const Shot& of, const Field& of_field, double opacity)
    : canvas(on),
      shot(of),
      field(of_field),
      box(on_screen(shot.camera, field.box())),
      way(way_on_screen(field.push)),
      unit(flow_unit_of(canvas, shot)),
      seconds(canvas.reduced_motion ? 0 : canvas.time),
      pace(std::clamp(0.35 + 0.6 * (engine::length(field.push) + std::abs(field.pull)) /
                                 std::max(shot.rules().world.gravity, 1.0),
                      0.35, 1.9)),
      seed(engine::Hash().point(field.position).value()),
      shown(opacity),
      sparseness(sparseness_of(shot)) {
  if (field.period == 0) return;
  const double into = cycle_share(field.period, field.phase, shot.ticks) * field.period;
  const double off_for = into - field.period / 2;
  power = 1 - engine::smooth_step(off_for / std::min(0.35, field.period / 8));
  warning = engine::smooth_step(1 - (field.period - into) / std::min(1.5, field.period / 4));
  if (!canvas.reduced_motion) front = 0.3 + into / 0.2;
}

double Flow::along(Vec2 point) const {
  const double extent = std::abs(way.x) * box.size().x + std::abs(way.y) * box.size().y;
  return extent > 0 ? 0.5 + engine::dot(point - box.centre(), way) / extent : 0;
}

double Flow::opacity_at(Vec2 point) const {
  const double inside =
      std::min({point.x - box.min.x, box.max.x - point.x, point.y - box.min.y, box.max.y - point.y});
  const auto behind = [&](double edge) { return engine::smooth_step((edge - along(point)) / 0.12); };
  const double gathering = warning * (0.14 + 0.5 * behind(0.12 + 0.2 * warning));
  return shown * std::clamp(inside / (0.3 * unit), 0.0, 1.0) * std::max(power * behind(front), gathering);
}

void fill_streams(const Flow& flow, Colour colour, double spread) {
  if (flow.way == Vec2{0, 0} || flow.power + flow.warning == 0) return;
  const double unit = flow.unit;
  const double length = std::min((1.3 + 0.9 * flow.pace) * unit, 0.6 * engine::length(flow.box.size()));
  const double reach = 5 * unit;
  const Vec2 across = engine::perpendicular(flow.way);
  const Vec2 spacing = (Vec2{std::abs(flow.way.x), std::abs(flow.way.y)} * 2.2 + 0.9) * (unit * spread);
  flow.for_each_mote(spacing, reach, [&](Vec2 home, engine::Random& random) {
    const double life = flow.life_of(random, flow.pace * random.between(0.45, 0.7));
    const double sway = random.between(0, 7);
    const double brightness =
        random.between(0.55, 1) * std::min(2.4 * std::sin(life * std::numbers::pi), 1.0);
    if (!flow.canvas.picture().grown(length).contains(home + flow.way * ((life - 0.5) * reach))) return;
    std::array<Wisp, 4> trail{};
    for (std::size_t i = 0; i < trail.size(); ++i) {
      const double share = static_cast<double>(i) / (trail.size() - 1);
      const double run = (life - 0.5) * reach + (share - 0.5) * length;
      const Vec2 at = home + flow.way * run + across * (0.11 * unit * std::sin(run / unit + sway));
      trail[i] = {at, share * brightness * flow.opacity_at(at)};
    }
    fill_trail(flow.canvas, trail, colour);
    // Some have a head, so that the way can be read from a still picture.
    if (const auto [head, opacity] = trail.back(); opacity > 0.05 && random.below(2) == 0)
      soft_chevron(flow.canvas, head, engine::direction(head - trail[2].at), 3.2 * flow.canvas.ui_scale,
                   colour.faded(opacity));
  });
}

void fill_spirals(const Flow& flow, Colour colour) {
  if (flow.field.pull == 0 || flow.power + flow.warning == 0) return;
  const Vec2 half = flow.box.size() * 0.5;
  const double wanted = (flow.canvas.effects ? 3.8 : 2) * (half.x + half.y) / flow.unit;
  const int count = static_cast<int>(std::clamp(wanted, 12.0, 72.0));
  engine::Random random(flow.seed);
  for (int mote = 0; mote < count; ++mote) {
    // Each begins on the box's edge, so that between them they trace it.
    const Vec2 out = engine::heading(360 * (mote + random.unit()) / count);
    const Vec2 start = out * half / std::max(std::abs(out.x), std::abs(out.y));
    const double life = flow.life_of(random, 0.3 * flow.pace * random.between(0.8, 1.2));
    std::array<Wisp, 6> trail{};
    for (std::size_t i = 0; i < trail.size(); ++i) {
      const double share = static_cast<double>(i) / (trail.size() - 1);
      const double age = std::max(life - 0.3 * (1 - share), 0.0);
      const double fallen = flow.field.pull > 0 ? age * (0.55 + 0.4 * age) : 0.95 * (1 - age);
      const Vec2 at =
          flow.box.centre() + engine::turned(start, engine::heading(150 * fallen * fallen)) * (1 - fallen);
      trail[i] = {at, share * std::min(6 * (1 - life), 1.0) * flow.opacity_at(at)};
    }
    fill_trail(flow.canvas, trail, colour);
    if (const auto [head, opacity] = trail.back(); opacity > 0.05)
      soft_disc(flow.canvas, head, 1.7 * flow.canvas.ui_scale, mix(colour, ink::text, 0.5).faded(opacity));
  }
}

void fill_well(const Flow& flow, Colour colour) {
  constexpr int rings = 3;
  const double radius = std::min(flow.box.size().x, flow.box.size().y) / 2;
  const double strength = flow.shown * std::max(flow.power, 0.4 * flow.warning);
  if (strength == 0) return;
  engine::disc(flow.canvas.list, flow.box.centre(), radius, colour.faded(0.42 * strength), colour.faded(0));
  for (int ring = 0; ring < rings; ++ring) {
    const double life = engine::wrap(0.16 * flow.pace * flow.seconds + (ring + 0.5) / rings, 1);
    const double share = flow.field.pull < 0 ? life : 1 - life * (0.5 + 0.5 * life);
    soft_ring(flow.canvas, flow.box.centre(), radius * share, flow.canvas.ui_scale,
              colour.faded(0.3 * strength * std::sin(life * std::numbers::pi)));
  }
}

void fill_billows(const Flow& flow, Colour colour) {
  if (flow.power + flow.warning == 0) return;
  const bool mist = flow.way == Vec2{0, 0};
  const Vec2 size = flow.box.size();
  const double puff =
      std::clamp(std::min(size.x, size.y) / 3.4, 0.5 * flow.unit, (mist ? 2.3 : 1.3) * flow.unit);
  const Vec2 shape = mist ? Vec2{1.35, 0.85} : Vec2{1, 1};
  const Vec2 drift = (mist ? Vec2{1.6, 0} : flow.way * 3.0) * puff;
  const Vec2 sideways = mist ? Vec2{1, 1} : Vec2{std::abs(flow.way.y), std::abs(flow.way.x)};
  flow.for_each_mote(shape * (mist ? 1.3 * puff : puff), 4 * puff, [&](Vec2 home, engine::Random& random) {
    const double life = flow.life_of(random, (mist ? 0.08 : 0.6 * flow.pace) * random.between(0.8, 1.2));
    Vec2 at = home + drift * (life - 0.5);
    const double grown = mist ? 1 : 0.62 + 0.4 * flow.along(at) + 0.25 * life;
    const Vec2 radii = shape * (puff * grown * random.between(0.65, 1.1));
    const double opacity = flow.opacity_at(at) * std::min(1.7 * std::sin(life * std::numbers::pi), 1.0);
    // It keeps nearly within the box, which the billows then fill out to its sides.
    at -= (at - flow.box.centre()) * sideways * radii * 1.3 / (size + radii);
    if (opacity > 0.05 && flow.canvas.picture().overlaps({at - radii, at + radii}))
      fill_billow(flow.canvas, at, radii, colour.faded(opacity * (mist ? 0.18 : 0.33)));
  });
}

}  // namespace lander
