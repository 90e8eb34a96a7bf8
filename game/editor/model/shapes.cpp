#include "game/editor/model/shapes.hpp"

#include "engine/core/polygon.hpp"
#include "engine/core/trigonometry.hpp"
#include "game/levels/level.hpp"

namespace lander {
namespace {

// In hull radii from the centre, so that the start's three handles never lie on one another.
constexpr double angle_reach = 1.3;
constexpr double velocity_rest = 2.2;

double distance_to(const engine::Segment& segment, Vec2 at) {
  return engine::length(segment.nearest_to(at) - at);
}

std::optional<Handle> nearest_of(std::span<const PlacedHandle> handles, Vec2 at, double radius) {
  const auto distance = [&](const PlacedHandle& placed) { return engine::length(placed.at - at); };
  const auto nearest = std::ranges::min_element(handles, {}, distance);
  if (nearest == handles.end() || distance(*nearest) > radius) return std::nullopt;
  return nearest->handle;
}

}  // namespace

Shapes::Shapes(const Design& design)
    : terrain_(terrain_of(design)),
      drawn_(!design.generator),
      rocks_(design.rocks),
      start_{design.start_position(), design.velocity, design.angle},
      hull_radius_(hull_radius(design.craft.size)) {
  if (!terrain_.empty()) profile_ = extend_to_edges(terrain_, design.world.width, design.world.edges);
  for (const PadDesign& pad : pads_of(design)) {
    const double ground = profile_.empty() ? 0 : height_at(profile_, (pad.left + pad.right) / 2);
    pads_.push_back({pad.left, pad.right, pad.y.value_or(ground), pad.multiplier});
  }
}

Vec2 Shapes::place_of(Handle handle) const {
  switch (handle.part) {
    case Part::point: return terrain_[handle.item];
    case Part::pad: return pads_[handle.item].centre();
    case Part::pad_left: return {pads_[handle.item].left, pads_[handle.item].y};
    case Part::pad_right: return {pads_[handle.item].right, pads_[handle.item].y};
    case Part::rock: return engine::bounds_of(rocks_[handle.item].points).centre();
    case Part::corner: return rocks_[handle.item].points[handle.corner];
    case Part::start: return start_.position;
    case Part::angle: return start_.position + engine::heading(start_.angle) * (angle_reach * hull_radius_);
    case Part::velocity: break;
  }
  // Beyond its resting distance, the arrow is one second of flight long.
  const Vec2 way = start_.velocity == Vec2{0, 0} ? Vec2{0, -1} : engine::direction(start_.velocity);
  return start_.position + way * (velocity_rest * hull_radius_) + start_.velocity;
}

Vec2 Shapes::velocity_for(Vec2 at) const {
  const Vec2 arrow = at - start_.position;
  return engine::direction(arrow) * std::max(engine::length(arrow) - velocity_rest * hull_radius_, 0.0);
}

std::vector<PlacedHandle> Shapes::handles_in(const engine::Box& box) const {
  std::vector<PlacedHandle> found;
  const auto offer = [&](Handle handle) {
    if (const Vec2 at = place_of(handle); box.contains(at)) found.push_back({handle, at});
  };
  for (const Part part : {Part::start, Part::velocity, Part::angle}) offer({part});
  for (std::size_t i = 0; i < pads_.size(); ++i) {
    for (const Part part : {Part::pad_left, Part::pad_right, Part::pad}) offer({part, i});
  }
  for (std::size_t i = 0; i < rocks_.size(); ++i) {
    for (std::size_t corner = 0; corner < rocks_[i].points.size(); ++corner) offer({Part::corner, i, corner});
  }
  for (std::size_t i = 0; drawn_ && i < terrain_.size(); ++i) offer({Part::point, i});
  return found;
}

std::optional<Handle> Shapes::pick(Vec2 at, double radius) const {
  const std::optional<Handle> nearest = nearest_of(handles_in(engine::Box{at, at}.grown(radius)), at, radius);
  return nearest ? nearest : body_at(at, radius);
}

std::optional<Handle> Shapes::pick_point(Vec2 at, double radius) const {
  std::vector<PlacedHandle> near = handles_in(engine::Box{at, at}.grown(radius));
  std::erase_if(near, [](const PlacedHandle& placed) { return !placed.handle.in_outline(); });
  return nearest_of(near, at, radius);
}

std::optional<Handle> Shapes::body_at(Vec2 at, double radius) const {
  for (std::size_t i = 0; i < pads_.size(); ++i) {
    const Pad& pad = pads_[i];
    if (distance_to({{pad.left, pad.y}, {pad.right, pad.y}}, at) <= radius) return Handle{Part::pad, i};
  }
  if (engine::length(at - start_.position) <= hull_radius_) return Handle{Part::start};
  if (const std::optional<Handle> edge = rock_edge_at(at, radius)) return Handle{Part::rock, edge->item};
  for (std::size_t i = rocks_.size(); i-- > 0;) {
    if (engine::polygon_contains(rocks_[i].points, at)) return Handle{Part::rock, i};
  }
  return std::nullopt;
}

std::optional<Handle> Shapes::rock_edge_at(Vec2 at, double radius) const {
  std::optional<Handle> nearest;
  for (std::size_t i = 0; i < rocks_.size(); ++i) {
    for (std::size_t corner = 0; corner < rocks_[i].points.size(); ++corner) {
      const double distance = distance_to(engine::polygon_edge(rocks_[i].points, corner), at);
      if (distance > radius) continue;
      radius = distance;
      nearest = {Part::corner, i, corner};
    }
  }
  return nearest;
}

Selection Shapes::within(const engine::Box& box) const {
  const auto inside = [&](Vec2 point) { return box.contains(point); };
  std::vector<bool> whole_rock;
  for (const Rock& rock : rocks_) whole_rock.push_back(std::ranges::all_of(rock.points, inside));

  Selection selection;
  for (const PlacedHandle& placed : handles_in(box)) {
    const Part part = placed.handle.part;
    const std::size_t item = placed.handle.item;
    if (part == Part::pad || part == Part::velocity || part == Part::angle) continue;
    const bool whole_pad = placed.handle.is_pad_end() && inside(place_of({Part::pad_left, item})) &&
                           inside(place_of({Part::pad_right, item}));
    if (whole_pad) {
      selection.insert({Part::pad, item});
    } else {
      selection.insert(part == Part::corner && whole_rock[item] ? Handle{Part::rock, item} : placed.handle);
    }
  }
  return selection;
}

}  // namespace lander
