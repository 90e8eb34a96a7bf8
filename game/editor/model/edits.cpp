#include "game/editor/model/edits.hpp"

#include "engine/core/polygon.hpp"
#include "game/editor/model/grid.hpp"
#include "game/editor/model/stops.hpp"
#include "game/levels/level.hpp"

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
  for (std::size_t i = 0; i < count; ++i) staying += selection.contains({Part::point, i}) ? 0U : 1U;
  erase_by_index(points, [&](std::size_t i) {
    const bool needed = staying < 2 && (i == 0 || i + 1 == count);
    return !needed && selection.contains({Part::point, i});
  });
}

void remove_corners(std::vector<Rock>& rocks, const Selection& selection) {
  erase_by_index(rocks, [&](std::size_t rock) {
    std::vector<Vec2>& corners = rocks[rock].points;
    const std::size_t before = corners.size();
    erase_by_index(corners, [&](std::size_t i) { return selection.contains({Part::corner, rock, i}); });
    return selection.contains({Part::rock, rock}) || (corners.size() < before && corners.size() < 3);
  });
}

}  // namespace

Vec2 within_width(const Design& design, Vec2 point) {
  return {std::clamp(point.x, 0.0, design.world.width), point.y};
}

Vec2 as_ground(const Design& design, Vec2 point) {
  return within_width(design, {point.x, std::max(point.y, 0.0)});
}

std::size_t room_for(const Design& design, std::string_view table) {
  const std::size_t most = std::ranges::find(level_tables(), table, &engine::TableInfo::name)->most;
  return most - (table == "pad" ? pads_of(design).size() : table_count(design, table));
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
    design.generator =
        Generator{.ground_height = design.world.height / 8, .mountain_height = design.world.height / 4};
    design.points.reset();
    design.pads.clear();
    design.rocks.clear();
  }
  ++design.seed;
  return design;
}

void turn_into_generated(Design& design) {
  design.points.reset();
  if (!design.generator) design.generator.emplace();
}

Handle add_point(Design& design, Vec2 at) {
  turn_into_points(design);
  std::vector<Vec2>& points = design.points ? *design.points : design.points.emplace();
  at = as_ground(design, at);
  auto next = std::ranges::find_if(points, [&](Vec2 point) { return point.x > at.x; });
  // A point at the right edge goes before the one that is there, where it shapes the ground.
  if (next == points.end() && points.size() > 1 && points.back().x == at.x) --next;
  next = points.insert(next, at);
  return {Part::point, static_cast<std::size_t>(next - points.begin())};
}

Handle add_corner(Design& design, Handle edge, Vec2 at) {
  std::vector<Vec2>& corners = design.rocks[edge.item].points;
  corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(edge.corner + 1), within_width(design, at));
  return {Part::corner, edge.item, edge.corner + 1};
}

std::optional<Handle> add_pad(Design& design, double left, double right, std::optional<double> y) {
  left = within_width(design, {left, 0}).x;
  right = within_width(design, {right, 0}).x;
  if (left >= right || room_for(design, "pad") == 0) return std::nullopt;
  // The pad that generated terrain gets is on screen, and would vanish once the file names another.
  design.pads = pads_of(design);
  design.pads.push_back({left, right, y});
  return Handle{Part::pad, design.pads.size() - 1};
}

std::optional<Handle> add_rock(Design& design, std::vector<Vec2> corners) {
  for (Vec2& corner : corners) corner = within_width(design, corner);
  corners = engine::distinct_corners(std::move(corners));
  if (corners.size() < 3 || room_for(design, "rock") == 0) return std::nullopt;
  design.rocks.push_back({std::move(corners)});
  return Handle{Part::rock, design.rocks.size() - 1};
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
  turn_into_points(design);
  std::vector<Vec2>& points = design.points ? *design.points : design.points.emplace();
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
  Selection going = selection;
  for (const Handle handle : selection) {
    // The pad that generated terrain gets is in no list, and has no travel.
    if (handle.part == Part::pad_travel && !design.pads.empty()) design.pads[handle.item].motion = {};
    if (handle.part == Part::rock_travel) design.rocks[handle.item].motion = {};
    if (handle.part == Part::push) design.fields[handle.item].push = {0, 0};
    if (handle.is_pad_end() || handle.part == Part::radius || handle.part == Part::field_corner)
      going.insert(handle.whole());
  }
  const auto remove = [&](auto& things, Part part) {
    erase_by_index(things, [&](std::size_t i) { return going.contains({part, i}); });
  };
  if (design.points) remove_points(*design.points, selection);
  remove_stops(design, going);
  remove(design.pads, Part::pad);
  remove(design.pickups, Part::pickup);
  remove(design.fields, Part::field);
  remove(design.signs, Part::sign);
  remove_corners(design.rocks, selection);
  if (selection.contains({Part::start})) design.position.reset();
  if (selection.contains({Part::velocity})) design.velocity = {0, 0};
  if (selection.contains({Part::angle})) design.angle = 0;
}

// Ramer, Douglas and Peucker's method.
std::vector<Vec2> simplified(std::span<const Vec2> line, double tolerance, double step) {
  if (line.empty()) return {};
  std::vector<Vec2> kept{snapped(line.front(), step)};
  std::size_t from = 0;
  for (std::vector<std::size_t> ends{line.size() - 1}; !ends.empty();) {
    const engine::Segment chord{line[from], line[ends.back()]};
    const auto stray = [&](Vec2 point) { return engine::length(chord.nearest_to(point) - point); };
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
