#include "engine/core/polygon.hpp"

#include <numeric>
#include <set>
#include <utility>

namespace engine {
namespace {

bool comes_before(Vec2 a, Vec2 b) {
  return a.x != b.x ? a.x < b.x : a.y < b.y;
}

/// Positive where `point` is to the left of the segment.
double side_of(const Segment& line, Vec2 point) {
  return cross(line.b - line.a, point - line.a);
}

bool segments_meet(const Segment& p, const Segment& q) {
  return Box::around(p.a, p.b).overlaps(Box::around(q.a, q.b)) && side_of(p, q.a) * side_of(p, q.b) <= 0 &&
         side_of(q, p.a) * side_of(q, p.b) <= 0;
}

/// A line that moves left to right over a polygon, and keeps the edges that it cuts in order of height.
class Sweep {
 public:
  static constexpr std::size_t none = SIZE_MAX;

  /// An edge as it joins or leaves the line, with the edges next to it there.
  struct Change {
    std::size_t edge;
    std::size_t below;
    std::size_t above;
    bool joins;
    double x;
  };

  explicit Sweep(std::span<const Vec2> corners) : corners_(corners), order_(corners.size()) {
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    std::ranges::sort(order_,
                      [&](std::size_t a, std::size_t b) { return comes_before(corners[a], corners[b]); });
  }

  std::span<const std::size_t> corners_in_order() const { return order_; }

  Segment rightward(std::size_t edge) const {
    const Segment s = polygon_edge(corners_, edge);
    return comes_before(s.a, s.b) ? s : Segment{s.b, s.a};
  }

  /// Reports each change until `visit` returns false.
  template <class Visit>
  void run(Visit visit) const {
    const auto lower = [this](std::size_t p, std::size_t q) { return is_below(p, q); };
    std::multiset<std::size_t, decltype(lower)> cut(lower);
    std::vector<typename decltype(cut)::iterator> places(corners_.size());
    const auto report = [&](std::size_t edge, bool joins, double x) {
      const auto place = places[edge];
      return visit(Change{edge, place == cut.begin() ? none : *std::prev(place),
                          std::next(place) == cut.end() ? none : *std::next(place), joins, x});
    };
    for (const std::size_t corner : order_) {
      const Vec2 at = corners_[corner];
      const std::array edges{(corner + corners_.size() - 1) % corners_.size(), corner};
      for (const std::size_t edge : edges) {
        if (rightward(edge).b != at) continue;
        if (!report(edge, false, at.x)) return;
        cut.erase(places[edge]);
      }
      for (const std::size_t edge : edges) {
        if (rightward(edge).a != at) continue;
        places[edge] = cut.insert(edge);
        if (!report(edge, true, at.x)) return;
      }
    }
  }

 private:
  bool is_below(std::size_t first, std::size_t second) const {
    const auto lift = [](const Segment& earlier, const Segment& later) {
      const double start = side_of(earlier, later.a);
      return start != 0 ? start : side_of(earlier, later.b);
    };
    const Segment p = rightward(first);
    const Segment q = rightward(second);
    return comes_before(q.a, p.a) ? lift(q, p) < 0 : lift(p, q) > 0;
  }

  std::span<const Vec2> corners_;
  std::vector<std::size_t> order_;
};

bool edges_clash(std::span<const Vec2> corners, std::size_t first, std::size_t second) {
  const Segment p = polygon_edge(corners, first);
  const Segment q = polygon_edge(corners, second);
  const bool neighbours = (first + 1) % corners.size() == second || (second + 1) % corners.size() == first;
  if (!neighbours) return segments_meet(p, q);
  return cross(p.b - p.a, q.b - q.a) == 0 && dot(p.b - p.a, q.b - q.a) < 0;
}

}  // namespace

Box bounds_of(std::span<const Vec2> points) {
  Box bounds{points.front(), points.front()};
  for (const Vec2 point : points) bounds = bounds.with({point, point});
  return bounds;
}

double polygon_area(std::span<const Vec2> corners) {
  double twice = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) twice += side_of(polygon_edge(corners, i), corners[0]);
  return twice / 2;
}

std::vector<Vec2> distinct_corners(std::vector<Vec2> corners) {
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  if (corners.size() > 1 && corners.back() == corners.front()) corners.pop_back();
  return corners;
}

bool polygon_contains(std::span<const Vec2> corners, Vec2 point) {
  bool inside = false;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Segment edge = polygon_edge(corners, i);
    if ((edge.a.x <= point.x) != (edge.b.x <= point.x) && edge.y_at(point.x) > point.y) inside = !inside;
  }
  return inside;
}

std::optional<std::array<std::size_t, 2>> find_crossing(std::span<const Vec2> corners) {
  using Pair = std::array<std::size_t, 2>;
  const auto ordered = [](std::size_t a, std::size_t b) { return Pair{std::min(a, b), std::max(a, b)}; };
  const Sweep sweep(corners);
  const auto order = sweep.corners_in_order();
  for (std::size_t i = 1; i < order.size(); ++i) {
    if (corners[order[i - 1]] == corners[order[i]]) return ordered(order[i - 1], order[i]);
  }

  // Edges are next to each other on the line before they first cross.
  std::optional<Pair> found;
  const auto check = [&](std::size_t a, std::size_t b) {
    if (a != Sweep::none && b != Sweep::none && edges_clash(corners, a, b)) found = ordered(a, b);
  };
  sweep.run([&](const Sweep::Change& change) {
    check(change.edge, change.below);
    check(change.edge, change.above);
    check(change.below, change.above);
    return !found;
  });
  return found;
}

std::vector<Trapezoid> trapezoids_of(std::span<const Vec2> corners) {
  const Sweep sweep(corners);
  const bool anticlockwise = polygon_area(corners) > 0;
  std::vector<Trapezoid> pieces;
  std::vector<double> filled_to(corners.size());

  const auto fill = [&](std::size_t floor, std::size_t ceiling, double right) {
    if (floor == Sweep::none) return;
    const double left = std::exchange(filled_to[floor], right);
    const Segment edge = polygon_edge(corners, floor);
    const bool solid_above = comes_before(edge.a, edge.b) == anticlockwise;
    if (ceiling == Sweep::none || !solid_above || right <= left) return;
    const auto part = [&](const Segment& s) { return Segment{{left, s.y_at(left)}, {right, s.y_at(right)}}; };
    pieces.push_back({part(edge), part(sweep.rightward(ceiling))});
  };
  sweep.run([&](const Sweep::Change& change) {
    if (change.joins) filled_to[change.edge] = change.x;
    fill(change.below, change.joins ? change.above : change.edge, change.x);
    fill(change.edge, change.above, change.x);
    return true;
  });
  return pieces;
}

}  // namespace engine
