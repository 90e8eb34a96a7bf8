#include "game/scene/scenery.hpp"

#include <utility>

#include "engine/core/noise.hpp"
#include "game/levels/event_names.hpp"

namespace lander {
namespace {

using engine::Segment;

/// Finding hidden edges and caves takes time with the square of the points, so larger levels go without.
constexpr std::size_t most_points_to_trim = 1500;

/// The shares of the way along `edge` at which other outlines meet it, with 0 and 1.
std::vector<double> cuts_along(const Ground& ground, const Segment& edge) {
  std::vector<double> cuts{0, 1};
  const engine::Box bounds = engine::Box::around(edge.a, edge.b);
  const Vec2 along = edge.b - edge.a;
  ground.outlines().search([&](const engine::Box& box) { return box.overlaps(bounds); },
                           [&](std::size_t, const Segment& other) {
                             const double slant = engine::cross(along, other.b - other.a);
                             if (slant == 0) return;
                             const double t = engine::cross(other.a - edge.a, other.b - other.a) / slant;
                             const double s = engine::cross(other.a - edge.a, along) / slant;
                             if (t > 1e-6 && t < 1 - 1e-6 && s > -1e-6 && s < 1 + 1e-6) cuts.push_back(t);
                           });
  std::ranges::sort(cuts);
  return cuts;
}

bool is_buried(const Rules& rules, const Segment& edge) {
  const Vec2 middle = engine::mix(edge.a, edge.b, 0.5);
  const Vec2 aside = engine::perpendicular(engine::direction(edge.b - edge.a)) * 0.01;
  return is_in_rock(rules, middle + aside) && is_in_rock(rules, middle - aside);
}

/// Adds the stretches of an outline that have sky on one side, so that solids which overlap read as one.
void add_open_stretches(const Rules& rules, std::span<const Vec2> outline,
                        std::vector<std::vector<Vec2>>& edges) {
  bool open = false;
  for (std::size_t i = 1; i < outline.size(); ++i) {
    const std::vector<double> cuts = cuts_along(rules.ground, {outline[i - 1], outline[i]});
    for (std::size_t k = 1; k < cuts.size(); ++k) {
      const Segment part{engine::mix(outline[i - 1], outline[i], cuts[k - 1]),
                         engine::mix(outline[i - 1], outline[i], cuts[k])};
      if (part.a == part.b) continue;
      const bool was_open = std::exchange(open, !is_buried(rules, part));
      if (open && !was_open) edges.push_back({part.a});
      if (open) edges.back().push_back(part.b);
    }
  }
}

Profile profile_within(const Rules& rules) {
  const std::span<const Vec2> all = rules.ground.profile();
  const double width = rules.world.width;
  Profile within;
  std::ranges::copy_if(all, std::back_inserter(within), [&](Vec2 p) { return p.x >= 0 && p.x <= width; });
  if (within.empty() || within.front().x > 0) within.insert(within.begin(), {0, height_at(all, 0)});
  if (within.back().x < width) within.emplace_back(width, height_at(all, width));
  return within;
}

/// Hills beyond one side of the world. They begin at `start`, or at the top of a rock that meets that side,
/// so that its cave looks closed. A sea goes on flat.
Profile outskirts_from(const Level& level, Vec2 start, double way) {
  constexpr int points = 64;
  const Rules& rules = level.rules;
  const double rise = level.design.sea != Sea::none && start.y < level.design.sea_level ? 0 : 0.22;
  for (const Rock& rock : rules.ground.rocks()) {
    for (const Vec2 corner : rock.points) {
      if (!rock.motion.moves() && std::abs(corner.x - start.x) < 1e-3) start.y = std::max(start.y, corner.y);
    }
  }
  const double scale = std::min(rules.world.height, 2 * rules.world.width);
  Profile hills;
  for (int i = 0; i < points; ++i) {
    const double along = way * (i + 100);
    const double relief = 0.75 * engine::noise(1, along / 4.3) + 0.25 * engine::noise(2, along) - 0.3;
    const Vec2 point = start + Vec2{way * 0.06 * i, rise * relief * std::min(i / 4.0, 1.0)} * scale;
    // The backdrop ends at the level's lowest point, so a valley that would be deeper is a hill.
    hills.emplace_back(point.x, std::max(point.y, 2 * rules.ground.lowest() - point.y));
  }
  hills.push_back(hills.back() + Vec2{way * 100 * (rules.world.height + rules.world.width), 0});
  if (way < 0) std::ranges::reverse(hills);
  return hills;
}

void add_objects(const Level& level, Scenery& scenery) {
  // Decor is not in the rules, so its events have no numbers yet.
  Design seen;
  seen.decor = level.design.decor;
  number_events(seen, level.rules.events);
  scenery.bodies = bodies_of(level.rules);
  scenery.ornaments = ornaments_of(seen.decor, level.rules, scenery.bodies);
  scenery.consequences = consequences_of(level.rules);
}

}  // namespace

bool is_in_rock(const Rules& rules, Vec2 place) {
  const double width = rules.world.width;
  const bool wraps = rules.world.edges == Edges::wrap;
  return rules.ground.is_buried(
      {wraps ? engine::wrap(place.x, width) : std::clamp(place.x, 1e-6, width - 1e-6), place.y});
}

bool is_in_still_body(const Rules& rules, Vec2 place) {
  return std::ranges::any_of(rules.ground.rocks(), [&](const Rock& rock) {
    return is_body(rock) && !rock.changes() && engine::polygon_contains(rock.points, place);
  });
}

SceneryPtr scenery_of(const LevelPtr& level) {
  const Rules& rules = level->rules;
  const std::span<const Vec2> profile = rules.ground.profile();
  std::size_t points = profile.size();
  for (const Rock& rock : rules.ground.rocks()) points += rock.points.size();
  const bool trim = !rules.ground.rocks().empty() && points <= most_points_to_trim;

  Scenery scenery{.level = level, .whole_profile = !trim, .profile = profile_within(rules)};
  add_objects(*level, scenery);
  if (trim) add_open_stretches(rules, scenery.profile, scenery.edges);
  if (trim) scenery.back_walls = back_walls_of(rules);
  if (rules.world.edges != Edges::wrap) {
    scenery.outskirts = {outskirts_from(*level, scenery.profile.front(), -1),
                         outskirts_from(*level, scenery.profile.back(), 1)};
  }
  if (rules.world.edges == Edges::wrap && profile.front().y != profile.back().y) {
    scenery.edges.push_back({profile.back(), {profile.back().x, profile.front().y}});
  }
  for (const Rock& rock : rules.ground.rocks()) {
    if (rock.changes()) continue;
    std::vector<Vec2> outline = engine::distinct_corners(rock.points);
    if (!is_body(rock))
      std::ranges::copy(engine::trapezoids_of(outline), std::back_inserter(scenery.rock_fill));
    outline.push_back(outline.front());
    if (trim) {
      add_open_stretches(rules, outline, scenery.edges);
    } else {
      scenery.edges.push_back(std::move(outline));
    }
  }
  scenery.light = RockLight(rules, scenery.rock_fill);
  if (points <= most_points_to_trim) scenery.facing = facing_of(scenery);
  scenery.panorama = panorama_of(scenery);
  return std::make_shared<const Scenery>(std::move(scenery));
}

}  // namespace lander
