#include "game/sim/ground.hpp"

#include <limits>

#include "engine/core/polygon.hpp"
#include "game/sim/hull_sweep.hpp"

namespace lander {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// Solid edges have no top, so they are not segments.
std::optional<Touch> touch_on_edges(const Hull& hull, Vec2 from, Vec2 move, double width) {
  const auto [left, right] = std::minmax({hull[0].x, hull[1].x, hull[2].x});
  const double room_left = from.x + left;
  const double room_right = width - (from.x + right);
  if (room_left <= 0 || room_right <= 0) return Touch{0};
  const double room = move.x < 0 ? room_left : room_right;
  return room <= std::abs(move.x) ? std::optional(Touch{room / std::abs(move.x)}) : std::nullopt;
}

}  // namespace

Ground::Ground(Profile profile, std::vector<Pad> pads, std::vector<Rock> rocks, double width, Edges edges,
               double reach)
    : profile_(level_for_pads(std::move(profile), pads)),
      pads_(std::move(pads)),
      rocks_(std::move(rocks)),
      width_(width),
      edges_(edges),
      reach_(reach * 1.001 + 1e-6),
      slab_thickness_(reach / 5),
      lowest_(engine::bounds_of(profile_).min.y),
      highest_(lowest_),
      columns_per_unit_(column_count / width) {
  sort_solids();
  std::vector<engine::Segment> segments = still_segments();
  safe_heights_.fill(-never);
  const auto keep_above = [this](const engine::Segment& segment) {
    highest_ = std::max({highest_, segment.a.y, segment.b.y});
    raise_safe_heights(segment);
  };
  std::ranges::for_each(segments, keep_above);
  for (const Mover& mover : movers_.all())
    keep_above({{mover.track.min.x, mover.track.max.y}, mover.track.max});
  if (edges_ == Edges::solid) {
    for (const double x : {0.0, width_}) raise_safe_heights({{x, never}, {x, never}});
  }
  outlines_ = engine::SegmentTree(std::move(segments));
}

/// Divides the solid objects into those that change and those that do not.
void Ground::sort_solids() {
  std::vector<Mover> movers;
  const auto add = [&](const auto& objects) {
    for (std::size_t i = 0; i < objects.size(); ++i) {
      std::optional<Solid> solid = objects[i].solid(i, slab_thickness_);
      if (!solid) continue;
      if (solid->motion.moves() || solid->presence.changes()) {
        movers.emplace_back(std::move(*solid));
      } else {
        still_solids_.push_back(std::move(*solid));
      }
    }
  };
  std::apply([&](const auto&... lists) { (add(lists), ...); }, objects());
  movers_ = MoverSet(std::move(movers));
  // The tree boxes neighbours in its list together, so they go in from left to right.
  std::ranges::stable_sort(still_solids_, {}, [](const Solid& solid) { return solid.corners.front().x; });
}

std::vector<engine::Segment> Ground::still_segments() const {
  std::vector<engine::Segment> segments;
  for (std::size_t i = 1; i < profile_.size(); ++i) segments.push_back({profile_[i - 1], profile_[i]});
  if (edges_ == Edges::wrap && profile_.back().y != profile_.front().y) {
    segments.push_back({profile_.back(), {profile_.back().x, profile_.front().y}});
  }
  for (const Solid& solid : still_solids_) {
    for (std::size_t i = 0; i < solid.corners.size(); ++i)
      segments.push_back(engine::polygon_edge(solid.corners, i));
  }
  return segments;
}

void Ground::raise_safe_heights(const engine::Segment& segment) {
  constexpr auto count = static_cast<std::int64_t>(column_count);
  const engine::Box box = engine::Box::around(segment.a, segment.b);
  const double margin = reach_ + 1 / columns_per_unit_;
  const auto column_of = [&](double x) {
    return static_cast<std::int64_t>(std::floor(x * columns_per_unit_));
  };
  const auto height_near = [&](double x) { return segment.y_at(std::clamp(x, box.min.x, box.max.x)); };

  for (auto column = column_of(box.min.x - margin); column <= column_of(box.max.x + margin); ++column) {
    if (edges_ != Edges::wrap && (column < 0 || column >= count)) continue;
    const double left = static_cast<double>(column) / columns_per_unit_ - margin;
    const double right = static_cast<double>(column + 1) / columns_per_unit_ + margin;
    const double top = box.min.x == box.max.x ? box.max.y : std::max(height_near(left), height_near(right));
    double& safe = safe_heights_[static_cast<std::size_t>((column + count) % count)];
    safe = std::max(safe, top + reach_);
  }
}

/// Calls `visit(start)` with `from`, and with its copy across the seam where the hull may reach over it.
template <class Visit>
void Ground::for_each_side_of_seam(Vec2 from, Vec2 move, const Visit& visit) const {
  visit(from);
  if (edges_ != Edges::wrap) return;
  if (from.x + std::min(move.x, 0.0) <= reach_) visit(Vec2{from.x + width_, from.y});
  if (from.x + std::max(move.x, 0.0) >= width_ - reach_) visit(Vec2{from.x - width_, from.y});
}

std::optional<Touch> Ground::first_still_touch(const Hull& hull, Vec2 from, Vec2 move) const {
  double first = never;
  Touch on_pad{never};
  for_each_side_of_seam(from, move, [&](Vec2 start) {
    const HullSweep sweep(hull, start, move);
    outlines_.search(
        [&](const engine::Box& box) { return first > 0 && sweep.may_reach(box, std::min(first, 1.0)); },
        [&](std::size_t, const engine::Segment& s) {
          first = std::min(first, sweep.first_touch(s).value_or(never));
        });
    for (std::size_t i = 0; i < pads_.size() && first != never; ++i) {
      const Pad& pad = pads_[i];
      if (pad.changes()) continue;
      const double when = sweep.first_touch({{pad.left, pad.y}, {pad.right, pad.y}}).value_or(never);
      if (when < on_pad.when) on_pad = {when, static_cast<std::int8_t>(i)};
    }
  });
  std::optional<Touch> touch;
  if (first != never) touch = {first, on_pad.when <= first + same_moment ? on_pad.pad : State::no_pad};
  return edges_ == Edges::solid ? earlier_touch(touch, touch_on_edges(hull, from, move, width_)) : touch;
}

std::optional<Touch> Ground::first_touch(const Hull& hull, Vec2 from, Vec2 move, const TickPart& time) const {
  std::optional<Touch> first = first_still_touch(hull, from, move);
  if (movers_.empty()) return first;
  for_each_side_of_seam(from, move, [&](Vec2 start) {
    first = earlier_touch(first, movers_.first_touch(hull, start, move, time));
  });
  return first;
}

double Ground::clearance_below(const Hull& hull, Vec2 centre, const TickPart& instant) const {
  const double depth = std::max(centre.y - lowest_, 0.0) + 1;
  const std::optional<Touch> touch = first_touch(hull, centre, {0, -depth}, instant);
  return touch ? touch->when * depth : 0;
}

bool Ground::overlaps(const Hull& hull, Vec2 centre, const TickPart& instant) const {
  return first_touch(hull, centre, {0, 0}, instant) || is_buried(centre) || movers_.contains(centre, instant);
}

bool Ground::is_buried(Vec2 point) const {
  const auto holds_point = [&](const Solid& solid) { return engine::polygon_contains(solid.corners, point); };
  return point.y <= height_at(profile_, point.x) || std::ranges::any_of(still_solids_, holds_point);
}

}  // namespace lander
