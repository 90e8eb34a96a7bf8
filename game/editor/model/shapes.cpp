#include "game/editor/model/shapes.hpp"

#include <cassert>

#include "engine/core/polygon.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/data/key_path.hpp"
#include "game/levels/event_names.hpp"
#include "game/levels/level.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {
namespace {

// In hull radii from the centre, so that the start's three handles never lie on one another.
constexpr double angle_reach = 1.3;
constexpr double arrow_rest = 2.2;

std::size_t corner_count(const Figure& figure) {
  return figure.geometry.corners ? figure.geometry.corners->size() : 0;
}

}  // namespace

double Figure::arm() const {
  const Vec2 middle = pivot();
  double furthest = 0;
  for (const Vec2 corner : *geometry.corners) furthest = std::max(furthest, engine::length(corner - middle));
  return furthest;
}

Shapes::Shapes(Design design) : drawn_(!design.generator), events_(event_names(design)) {
  design.pads = pads_of(design);
  design.position = design.start_position();
  if (!drawn_ || !design.points) design.points = terrain_of(design);
  design.generator.reset();
  if (!design.points->empty())
    profile_ = extend_to_edges(*design.points, design.world.width, design.world.edges);
  for (PadDesign& pad : design.pads) {
    if (!pad.y) pad.y = profile_.empty() ? 0 : height_at(profile_, (pad.left + pad.right) / 2);
  }
  design_ = std::make_shared<Design>(std::move(design));

  add_figure(Handle::start());
  for (const engine::TableInfo& table : level_tables()) {
    for (std::size_t i = 0; table.repeats() && i < table_count(*design_, table.name); ++i)
      add_figure({table.name, i});
  }
  add_links();
}

void Shapes::add_links() {
  // More than this could not be told apart, and would slow every drag.
  constexpr std::size_t most_links = 1000;
  const std::vector<Mention> mentions = mentions_in(*design_);
  for (const Mention& source : mentions) {
    if (!source.fires()) continue;
    const Figure& from = figure_of({source.table, source.item});
    for (const Mention& use : mentions) {
      if (use.fires() || use.event != source.event) continue;
      if (links_.size() == most_links) return;
      const Part kind = use.role == EventRole::after   ? Part::after
                        : use.role == EventRole::until ? Part::until
                                                       : Part::starts;
      const Figure& to = figure_of({use.table, use.item});
      // A link from an object to itself would have its handle on the object's own.
      const Vec2 begin = &from == &to ? from.centre + Vec2{0, 2 * spacing()} : from.centre;
      links_.push_back({to.handle.with(kind, use.place), from.handle, use.event, begin, to.centre,
                        place_of_tag(kind, begin, to.centre)});
    }
  }
}

/// Each kind has its own place along a link, so that those between the same two objects lie apart. A word
/// slides from there until it covers no earlier link's.
Vec2 Shapes::place_of_tag(Part kind, Vec2 from, Vec2 to) const {
  // Beyond this many there is no room anyway, and looking for it would slow every drag.
  constexpr std::size_t most_kept_apart = 100;
  const Vec2 size = Vec2{2.4, 0.85} * spacing();
  const auto is_free = [&](Vec2 at) {
    const engine::Box room{at - size, at + size};
    return std::ranges::none_of(links_, [&](const Link& link) { return room.contains(link.tag); });
  };
  const double usual = kind == Part::starts ? 0.5 : kind == Part::after ? 0.35 : 0.65;
  for (int step = 0; step < 14 && links_.size() < most_kept_apart; ++step) {
    for (const double share : {usual + 0.04 * step, usual - 0.04 * step}) {
      const Vec2 at = engine::mix(from, to, share);
      if (share > 0.1 && share < 0.9 && is_free(at)) return at;
    }
  }
  return engine::mix(from, to, usual);
}

const Link* Shapes::link_of(Handle handle) const {
  const auto found = std::ranges::find(links_, handle, &Link::handle);
  return found == links_.end() ? nullptr : &*found;
}

void Shapes::add_figure(Handle handle) {
  const Geometry geometry = geometry_of(*design_, handle);
  Vec2 centre = geometry.centre ? *geometry.centre : Vec2{0, 0};
  if (!geometry.placed()) centre = geometry.pad ? place_of_stop(handle.item) : place_of_timer(handle.item);
  const Vec2 half = geometry.size ? *geometry.size * 0.5 : Vec2{0, 0};
  engine::Box bounds{centre - half, centre + half};
  if (const PadDesign* const deck = geometry.deck)
    bounds = engine::Box::around({deck->left, *deck->y}, {deck->right, *deck->y});
  if (geometry.corners && !geometry.corners->empty()) bounds = engine::bounds_of(*geometry.corners);
  add_handles(
      figures_.emplace_back(Figure{handle, geometry, geometry.centre ? centre : bounds.centre(), bounds}));
}

void Shapes::add_handles(Figure& figure) const {
  const Geometry& geometry = figure.geometry;
  const Vec2 centre = figure.centre;
  const auto add = [&](Part part, Vec2 at, std::size_t corner = 0) {
    figure.handles.push_back({figure.handle.with(part, corner), at});
  };
  if (geometry.deck) add(Part::left_end, {geometry.deck->left, centre.y});
  if (geometry.deck) add(Part::right_end, {geometry.deck->right, centre.y});
  if (!geometry.corners) add(Part::whole, centre);
  if (geometry.radius) add(Part::radius, centre + Vec2{*geometry.radius, 0});
  if (const Vec2* const arrow = geometry.arrow) {
    // Beyond its resting distance, an arrow is as long as what it adds in one second.
    const Vec2 way = *arrow == Vec2{0, 0} ? geometry.way_at_rest : engine::direction(*arrow);
    add(Part::arrow, centre + way * (arrow_rest * hull_radius()) + *arrow);
  }
  if (geometry.angle)
    add(Part::angle, centre + engine::heading(*geometry.angle) * (angle_reach * hull_radius()));
  if (geometry.rope) add(Part::rope, centre + Vec2{0, *geometry.rope});
  if (geometry.destination) add(Part::destination, place_of_destination(figure));
  for (std::size_t i = 0; geometry.size && i < 4; ++i) add(Part::size, corners_of(figure.bounds)[i], i);
  if (!geometry.motion) return;

  const Motion& motion = *geometry.motion;
  if (!motion.path && motion.travels()) add(Part::travel, centre + motion.travel);
  for (std::size_t i = 0; motion.path && i < motion.path->size(); ++i)
    add(Part::waypoint, centre + motion.way()[i], i);
  if (motion.spin != 0) add(Part::spin, place_of_spin(figure));
  if (motion.spin != 0 || motion.pivot) add(Part::pivot, figure.pivot());
}

/// It stands as far round from the top as the outline turns in one second.
Vec2 Shapes::place_of_spin(const Figure& figure) const {
  const double degrees = std::clamp(figure.geometry.motion->spin, -179.0, 179.0);
  return figure.pivot() + engine::heading(degrees) * (figure.arm() + spacing() / 2);
}

Vec2 Shapes::place_of_destination(const Figure& figure) const {
  const std::optional<std::size_t> pad = pad_named(*design_, *figure.geometry.destination);
  if (!pad) return figure.centre + Vec2{-*figure.geometry.radius - spacing(), spacing()};
  const Vec2 middle = figure_of({"pad", *pad}).centre;
  return middle + Vec2{std::copysign(0.6, figure.centre.x - middle.x), 0.8} * spacing();
}

/// Timers stand in columns down the world's left side, and begin below any pad that is high up there.
Vec2 Shapes::place_of_timer(std::size_t index) const {
  constexpr std::size_t in_a_column = 10;
  constexpr double column_width = 8;
  const auto is_timer = [](const Trigger& trigger) { return !trigger.position; };
  const auto before =
      static_cast<std::size_t>(std::ranges::count_if(std::span(design_->triggers).first(index), is_timer));
  const std::size_t column = before / in_a_column;
  double top = design_->world.height;
  for (const PadDesign& pad : design_->pads) {
    if (pad.left < column_width * spacing() && *pad.y > design_->world.height / 2)
      top = std::min(top, *pad.y);
  }
  const auto row = static_cast<double>(before % in_a_column);
  return Vec2{0, top} + Vec2{2 + column_width * static_cast<double>(column), -3 - 1.8 * row} * spacing();
}

/// A pad's stops stand in a row above it, and those that name no pad stand in the world's top left corner.
Vec2 Shapes::place_of_stop(std::size_t index) const {
  const Design& design = *design_;
  const auto stop = design.stops.begin() + static_cast<std::ptrdiff_t>(index);
  const std::optional<std::size_t> pad = pad_named(design, stop->pad);
  const auto in_row = [&](const StopDesign& other) { return pad_named(design, other.pad) == pad; };
  const auto before = static_cast<double>(std::count_if(design.stops.begin(), stop, in_row));
  const auto after = static_cast<double>(std::count_if(stop + 1, design.stops.end(), in_row));
  if (!pad) return {(before + 1) * spacing(), design.world.height - spacing()};
  return figure_of({"pad", *pad}).centre + Vec2{(before - after) / 2, 1.8} * spacing();
}

const Figure& Shapes::figure_of(Handle handle) const {
  const auto found = std::ranges::find_if(figures_, [&](const Figure& figure) {
    return figure.handle.item == handle.item && figure.handle.table == handle.table;
  });
  assert(found != figures_.end());
  return *found;
}

std::optional<double> Shapes::ground_at(double x) const {
  for (const PadDesign& pad : design_->pads) {
    if (!pad.floating && x >= pad.left && x <= pad.right) return pad.y;
  }
  return profile_.empty() ? std::nullopt : std::optional(height_at(profile_, x));
}

std::optional<std::size_t> Shapes::nearest_pad(Vec2 at) const {
  const std::vector<PadDesign>& pads = design_->pads;
  const auto nearest = std::ranges::min_element(pads, {}, [&](const PadDesign& pad) {
    return engine::length(Vec2{(pad.left + pad.right) / 2, *pad.y} - at);
  });
  return pads.empty() ? std::nullopt : std::optional(static_cast<std::size_t>(nearest - pads.begin()));
}

Placement Shapes::placement_of(const Figure& figure, const Pointer& pointer) const {
  if (!figure.geometry.moves()) return {};
  // A design's motions know their events only by name.
  const Motion& motion = *figure.geometry.motion;
  double ticks = pointer.ticks;
  if (const auto event = event_number(events_, motion.starts.name))
    ticks = pointer.events.has_fired(*event) ? std::max(ticks - pointer.events.ticks[*event], 0.0) : 0;
  return placement_at(motion, figure.geometry.spins() ? figure.pivot() : figure.centre, ticks, {});
}

bool Shapes::has(Handle handle) const {
  if (handle.is_link()) return link_of(handle) != nullptr;
  return !handle.sets_a_key() ||
         std::ranges::count(figure_of(handle).handles, handle, &PlacedHandle::handle) > 0;
}

Vec2 Shapes::place_of(Handle handle) const {
  if (handle.is_link()) return link_of(handle)->tag;
  if (handle.part == Part::point) return (*design_->points)[handle.item];
  const Figure& figure = figure_of(handle);
  if (handle.part == Part::corner) return (*figure.geometry.corners)[handle.corner];
  // A tool may take hold of a spin or a travel that the object does not have yet.
  if (handle.part == Part::spin) return place_of_spin(figure);
  const auto placed = std::ranges::find(figure.handles, handle, &PlacedHandle::handle);
  return placed == figure.handles.end() ? figure.centre : placed->at;
}

Vec2 Shapes::arrow_for(Handle arrow, Vec2 tip) const {
  const Vec2 drawn = tip - figure_of(arrow).centre;
  return engine::direction(drawn) * std::max(engine::length(drawn) - arrow_rest * hull_radius(), 0.0);
}

engine::Box Shapes::bounds_of(const Selection& selection) const {
  assert(!selection.empty());
  std::optional<engine::Box> all;
  for (const Handle handle : selection) {
    if (!handle.in_outline() && !figure_of(handle).geometry.placed()) continue;
    const Vec2 at = place_of(handle);
    const engine::Box box = handle.in_outline() ? engine::Box{at, at} : figure_of(handle).bounds;
    all = all ? all->with(box) : box;
  }
  return all ? *all : figure_of(*selection.begin()).bounds;
}

std::vector<PlacedHandle> Shapes::handles_in(const engine::Box& box) const {
  std::vector<PlacedHandle> found;
  const auto offer = [&](Handle handle, Vec2 at) {
    if (box.contains(at)) found.push_back({handle, at});
  };
  for (const Figure& figure : figures_) {
    for (const auto& [handle, at] : figure.handles) offer(handle, at);
    for (std::size_t i = 0; i < corner_count(figure); ++i)
      offer(figure.handle.with(Part::corner, i), (*figure.geometry.corners)[i]);
  }
  for (const Link& link : links_) offer(link.handle, link.tag);
  for (std::size_t i = 0; drawn_ && i < design_->points->size(); ++i)
    offer(Handle::point(i), (*design_->points)[i]);
  return found;
}

const Figure* Shapes::figure_at_path(std::string_view path) const {
  const std::string_view object = path.substr(0, path.find('.'));
  const auto found = std::ranges::find_if(figures_, [&](const Figure& figure) {
    const auto& [table, item, part, corner] = figure.handle;
    return object.starts_with(table) && (object == table || object == engine::item_path(table, item));
  });
  return found == figures_.end() ? nullptr : &*found;
}

bool Shapes::has_same_handles(const Shapes& other) const {
  const auto same = [](const Figure& a, const Figure& b) {
    return a.handle == b.handle && corner_count(a) == corner_count(b);
  };
  return drawn_ == other.drawn_ && (!drawn_ || design_->points->size() == other.design_->points->size()) &&
         std::ranges::equal(figures_, other.figures_, same);
}

}  // namespace lander
