#include "engine/core/polygon.hpp"

#include <gtest/gtest.h>

#include <set>

#include "engine/core/random.hpp"
#include "engine/core/segment_tree.hpp"
#include "engine/core/trigonometry.hpp"

namespace engine::test {
namespace {

using Corners = std::vector<Vec2>;

bool lies_on(Vec2 point, const Segment& s) {
  return cross(s.b - s.a, point - s.a) == 0 && dot(point - s.a, point - s.b) <= 0;
}

bool pierces(const Segment& p, const Segment& q) {
  return cross(p.b - p.a, q.a - p.a) * cross(p.b - p.a, q.b - p.a) < 0;
}

/// Every pair of edges, and every corner against every edge. Exact on a grid of whole numbers.
bool is_simple(const Corners& corners) {
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Segment edge = polygon_edge(corners, i);
    for (std::size_t j = 0; j < corners.size(); ++j) {
      const bool is_own = j == i || j == (i + 1) % corners.size();
      const Segment other = polygon_edge(corners, j);
      if ((!is_own && lies_on(corners[j], edge)) || (pierces(edge, other) && pierces(other, edge)))
        return false;
    }
  }
  return true;
}

/// A small grid makes upright edges, shared corners and corners on edges common.
Corners on_a_grid(Random& random) {
  const std::size_t count = 3 + random.below(6);
  Corners corners;
  while (corners.size() < count || corners.back() == corners.front()) {
    const Vec2 corner{random.below(5), random.below(5)};
    if (corners.empty() || corner != corners.back()) corners.push_back(corner);
  }
  return corners;
}

Corners jagged_star(Random& random, int count) {
  Corners corners;
  for (int i = 0; i < count; ++i)
    corners.push_back(2.0 + heading(360.0 * i / count) * random.between(0.1, 2));
  return corners;
}

void expect_filled_exactly(const Corners& corners, Random& random) {
  const std::vector<Trapezoid> pieces = trapezoids_of(corners);
  double area = 0;
  for (const Trapezoid& piece : pieces)
    area += polygon_area(std::array{piece.bottom.a, piece.bottom.b, piece.top.b, piece.top.a});
  ASSERT_NEAR(area, std::abs(polygon_area(corners)), 1e-9);
  for (int i = 0; i < 10; ++i) {
    const Vec2 point{random.between(0, 4), random.between(0, 4)};
    const auto covers = [point](const Trapezoid& t) {
      return point.x > t.top.a.x && point.x < t.top.b.x && point.y > t.bottom.y_at(point.x) &&
             point.y < t.top.y_at(point.x);
    };
    ASSERT_EQ(std::ranges::count_if(pieces, covers), polygon_contains(corners, point) ? 1 : 0);
  }
}

TEST(Polygon, CrossingsAndTrapezoidsAgreeWithBruteForceOnAGrid) {
  Random random(1);
  int simple = 0;
  for (int round = 0; round < 20'000 && !HasFailure(); ++round) {
    const Corners corners = on_a_grid(random);
    const bool wanted = is_simple(corners);
    ASSERT_EQ(!find_crossing(corners), wanted) << "round " << round;
    if (wanted) expect_filled_exactly(corners, random);
    simple += wanted ? 1 : 0;
  }
  EXPECT_GT(simple, 4000);
}

TEST(Polygon, AJaggedStarIsFilledInEitherWindingUntilACornerStrays) {
  Random random(2);
  Corners corners = jagged_star(random, 2000);
  EXPECT_FALSE(find_crossing(corners));
  expect_filled_exactly(corners, random);
  std::ranges::reverse(corners);
  expect_filled_exactly(corners, random);
  corners[700] = corners[1500] * 1.01;
  const auto crossing = find_crossing(corners);
  ASSERT_TRUE(crossing);
  EXPECT_TRUE(std::ranges::any_of(*crossing, [](std::size_t edge) { return edge == 699 || edge == 700; }));
}

TEST(SegmentTree, ASearchMissesNoSegmentInTheBox) {
  Random random(3);
  const Corners corners = jagged_star(random, 501);
  std::vector<Segment> segments;
  for (std::size_t i = 0; i < corners.size(); ++i) segments.push_back(polygon_edge(corners, i));
  const Box wanted = Box::at({3, 3}, {0.2, 0.2});
  std::set<std::size_t> found;
  SegmentTree(segments).search([&](const Box& box) { return box.overlaps(wanted); },
                               [&](std::size_t index, const Segment&) { found.insert(index); });
  for (std::size_t i = 0; i < segments.size(); ++i)
    EXPECT_TRUE(found.contains(i) || !Box::around(segments[i].a, segments[i].b).overlaps(wanted)) << i;
  EXPECT_GT(found.size(), 0);
  EXPECT_LT(found.size(), segments.size() / 4);
}

}  // namespace
}  // namespace engine::test
