#include "game/sim/turn_sweep.hpp"

#include <cassert>

#include "engine/core/polygon.hpp"
#include "game/sim/contact.hpp"
#include "game/sim/edges.hpp"
#include "game/sim/hull_sweep.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/swept_area.hpp"

namespace lander {
namespace {

using engine::Box;
using engine::Segment;

std::optional<double> sooner(std::optional<double> a, std::optional<double> b) {
  return !a || (b && *b < *a) ? b : a;
}

/// The share of a turn about the origin after which `point` first lies on `segment`.
std::optional<double> point_meets(Vec2 point, double degrees, const Segment& segment) {
  const Vec2 along = engine::direction(segment.b - segment.a);
  const Vec2 nearest = segment.a - along * engine::dot(segment.a, along);
  const double squared_half_chord = engine::dot(point, point) - engine::dot(nearest, nearest);
  if (squared_half_chord < 0) return std::nullopt;
  std::optional<double> first;
  for (const double offset : {-std::sqrt(squared_half_chord), std::sqrt(squared_half_chord)}) {
    if (offset < engine::dot(segment.a, along) || offset > engine::dot(segment.b, along)) continue;
    const Vec2 crossing = nearest + along * offset;
    const double share =
        engine::bearing({engine::cross(crossing, point), engine::dot(crossing, point)}) / degrees;
    if (share >= 0 && share <= 1) first = sooner(first, share);
  }
  return first;
}

/// How far below its centre the hull reaches while it turns upright.
double deepest_in_turning_upright(Vec2 size, double angle) {
  const bool foot_swings_under = std::abs(angle) > engine::bearing(size);
  return foot_swings_under ? hull_radius(size) : -engine::bounds_of(hull_at(size, angle)).min.y;
}

}  // namespace

std::optional<double> first_touch_in_turn(const Hull& hull, double degrees, const Segment& edge) {
  assert(std::abs(degrees) <= 180);
  std::optional<double> first;
  // Either a corner of the hull meets the edge, or an end of the edge meets a side, as the hull sees it.
  for (std::size_t i = 0; i < hull.size() && degrees != 0; ++i) {
    first = sooner(first, point_meets(hull[i], degrees, edge));
    for (const Vec2 end : {edge.a, edge.b})
      first = sooner(first, point_meets(end, -degrees, engine::polygon_edge(hull, i)));
  }
  return first;
}

bool is_surely_clear(const Rules& rules, const State& state, const Hull& hull, Vec2 move) {
  if (!rules.ground.movers().empty()) return false;
  const SweptArea area(hull, state.spin * tick_seconds, move);
  bool clear = true;
  for_each_edge(
      rules, state.position, area.bounds(), TickPart::instant(state),
      [&](const Segment& edge, const EdgeOwner&) { clear = clear && !area.may_touch(edge); },
      [&](const Box& box) { return clear && area.may_overlap(box); });
  return clear;
}

std::optional<double> angle_of_passing_through(const Rules& rules, const State& state, const Hull& hull) {
  const double degrees = state.spin * tick_seconds;
  const double before = state.angle - degrees;
  const SweptArea area(hull, degrees, {0, 0});
  std::optional<double> first;
  const auto try_edge = [&](const Segment& edge, const EdgeOwner&) {
    if (!area.may_touch(edge) || HullSweep(hull, {0, 0}, {0, 0}).first_touch(edge)) return;
    first = sooner(first, first_touch_in_turn(hull_at(rules.craft.size, before), degrees, edge));
  };
  for_each_edge(rules, state.position, area.bounds(), TickPart::instant(state), try_edge,
                [&](const Box& box) { return area.may_overlap(box); });
  if (!first) return std::nullopt;
  return engine::wrap_degrees(before + degrees * *first);
}

bool has_way_upright(const Rules& rules, const State& state, double share, Vec2 shift) {
  const Vec2 size = rules.craft.size;
  const Hull tilted = hull_at(size, state.angle);
  const Hull upright = hull_at(size, 0);
  const Pad& pad = pad_of(rules, state);
  const Vec2 to_pad = -seen_from(rules, pad, state, share);
  const double height = std::max(to_pad.y + deepest_in_turning_upright(size, state.angle), 0.0) + rest_gap;
  const Vec2 raised{0, std::max(height, shift.y)};
  const Vec2 above_place{shift.x, raised.y};
  const Box near = Box::around({0, 0}, above_place).with({shift, shift}).grown(hull_radius(size));

  // The lander climbs over its own pad, and leaves whatever it has touched.
  const Box slab = rules.ground.slab_of(pad);
  const Box own = Box::at(slab.min - pad.centre() + to_pad, slab.size()).grown(rest_gap);
  const HullSweep touching(hull_with_margin(size, state.angle), {0, 0}, {0, 0});

  return std::ranges::any_of(std::array{raised, above_place}, [&](Vec2 pivot) {
    bool open = true;
    for_each_edge(rules, state.position, near, TickPart::instant(state, share),
                  [&](const Segment& edge, const EdgeOwner&) {
                    if (!open || (own.contains(edge.a) && own.contains(edge.b)) || touching.first_touch(edge))
                      return;
                    const auto meets = [&](const Hull& hull, Vec2 from, Vec2 to) {
                      return HullSweep(hull, from, to - from).first_touch(edge).has_value();
                    };
                    open = !meets(tilted, {0, 0}, raised) && !meets(tilted, raised, pivot) &&
                           !first_touch_in_turn(tilted, -state.angle, {edge.a - pivot, edge.b - pivot}) &&
                           !meets(upright, pivot, above_place) && !meets(upright, above_place, shift);
                  });
    return open;
  });
}

}  // namespace lander
