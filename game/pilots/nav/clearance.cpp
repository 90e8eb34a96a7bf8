#include "game/pilots/nav/clearance.hpp"

#include "game/pilots/steering.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

/// No more count at one point, which bounds the survey of a level that is packed with them.
constexpr int most_movers = 6;

/// Its work is bounded.
double distance_to_outlines(const engine::SegmentTree& outlines, Vec2 point, double at_most) {
  double nearest = at_most * at_most;
  int boxes_left = 120;
  outlines.search(
      [&](const engine::Box& box) {
        const double to_box = box.squared_distance_to(point);
        if (to_box >= nearest * 0.95) return false;
        if (--boxes_left > 0) return true;
        nearest = to_box;  // The search is over its budget, so the whole box counts as solid.
        return false;
      },
      [&](std::size_t, const engine::Segment& segment) {
        nearest = std::min(nearest, segment.squared_distance_to(point));
      });
  return std::sqrt(nearest);
}

/// Counts the edges above the point, without looking at the rest.
bool encloses(const engine::SegmentTree& outline, Vec2 point) {
  bool inside = false;
  outline.search(
      [&](const engine::Box& box) {
        return box.min.x <= point.x && box.max.x >= point.x && box.max.y >= point.y;
      },
      [&](std::size_t, const engine::Segment& edge) {
        if ((edge.a.x <= point.x) != (edge.b.x <= point.x) && edge.y_at(point.x) > point.y) inside = !inside;
      });
  return inside;
}

/// How many steps it takes for no part of the mover to go much further than `radius` in one.
int moments_for(const Mover& mover, double radius) {
  const double turning = mover.motion.spin != 0 ? 2 * std::numbers::pi * mover.arm : 0;
  return static_cast<int>(std::clamp(1.2 * (mover.motion.way_length() + turning) / radius, 4.0, 24.0));
}

/// Adds where a mover that moves once at most is from one tick to another.
void add_placements(std::vector<Placement>& placements, const Mover& mover, const Timeline& timeline,
                    double from, double to, double radius) {
  const Motion& motion = mover.motion;
  const double start = motion.moves() ? timeline.tick_of(motion.starts.bit()) : never_tick;
  const double end = start + motion.period * ticks_per_second;
  from = std::clamp(from, start, end);
  to = std::clamp(to, start, end);
  const int moments = to > from ? moments_for(mover, radius) : 0;
  for (int moment = 0; moment <= moments; ++moment) {
    const double tick = engine::mix(from, to, moment / std::max<double>(moments, 1));
    placements.push_back(placement_at(motion, mover.pivot, tick, timeline.events()));
  }
}

/// Air counts by how much of the lander's power it takes to fly against it.
double risk_of(const Rules& rules, const Zone& zone) {
  const double power = power_of(rules.craft, rules.craft.mass_with(tank_of(rules)));
  const double spare = std::max(power - rules.world.gravity, power / 10);
  const double weight = std::max(rules.world.gravity, power / 10);
  const double strain = (std::abs(zone.push.x) + std::abs(zone.pull)) / spare +
                        std::abs(zone.push.y) / (zone.push.y > 0 ? weight : spare);
  return std::min(4 * strain * strain + zone.drag, 30.0);
}

}  // namespace

double clearance_at(const Rules& rules, Vec2 point, double at_most) {
  const double clearance = distance_to_outlines(rules.ground.outlines(), point, at_most);
  const double width = rules.world.width;
  if (rules.world.edges == Edges::solid) return std::min({clearance, point.x, width - point.x});
  if (rules.world.edges == Edges::walls || clearance < std::min(point.x, width - point.x)) return clearance;
  return distance_to_outlines(rules.ground.outlines(), point + Vec2{point.x < width / 2 ? width : -width, 0},
                              clearance);
}

double clearance_from(const Mover& mover, const Placement& placement, Vec2 point, double at_most) {
  const Vec2 seen = placement.seen(point);
  return encloses(mover.outline, seen) ? 0 : distance_to_outlines(mover.outline, seen, at_most);
}

std::vector<Placement> placements_in_cycle(const Mover& mover, double radius) {
  const Motion& motion = mover.motion;
  const int moments = moments_for(mover, radius);
  std::vector<Placement> placements;
  for (int moment = 0; moment <= moments; ++moment) {
    const double share = motion.pattern == Pattern::loop
                             ? moment / (moments + 1.0)
                             : (1 - engine::heading(180.0 * moment / moments).y) / 2;
    const double angle = motion.spin != 0 ? 360 * moment / (moments + 1.0) : 0;
    placements.push_back({motion.offset_along(share), mover.pivot, engine::heading(angle)});
  }
  return placements;
}

std::vector<Draught> draughts_of(const Rules& rules) {
  std::vector<Draught> draughts;
  for_each_object<&Roles::air>(rules, [&](const auto& object, std::size_t) {
    const Zone zone = object.zone(hull_radius(rules.craft.size));
    draughts.push_back({zone, risk_of(rules, zone)});
    if constexpr (requires { object.presence; }) draughts.back().presence = object.presence;
  });
  return draughts;
}

Hazards::Hazards(const Rules& rules) : rules_(rules), zones_(draughts_of(rules)) {
  const double radius = hull_radius(rules.craft.size);
  for (const Mover& mover : rules.ground.movers().all())
    poses_.push_back(is_eventful(mover) ? Poses{} : Poses{placements_in_cycle(mover, radius)});
  std::erase_if(zones_, [](const Draught& draught) { return draught.presence.changes(); });
}

Hazards::Hazards(const Rules& rules, const Timeline& timeline, Period leg,
                 std::span<const std::uint32_t> near_from)
    : rules_(rules), zones_(draughts_of(rules)) {
  const double radius = hull_radius(rules.craft.size);
  const auto is_there = [&](const Presence& presence) {
    const Period there = timeline.period_of(presence);
    return std::max(there.from, leg.from) < std::min(there.until, leg.until);
  };
  for (const Mover& mover : rules.ground.movers().all()) {
    const std::uint32_t first = near_from[poses_.size()];
    Poses& poses = poses_.emplace_back();
    if (!is_eventful(mover) || !is_there(mover.presence)) continue;
    const Period there = timeline.period_of(mover.presence);
    poses.may_be_absent = !there.contains(first) || !there.contains(leg.until);
    const Motion& motion = mover.motion;
    if (motion.pattern != Pattern::once && motion.moves() &&
        timeline.tick_of(motion.starts.bit()) < leg.until) {
      poses.all = placements_in_cycle(mover, radius);
      continue;
    }
    // A cycle that has not begun is a single move that never does.
    const double last = motion.pattern == Pattern::once ? leg.until : 0;
    add_placements(poses.all, mover, timeline, std::min<double>(leg.from, last),
                   std::min<double>(first, last), radius);
    poses.all.pop_back();
    poses.too_early = poses.all.size();
    add_placements(poses.all, mover, timeline, std::min<double>(first, last), last, radius);
  }
  std::erase_if(zones_, [&](const Draught& draught) {
    return !draught.presence.changes() || !is_there(draught.presence);
  });
}

void Hazards::keep_out_of(const Zone& zone) {
  zones_.push_back({zone, 12});
}

Hazard Hazards::at(Vec2 point, double clearance) const {
  const double radius = hull_radius(rules_.craft.size);
  const MoverSet& movers = rules_.ground.movers();
  Hazard hazard{clearance};
  int counted = 0;
  const double reach = std::clamp(clearance, 2 * radius, 8 * radius);
  movers.for_each_near(engine::Box{point, point}.grown(reach), [&](const Mover& mover) {
    const Poses& poses = poses_[static_cast<std::size_t>(&mover - movers.all().data())];
    if (!poses.all.empty() && ++counted <= most_movers) add(hazard, mover, poses, point, radius);
  });
  for (const Draught& each : zones_) {
    if (each.zone.distance_from(rules_.world, point) <= radius) hazard.risk += each.risk;
  }
  return hazard;
}

void Hazards::add(Hazard& hazard, const Mover& mover, const Poses& poses, Vec2 point, double radius) {
  const double too_near = 1.7 * radius;
  const double far = std::max(hazard.clearance, too_near);
  double best = poses.may_be_absent ? far : 0;
  double blocked = 0;
  for (std::size_t i = 0; i < poses.all.size(); ++i) {
    const double distance = clearance_from(mover, poses.all[i], point, far);
    if (i >= poses.too_early) best = std::max(best, distance);
    if (distance < 0.99 * too_near) blocked += 1.0 / static_cast<double>(poses.all.size());
  }
  hazard.clearance = std::min(hazard.clearance, best);
  if (blocked == 0 || (poses.all.size() == 1 && !poses.may_be_absent)) return;
  hazard.risk += 1 + 12 * blocked * blocked;
  if (mover.motion.spin != 0)
    hazard.flow = engine::direction(engine::perpendicular(mover.pivot - point) * mover.motion.spin);
}

}  // namespace lander
