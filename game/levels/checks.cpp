#include "game/levels/checks.hpp"

#include <fmt/format.h>

#include "game/levels/level_keys.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

void check_terrain(Findings& found) {
  const Design& design = found.design;
  if (design.points && design.generator) {
    return found.refuse("terrain.generate", "the terrain has both `points` and [terrain.generate]",
                        "keep one of them");
  }
  if (design.generator) return;
  if (!design.points) {
    return found.refuse("terrain", "the level has no terrain",
                        "add [terrain] with `points = [[0, 100], [1280, 100]]`, or [terrain.generate]");
  }
  const std::vector<Vec2>& points = *design.points;
  if (points.size() < 2)
    found.refuse("terrain.points", "the terrain needs at least two points", "write [[0, 100], [1280, 100]]");
  found.require_within_width("terrain.points", "this point", points);
  const auto steps_back = [&](std::size_t i) { return i > 0 && points[i].x < points[i - 1].x; };
  for (std::size_t i = 1; i < points.size() && !found.is_full(); ++i) {
    if (!steps_back(i) || steps_back(i - 1) || found.is_outside(points[i - 1].x) ||
        found.is_outside(points[i].x))
      continue;
    found.refuse(
        fmt::format("terrain.points[{}]", i),
        fmt::format("the terrain runs backwards: x = {} comes after x = {}", points[i].x, points[i - 1].x),
        "list the points from left to right; an overhang is a [[rock]]", points[i]);
  }
}

void check_has_pad(Findings& found) {
  const Design& design = found.design;
  const bool drawn = (design.points || !found.read_well("terrain.points")) && !design.generator &&
                     found.read_well("terrain.generate");
  if (drawn && design.pads.empty() && found.read_well("pad"))
    found.refuse("terrain", "the level has no pad to land on", "add a [[pad]] with `left` and `right`");
}

void check_lander(Findings& found) {
  const Design& design = found.design;
  const double most = design.world.width / 4;
  if (found.read_well("world.width") && std::max(design.craft.size.x, design.craft.size.y) > most) {
    found.refuse("lander.size", "the hull is larger than a quarter of the world's width",
                 fmt::format("keep each side of `size` to {}, or widen the world", most));
  }
  const double tank = design.craft.tank.value_or(design.fuel);
  if (tank < design.fuel && found.read_well("lander.fuel")) {
    found.refuse("lander.tank",
                 fmt::format("a `tank` of {} cannot hold the {} of `fuel` at the start", tank, design.fuel),
                 "raise `tank`, or lower `fuel`");
  }
}

}  // namespace

void check_point_count(Findings& found) {
  const std::size_t count = point_count(found.design);
  if (count > most_points)
    found.refuse_excess("terrain.points",
                        fmt::format("the level has {} points, and the limit is 100,000", count));
}

void check_basics(Findings& found) {
  if (found.read_well("terrain")) check_terrain(found);
  check_has_pad(found);
  check_lander(found);
  for (const LevelKey& key : keys_of("colours"))
    found.require_colour(key.path(), std::get<std::string>(key.get(found.design)));
}

void check_start(Findings& found, const Rules& rules) {
  const Vec2 at = rules.start.position;
  const auto refuse = [&](std::string_view complaint, std::string hint) {
    found.refuse(found.design.position ? "lander.position" : "terrain",
                 fmt::format("the lander starts {}, at [{}, {}]", complaint, at.x, at.y), std::move(hint),
                 at);
  };
  if (outside_world(rules.world, rules.craft, at)) {
    const double margin = rules.world.edges == Edges::walls ? rules.craft.size.x / 2 : 0;
    return refuse("beyond a side edge",
                  fmt::format("keep its x from {} to {}", margin, rules.world.width - margin));
  }
  if (has_room(rules, start_state(rules))) return;

  const Hull hull = hull_at(rules.craft.size, rules.start.angle);
  const auto [left, right] = std::minmax({hull[0].x, hull[1].x, hull[2].x});
  if (rules.world.edges == Edges::solid && (at.x + left <= 0 || at.x + right >= rules.world.width)) {
    return refuse("against a solid edge",
                  fmt::format("keep its x above {:g} and below {:g}", -left, rules.world.width - right));
  }
  const auto without_rocks = [&](std::span<const Pad> pads) {
    return Ground({rules.ground.profile().begin(), rules.ground.profile().end()}, {pads.begin(), pads.end()},
                  {}, rules.world.width, rules.world.edges, hull_radius(rules.craft.size));
  };
  const Ground bare = without_rocks({});
  if (!bare.overlaps(hull, at, TickPart::instant({}))) {
    if (without_rocks(rules.ground.pads()).overlaps(hull, at, TickPart::instant({})))
      return refuse("in a floating pad", "move the pad, or set `position` in [lander] a little above it");
    return refuse("in a rock", "move the rock, or `position` in [lander]");
  }
  const double above = bare.highest() + hull_radius(rules.craft.size) + 1;
  return refuse(
      "in the ground",
      fmt::format("set `position` in [lander] higher than y = {}",
                  std::ceil(above - bare.clearance_below(hull, {at.x, above}, TickPart::instant({})))));
}

}  // namespace lander
