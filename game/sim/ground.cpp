#include "game/sim/ground.hpp"

#include <limits>

#include "engine/core/polygon.hpp"
#include "game/sim/hull_sweep.hpp"

namespace lander {
namespace {

/// A pad wins over other ground that is touched within this share of the move.
constexpr double same_moment = 1e-9;
constexpr double never = std::numeric_limits<double>::infinity();

std::vector<engine::Segment> outline_segments(std::span<const Vec2> profile, std::span<const Rock> rocks,
                                              Edges edges) {
  std::vector<engine::Segment> segments;
  for (std::size_t i = 1; i < profile.size(); ++i) segments.push_back({profile[i - 1], profile[i]});
  if (edges == Edges::wrap && profile.back().y != profile.front().y) {
    segments.push_back({profile.back(), {profile.back().x, profile.front().y}});
  }
  // The tree boxes neighbours in this list together, so rocks go in from left to right.
  std::vector<std::span<const Vec2>> outlines;
  for (const Rock& rock : rocks) outlines.emplace_back(rock.points);
  std::ranges::sort(outlines, {}, [](std::span<const Vec2> points) { return points.front().x; });
  for (const std::span<const Vec2> points : outlines) {
    for (std::size_t i = 0; i < points.size(); ++i) segments.push_back(engine::polygon_edge(points, i));
  }
  return segments;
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
      lowest_(engine::bounds_of(profile_).min.y),
      highest_(lowest_),
      columns_per_unit_(column_count / width) {
  std::vector<engine::Segment> segments = outline_segments(profile_, rocks_, edges_);
  safe_heights_.fill(-never);
  for (const engine::Segment& segment : segments) {
    highest_ = std::max({highest_, segment.a.y, segment.b.y});
    raise_safe_heights(segment);
  }
  outlines_ = engine::SegmentTree(std::move(segments));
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
    if (edges_ == Edges::walls && (column < 0 || column >= count)) continue;
    const double left = static_cast<double>(column) / columns_per_unit_ - margin;
    const double right = static_cast<double>(column + 1) / columns_per_unit_ + margin;
    const double top = box.min.x == box.max.x ? box.max.y : std::max(height_near(left), height_near(right));
    double& safe = safe_heights_[static_cast<std::size_t>((column + count) % count)];
    safe = std::max(safe, top + reach_);
  }
}

std::optional<Touch> Ground::first_touch(const Hull& hull, Vec2 from, Vec2 move) const {
  double first = never;
  Touch on_pad{never};
  const auto sweep_from = [&](Vec2 start) {
    const HullSweep sweep(hull, start, move);
    outlines_.search(
        [&](const engine::Box& box) { return first > 0 && sweep.may_reach(box, std::min(first, 1.0)); },
        [&](std::size_t, const engine::Segment& s) {
          first = std::min(first, sweep.first_touch(s).value_or(never));
        });
    for (std::size_t i = 0; i < pads_.size() && first != never; ++i) {
      const Pad& pad = pads_[i];
      const double when = sweep.first_touch({{pad.left, pad.y}, {pad.right, pad.y}}).value_or(never);
      if (when < on_pad.when) on_pad = {when, static_cast<std::int8_t>(i)};
    }
  };

  sweep_from(from);
  if (edges_ == Edges::wrap) {
    if (from.x + std::min(move.x, 0.0) <= reach_) sweep_from({from.x + width_, from.y});
    if (from.x + std::max(move.x, 0.0) >= width_ - reach_) sweep_from({from.x - width_, from.y});
  }
  if (first == never) return std::nullopt;
  return Touch{first, on_pad.when <= first + same_moment ? on_pad.pad : State::no_pad};
}

double Ground::clearance_below(const Hull& hull, Vec2 centre) const {
  const double depth = std::max(centre.y - lowest_, 0.0) + 1;
  const std::optional<Touch> touch = first_touch(hull, centre, {0, -depth});
  return touch ? touch->when * depth : 0;
}

bool Ground::contains(Vec2 point) const {
  return point.y <= height_at(profile_, point.x) || std::ranges::any_of(rocks_, [&](const Rock& rock) {
           return engine::polygon_contains(rock.points, point);
         });
}

bool Ground::overlaps(const Hull& hull, Vec2 centre) const {
  return first_touch(hull, centre, {0, 0}) || contains(centre);
}

}  // namespace lander
