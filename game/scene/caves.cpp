#include <numbers>

#include "engine/core/noise.hpp"
#include "game/scene/scenery.hpp"

namespace lander {
namespace {

/// Authors join shapes by eye, so a gap that no lander could enter counts as none.
double joint_gap(const Rules& rules) {
  return rules.craft.size.y / 8;
}

/// Whether the ground rises past both its ends, as it does round a roof between two shafts.
bool lies_in_a_pit(const Rules& rules, const Rock& rock) {
  const auto is_walled = [&](double way) {
    const Vec2 tip = std::ranges::max(rock.points, {}, [&](Vec2 corner) { return corner.x * way; });
    return std::ranges::any_of(rules.ground.profile(), [&](Vec2 point) {
      const double distance = (point.x - tip.x) * way;
      return distance > 0 && distance < 0.3 * rules.world.height && point.y > tip.y - rules.craft.size.y;
    });
  };
  return is_walled(-1) && is_walled(1);
}

bool is_anchored(const Rules& rules, const Rock& rock) {
  const World& world = rules.world;
  const double gap = joint_gap(rules);
  const engine::Box bounds = engine::bounds_of(rock.points);
  const bool at_side = bounds.min.x < gap || bounds.max.x > world.width - gap;
  return (at_side && world.edges != Edges::wrap) || bounds.size().x > 0.6 * world.width ||
         lies_in_a_pit(rules, rock) || std::ranges::any_of(rock.points, [&](Vec2 corner) {
           return corner.y < height_at(rules.ground.profile(), corner.x) + gap;
         });
}

bool reaches(const Rock& rock, const Rock& other, double gap) {
  const engine::Box bounds = engine::bounds_of(other.points).grown(gap);
  return std::ranges::any_of(rock.points, [&](Vec2 corner) {
    if (!bounds.contains(corner)) return false;
    for (std::size_t i = 0; i < other.points.size(); ++i) {
      if (engine::polygon_edge(other.points, i).distance_to(corner) < gap) return true;
    }
    return engine::polygon_contains(other.points, corner);
  });
}

std::vector<const Rock*> roofs_of(const Rules& rules) {
  std::vector<const Rock*> roofs;
  std::vector<const Rock*> loose;
  for (const Rock& rock : rules.ground.rocks()) {
    if (!rock.motion.moves()) (is_anchored(rules, rock) ? roofs : loose).push_back(&rock);
  }
  for (std::size_t i = 0; i < roofs.size(); ++i) {
    const Rock& roof = *roofs[i];
    std::erase_if(loose, [&](const Rock* rock) {
      const bool joined = reaches(*rock, roof, joint_gap(rules)) || reaches(roof, *rock, joint_gap(rules));
      if (joined) roofs.push_back(rock);
      return joined;
    });
  }
  return roofs;
}

/// Whether there is room for a cave under the rock. The arm of a crane or the eaves of a tower make none.
bool shelters(const Rules& rules, std::span<const engine::Trapezoid> pieces) {
  const double hull = rules.craft.size.y;
  engine::Box bounds{pieces.front().top.a, pieces.front().top.a};
  for (const engine::Trapezoid& piece : pieces)
    bounds = bounds.with(engine::Box::around(piece.top.a, piece.top.b));
  constexpr int columns = 48;
  const double step = bounds.size().x / columns;
  double span = 0;
  double bulk = 0;
  for (int column = 0; column < columns; ++column) {
    const double x = bounds.min.x + (column + 0.5) * step;
    const double floor = height_at(rules.ground.profile(), x);
    double thickest = 0;
    for (const auto& [bottom, top] : pieces) {
      if (x >= top.a.x && x <= top.b.x && bottom.y_at(x) > floor + hull &&
          !rules.ground.is_buried({x, bottom.y_at(x) - hull / 4}))
        thickest = std::max(thickest, top.y_at(x) - bottom.y_at(x));
    }
    span = thickest > 0 ? span + step : 0;
    bulk = thickest > 0 ? bulk + step * thickest : 0;
    if (span > 4 * hull && bulk > 12 * hull * hull) return true;
  }
  return false;
}

/// Adds a wall from `top` down to where the ground hides it.
void hang_wall(const Ground& ground, const engine::Segment& top, std::optional<double> roof_end,
               std::vector<BackWall>& walls) {
  const std::span<const Vec2> profile = ground.profile();
  double floor = std::min(height_at(profile, top.a.x), height_at(profile, top.b.x));
  for (const Vec2 point : profile) {
    if (point.x >= top.a.x && point.x <= top.b.x) floor = std::min(floor, point.y);
  }
  if (std::max(top.a.y, top.b.y) <= floor) return;
  const engine::Segment bottom{{top.a.x, std::min(floor, top.a.y)}, {top.b.x, std::min(floor, top.b.y)}};
  walls.push_back({{bottom, top}, roof_end});
}

/// How far it is from a roof's `tip` to the other side of the opening, where that is near enough to be one.
std::optional<double> opening_beyond(const Rules& rules, Vec2 tip, double way) {
  constexpr int steps = 40;
  for (int step = 1; step <= steps; ++step) {
    const double distance = 0.45 * rules.world.height * step / steps;
    const double x = tip.x + way * distance;
    if (x <= 0 || x >= rules.world.width) return way < 0 ? tip.x : rules.world.width - tip.x;
    if (rules.ground.is_buried({x, tip.y})) return distance;
  }
  return std::nullopt;
}

/// Past a roof's end the wall sags across a skylight, or falls away as a crag at an open mouth.
void end_wall(const Rules& rules, Vec2 tip, double way, std::vector<BackWall>& walls) {
  constexpr int steps = 12;
  const std::optional<double> opening = opening_beyond(rules, tip, way);
  const double drop = tip.y - rules.ground.lowest();
  const double span = opening.value_or(0.4 * drop);
  Vec2 from = tip;
  for (int step = 1; step <= steps && span > 0; ++step) {
    const double share = static_cast<double>(step) / steps;
    const double rough = std::sin(share * std::numbers::pi) * engine::noise(5, step + std::round(tip.x));
    const double fall = opening ? span * (0.4 * share * (1 - share) + 0.09 * rough)
                                : drop * (std::sqrt(share) - 0.12 * rough);
    const Vec2 to = tip + Vec2{way * span * share, -fall};
    hang_wall(rules.ground, way > 0 ? engine::Segment{from, to} : engine::Segment{to, from}, tip.x, walls);
    from = to;
  }
}

}  // namespace

std::vector<BackWall> back_walls_of(const Rules& rules) {
  std::vector<BackWall> walls;
  for (const Rock* const roof : roofs_of(rules)) {
    const std::vector<Vec2> corners = engine::distinct_corners(roof->points);
    const std::vector<engine::Trapezoid> pieces = engine::trapezoids_of(corners);
    if (pieces.empty() || !shelters(rules, pieces)) continue;
    // It reaches a little way up behind the roof, so that no sky shows between them.
    for (const auto& [bottom, top] : pieces) {
      const engine::Segment within{engine::mix(bottom.a, top.a, 0.03), engine::mix(bottom.b, top.b, 0.03)};
      hang_wall(rules.ground, within, std::nullopt, walls);
    }
    for (const double way : {-1, 1}) {
      const Vec2 tip = std::ranges::max(corners, {}, [&](Vec2 at) { return std::pair{at.x * way, at.y}; });
      if (tip.y > height_at(rules.ground.profile(), tip.x) + joint_gap(rules))
        end_wall(rules, tip, way, walls);
    }
  }
  return walls;
}

}  // namespace lander
