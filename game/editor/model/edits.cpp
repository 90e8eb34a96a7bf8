#include "game/editor/model/edits.hpp"

#include "engine/core/polygon.hpp"
#include "game/editor/model/links.hpp"
#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

template <class Item, class Goes>
void erase_by_index(std::vector<Item>& items, Goes goes) {
  std::vector<Item> kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!goes(i)) kept.push_back(std::move(items[i]));
  }
  items = std::move(kept);
}

void remove_points(std::vector<Vec2>& points, const Selection& selection) {
  const std::size_t count = points.size();
  std::size_t staying = 0;
  for (std::size_t i = 0; i < count; ++i) staying += selection.contains(Handle::point(i)) ? 0U : 1U;
  erase_by_index(points, [&](std::size_t i) {
    const bool needed = staying < 2 && (i == 0 || i + 1 == count);
    return !needed && selection.contains(Handle::point(i));
  });
}

std::vector<Vec2>& drawn_points(Design& design) {
  turn_into_points(design);
  return design.points ? *design.points : design.points.emplace();
}

/// What has nothing left to move it loses its timing too.
template <class IsSelected>
void remove_motion_parts(Motion& motion, const IsSelected& selected) {
  const bool moved = motion.moves();
  if (selected(Part::travel)) motion.travel = {0, 0};
  if (selected(Part::spin)) motion.spin = 0;
  if (selected(Part::spin) || selected(Part::pivot)) motion.pivot.reset();
  if (selected(Part::starts)) motion.starts = {};
  if (motion.path) erase_by_index(*motion.path, [&](std::size_t i) { return selected(Part::waypoint, i); });
  if (motion.path && motion.path->empty()) motion.path.reset();
  if (moved && !motion.moves()) motion = {};
}

/// Removes the selected corners and links of an object, or resets its selected arrows. True where all of it
/// must go.
bool remove_parts(const Geometry& geometry, Handle object, const Selection& selection) {
  const auto selected = [&](Part part, std::size_t corner = 0) {
    return selection.contains(object.with(part, corner));
  };
  if (geometry.motion) remove_motion_parts(*geometry.motion, selected);
  if (geometry.after)
    erase_by_index(*geometry.after, [&](std::size_t i) { return selected(Part::after, i); });
  if (geometry.until && selected(Part::until)) geometry.until->clear();
  if (geometry.destination && selected(Part::destination)) geometry.destination->clear();
  if (geometry.arrow && selected(Part::arrow)) *geometry.arrow = {0, 0};
  if (geometry.angle && selected(Part::angle)) *geometry.angle = 0;
  if (!geometry.corners) return false;
  const std::size_t before = geometry.corners->size();
  erase_by_index(*geometry.corners, [&](std::size_t i) { return selected(Part::corner, i); });
  return geometry.corners->size() < std::min(before, geometry.fewest_corners);
}

}  // namespace

Vec2 within_width(const Design& design, Vec2 point) {
  return {std::clamp(point.x, 0.0, design.world.width), point.y};
}

Vec2 as_ground(const Design& design, Vec2 point) {
  return within_width(design, {point.x, std::max(point.y, 0.0)});
}

std::size_t room_for(const Design& design, std::string_view table) {
  return table_named(table).most - (table == "pad" ? pads_of(design).size() : table_count(design, table));
}

void turn_into_points(Design& design) {
  if (!design.generator) return;
  const auto rounded = [&](Vec2 point) { return within_width(design, snapped(point, finest_step)); };
  std::vector<Vec2> points = terrain_of(design);
  std::ranges::transform(points, points.begin(), rounded);
  if (design.pads.empty()) {
    const PadDesign pad = pads_of(design).front();
    design.pads.push_back({rounded({pad.left, 0}).x, rounded({pad.right, 0}).x});
  }
  design.points = std::move(points);
  design.generator.reset();
}

Design with_new_terrain(Design design) {
  if (!design.generator) {
    const Design before = design;
    design.generator =
        Generator{.ground_height = design.world.height / 8, .mountain_height = design.world.height / 4};
    design.points.reset();
    design.pads.clear();
    design.rocks.clear();
    design.stops.clear();
    drop_lost_links(design, before);
  }
  ++design.seed;
  return design;
}

void turn_into_generated(Design& design) {
  design.points.reset();
  if (!design.generator) design.generator.emplace();
}

Handle add_point(Design& design, Vec2 at) {
  std::vector<Vec2>& points = drawn_points(design);
  at = as_ground(design, at);
  auto next = std::ranges::find_if(points, [&](Vec2 point) { return point.x > at.x; });
  // A point at the right edge goes before the one that is there, where it shapes the ground.
  if (next == points.end() && points.size() > 1 && points.back().x == at.x) --next;
  next = points.insert(next, at);
  return Handle::point(static_cast<std::size_t>(next - points.begin()));
}

Handle add_corner(Design& design, Handle edge, Vec2 at) {
  std::vector<Vec2>& corners = *geometry_of(design, edge).corners;
  corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(edge.corner + 1), within_width(design, at));
  return edge.with(Part::corner, edge.corner + 1);
}

std::optional<Handle> add_outline(Design& design, std::string_view table, std::vector<Vec2> corners) {
  for (Vec2& corner : corners) corner = within_width(design, corner);
  corners = engine::distinct_corners(std::move(corners));
  Design model = default_design();
  if (corners.size() < geometry_of(model, {table}).fewest_corners || room_for(design, table) == 0)
    return std::nullopt;
  const Handle added{table, table_count(design, table)};
  resize_table(design, table, added.item + 1);
  *geometry_of(design, added).corners = std::move(corners);
  return added;
}

std::optional<Handle> place_object(Design& design, const Shapes& shapes, const Tool& tool, const Drag& drag) {
  if (room_for(design, tool.table) == 0) return std::nullopt;
  Design grown = design;
  // The pad that generated terrain gets is on screen, and would vanish once the file names another.
  write_out(grown, {tool.table});
  const Handle added{tool.table, table_count(grown, tool.table)};
  tool.place(grown, shapes, drag);
  if (table_count(grown, tool.table) == added.item) return std::nullopt;
  design = std::move(grown);
  return added;
}

void sketch_ground(Design& design, std::span<const Vec2> stroke, double tolerance, double step) {
  if (stroke.empty()) return;
  std::vector<Vec2> line = simplified(one_way(stroke), tolerance, step);
  for (Vec2& point : line) point = as_ground(design, point);
  // Of all that was drawn beyond an edge, one point is left on it.
  while (line.size() > 1 && line[1].x == 0) line.erase(line.begin());
  while (line.size() > 1 && line.end()[-2].x == design.world.width) line.pop_back();
  if (line.front().x != line.back().x) lay_ground(design, line, line.front().x, line.back().x);
}

void lay_ground(Design& design, std::span<const Vec2> line, double from, double to) {
  std::vector<Vec2>& points = drawn_points(design);
  std::erase_if(points, [&](Vec2 point) { return point.x >= from && point.x <= to; });
  const auto next = std::ranges::find_if(points, [&](Vec2 point) { return point.x > line.front().x; });
  points.insert(next, line.begin(), line.end());
}

std::vector<Vec2> one_way(std::span<const Vec2> stroke) {
  const double way = stroke.back().x >= stroke.front().x ? 1 : -1;
  std::vector<Vec2> line;
  for (const Vec2 point : stroke) {
    while (!line.empty() && (line.back().x - point.x) * way > 0) line.pop_back();
    line.push_back(point);
  }
  if (way < 0) std::ranges::reverse(line);
  return line;
}

void remove_selection(Design& design, const Selection& selection) {
  const Design before = design;
  Selection going;
  for (const Handle handle : selection) {
    const bool with_object = handle.is_end() || handle.part == Part::radius || handle.part == Part::rope ||
                             handle.part == Part::size;
    if (handle.part == Part::whole || with_object) going.insert(handle.whole());
  }
  for (const Handle object : objects_of(selection)) {
    if (remove_parts(geometry_of(design, object), object, selection)) going.insert(object);
  }
  if (design.points) remove_points(*design.points, selection);
  if (going.contains(Handle::start())) design.position.reset();
  erase_objects(design, std::move(going));
  drop_lost_links(design, before);
}

void erase_objects(Design& design, Selection going) {
  remove_stops(design, going);
  std::erase_if(going, [](Handle object) { return object.table == "stop"; });
  for_each_kind([&](auto list) {
    erase_by_index(design.*list, [&](std::size_t i) {
      return going.contains({kind_of(list).table.name, i});
    });
  });
}

// Ramer, Douglas and Peucker's method.
std::vector<Vec2> simplified(std::span<const Vec2> line, double tolerance, double step) {
  if (line.empty()) return {};
  std::vector<Vec2> kept{snapped(line.front(), step)};
  std::size_t from = 0;
  for (std::vector<std::size_t> ends{line.size() - 1}; !ends.empty();) {
    const engine::Segment chord{line[from], line[ends.back()]};
    const auto stray = [&](Vec2 point) { return chord.distance_to(point); };
    const auto stretch = line.subspan(from, ends.back() - from + 1);
    const auto worst = std::ranges::max_element(stretch, {}, stray);
    if (stray(*worst) > std::max(tolerance, 1e-6)) {
      ends.push_back(from + static_cast<std::size_t>(worst - stretch.begin()));
      continue;
    }
    from = ends.back();
    ends.pop_back();
    if (const Vec2 point = snapped(line[from], step); point != kept.back()) kept.push_back(point);
  }
  return kept;
}

}  // namespace lander
