#include "game/editor/model/shapes.hpp"

#include <cassert>

#include "engine/core/polygon.hpp"
#include "engine/core/trigonometry.hpp"
#include "game/levels/level.hpp"

namespace lander {
namespace {

// In hull radii from the centre, so that the start's three handles never lie on one another.
constexpr double angle_reach = 1.3;
constexpr double arrow_rest = 2.2;

/// Anticlockwise, so that opposite corners are two apart.
Vec2 corner_of(const engine::Box& box, std::size_t corner) {
  return {corner == 1 || corner == 2 ? box.max.x : box.min.x, corner >= 2 ? box.max.y : box.min.y};
}

}  // namespace

Shapes::Shapes(const Design& design)
    : terrain_(terrain_of(design)),
      drawn_(!design.generator),
      rocks_(design.rocks),
      pickups_(design.pickups),
      fields_(design.fields),
      signs_(design.signs),
      start_{design.start_position(), design.velocity, design.angle},
      hull_radius_(lander::hull_radius(design.craft.size)) {
  if (!terrain_.empty()) profile_ = extend_to_edges(terrain_, design.world.width, design.world.edges);
  for (const PadDesign& pad : pads_of(design)) {
    const double ground = profile_.empty() ? 0 : height_at(profile_, (pad.left + pad.right) / 2);
    pads_.push_back(
        {pad.left, pad.right, pad.y.value_or(ground), pad.multiplier, pad.floating, pad.refuel, pad.motion});
  }
  place_stops(design);
}

/// A pad's stops stand in a row above it, and those that name no pad stand in the world's top left corner.
void Shapes::place_stops(const Design& design) {
  const double spacing = std::max(design.world.width / 40, design.world.height / 24);
  for (auto stop = design.stops.begin(); stop != design.stops.end(); ++stop) {
    const std::optional<std::size_t> pad = pad_named(design, stop->pad);
    const auto in_row = [&](const StopDesign& other) { return pad_named(design, other.pad) == pad; };
    const auto before = static_cast<double>(std::count_if(design.stops.begin(), stop, in_row));
    const auto after = static_cast<double>(std::count_if(stop + 1, design.stops.end(), in_row));
    stops_.push_back(pad ? pads_[*pad].centre() + Vec2{(before - after) / 2, 1.8} * spacing
                         : Vec2{(before + 1) * spacing, design.world.height - spacing});
  }
}

Vec2 Shapes::place_of(Handle handle) const {
  const std::size_t i = handle.item;
  switch (handle.part) {
    case Part::point: return terrain_[i];
    case Part::pad: return pads_[i].centre();
    case Part::pad_left: return {pads_[i].left, pads_[i].y};
    case Part::pad_right: return {pads_[i].right, pads_[i].y};
    case Part::pad_travel: return pads_[i].centre() + pads_[i].motion.travel;
    case Part::rock: return bounds_of(handle).centre();
    case Part::corner: return rocks_[i].points[handle.corner];
    case Part::rock_travel: return bounds_of(handle.whole()).centre() + rocks_[i].motion.travel;
    case Part::start: return start_.position;
    case Part::velocity: return tip_of(start_.position, start_.velocity, {0, -1});
    case Part::angle: return start_.position + engine::heading(start_.angle) * (angle_reach * hull_radius_);
    case Part::stop: return stops_[i];
    case Part::pickup: return pickups_[i].position;
    case Part::radius: return pickups_[i].position + Vec2{pickups_[i].radius, 0};
    case Part::field: return fields_[i].position;
    case Part::field_corner: return corner_of(fields_[i].box(), handle.corner);
    case Part::push: return tip_of(fields_[i].position, fields_[i].push, {0, 1});
    case Part::sign: break;
  }
  return signs_[i].position;
}

/// Beyond its resting distance, an arrow is as long as what it adds in one second.
Vec2 Shapes::tip_of(Vec2 root, Vec2 arrow, Vec2 way_at_rest) const {
  const Vec2 way = arrow == Vec2{0, 0} ? way_at_rest : engine::direction(arrow);
  return root + way * (arrow_rest * hull_radius_) + arrow;
}

Vec2 Shapes::arrow_for(Handle arrow, Vec2 tip) const {
  const Vec2 drawn = tip - place_of(arrow.whole());
  return engine::direction(drawn) * std::max(engine::length(drawn) - arrow_rest * hull_radius_, 0.0);
}

engine::Box Shapes::bounds_of(Handle handle) const {
  const std::size_t i = handle.item;
  if (handle.part == Part::rock)
    return rocks_[i].points.empty() ? engine::Box{} : engine::bounds_of(rocks_[i].points);
  if (handle.part == Part::pad)
    return engine::Box::around({pads_[i].left, pads_[i].y}, {pads_[i].right, pads_[i].y});
  if (handle.part == Part::field) return fields_[i].box();
  const Vec2 at = place_of(handle);
  return {at, at};
}

engine::Box Shapes::bounds_of(const Selection& selection) const {
  assert(!selection.empty());
  std::optional<engine::Box> all;
  for (const Handle handle : selection) {
    // A stop only marks its pad.
    if (handle.part == Part::stop) continue;
    const engine::Box box = bounds_of(handle.in_outline() ? handle : handle.whole());
    all = all ? all->with(box) : box;
  }
  return all.value_or(bounds_of(*selection.begin()));
}

std::vector<PlacedHandle> Shapes::handles_in(const engine::Box& box) const {
  std::vector<PlacedHandle> found;
  const auto offer = [&](Handle handle) {
    if (const Vec2 at = place_of(handle); box.contains(at)) found.push_back({handle, at});
  };
  for (const Part part : {Part::start, Part::velocity, Part::angle}) offer({part});
  for (std::size_t i = 0; i < stops_.size(); ++i) offer({Part::stop, i});
  for (std::size_t i = 0; i < signs_.size(); ++i) offer({Part::sign, i});
  for (std::size_t i = 0; i < pickups_.size(); ++i) {
    for (const Part part : {Part::pickup, Part::radius}) offer({part, i});
  }
  for (std::size_t i = 0; i < pads_.size(); ++i) {
    for (const Part part : {Part::pad_left, Part::pad_right, Part::pad}) offer({part, i});
    if (pads_[i].motion.moves()) offer({Part::pad_travel, i});
  }
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    for (const Part part : {Part::field, Part::push}) offer({part, i});
    for (std::size_t corner = 0; corner < 4; ++corner) offer({Part::field_corner, i, corner});
  }
  for (std::size_t i = 0; i < rocks_.size(); ++i) {
    if (rocks_[i].motion.moves()) offer({Part::rock_travel, i});
    for (std::size_t corner = 0; corner < rocks_[i].points.size(); ++corner) offer({Part::corner, i, corner});
  }
  for (std::size_t i = 0; drawn_ && i < terrain_.size(); ++i) offer({Part::point, i});
  return found;
}

}  // namespace lander
