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

template <class Visit>
void for_each_motion_handle(const Motion& motion, Handle whole, const Visit& visit) {
  if (!motion.path && motion.travels()) visit(whole.with(Part::travel));
  for (std::size_t i = 0; motion.path && i < motion.path->size(); ++i) visit(whole.with(Part::waypoint, i));
  if (motion.spin != 0) visit(whole.with(Part::spin));
  if (motion.spin != 0 || motion.pivot) visit(whole.with(Part::pivot));
}

/// All but its links.
template <class Visit>
void for_each_handle(const Figure& figure, const Visit& visit) {
  const Geometry& geometry = figure.geometry;
  const Handle whole = figure.handle;
  if (geometry.deck) {
    visit(whole.with(Part::left_end));
    visit(whole.with(Part::right_end));
  }
  if (!geometry.corners) visit(whole);
  if (geometry.radius) visit(whole.with(Part::radius));
  if (geometry.arrow) visit(whole.with(Part::arrow));
  if (geometry.angle) visit(whole.with(Part::angle));
  if (geometry.rope) visit(whole.with(Part::rope));
  if (geometry.destination) visit(whole.with(Part::destination));
  if (geometry.motion) for_each_motion_handle(*geometry.motion, whole, visit);
  for (std::size_t i = 0; geometry.size && i < 4; ++i) visit(whole.with(Part::size, i));
  for (std::size_t i = 0; i < corner_count(figure); ++i) visit(whole.with(Part::corner, i));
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
      const Part kind = use.cue == Cue::after   ? Part::after
                        : use.cue == Cue::until ? Part::until
                                                : Part::starts;
      const Figure& to = figure_of({use.table, use.item});
      // A link from an object to itself would have its handle on the object's own.
      const Vec2 begin = &from == &to ? from.centre + Vec2{0, 2 * spacing()} : from.centre;
      links_.push_back({to.handle.with(kind, use.place), from.handle, use.event, begin, to.centre});
    }
  }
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
  figures_.push_back({handle, geometry, geometry.centre ? centre : bounds.centre(), bounds});
}

/// Timers stand in columns down the world's left side.
Vec2 Shapes::place_of_timer(std::size_t index) const {
  constexpr std::size_t in_a_column = 10;
  const auto is_timer = [](const Trigger& trigger) { return !trigger.position; };
  const auto before =
      static_cast<std::size_t>(std::ranges::count_if(std::span(design_->triggers).first(index), is_timer));
  const std::size_t column = before / in_a_column;
  return Vec2{0, design_->world.height} +
         Vec2{2 + 4 * static_cast<double>(column), -3 - 1.5 * static_cast<double>(before % in_a_column)} *
             spacing();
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
  if (!handle.sets_a_key()) return true;
  bool found = false;
  for_each_handle(figure_of(handle), [&](Handle own) { found = found || own == handle; });
  return found;
}

Vec2 Shapes::place_of(Handle handle) const {
  if (handle.is_link()) return link_of(handle)->middle();
  return handle.part == Part::point ? (*design_->points)[handle.item] : place_on(figure_of(handle), handle);
}

Vec2 Shapes::place_on(const Figure& figure, Handle handle) const {
  const Geometry& geometry = figure.geometry;
  switch (handle.part) {
    case Part::corner: return (*geometry.corners)[handle.corner];
    case Part::left_end: return {geometry.deck->left, figure.centre.y};
    case Part::right_end: return {geometry.deck->right, figure.centre.y};
    case Part::radius: return figure.centre + Vec2{*geometry.radius, 0};
    case Part::size: return corners_of(figure.bounds)[handle.corner];
    case Part::travel: return figure.centre + geometry.motion->travel;
    case Part::waypoint: return figure.centre + geometry.motion->way()[handle.corner];
    case Part::pivot: return figure.pivot();
    // It stands as far round from the top as the outline turns in one second.
    case Part::spin:
      return figure.pivot() + engine::heading(std::clamp(geometry.motion->spin, -179.0, 179.0)) *
                                  (figure.arm() + spacing() / 2);
    case Part::rope: return figure.centre + Vec2{0, *geometry.rope};
    case Part::destination: {
      const std::optional<std::size_t> pad = pad_named(*design_, *geometry.destination);
      if (!pad) return figure.centre + Vec2{-*geometry.radius - spacing(), spacing()};
      const Vec2 middle = figure_of({"pad", *pad}).centre;
      return middle + Vec2{std::copysign(0.6, figure.centre.x - middle.x), 0.8} * spacing();
    }
    case Part::angle: return figure.centre + engine::heading(*geometry.angle) * (angle_reach * hull_radius());
    case Part::arrow: {
      // Beyond its resting distance, an arrow is as long as what it adds in one second.
      const Vec2 way =
          *geometry.arrow == Vec2{0, 0} ? geometry.way_at_rest : engine::direction(*geometry.arrow);
      return figure.centre + way * (arrow_rest * hull_radius()) + *geometry.arrow;
    }
    default: return figure.centre;
  }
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
  for (const Figure& figure : figures_)
    for_each_handle(figure, [&](Handle handle) { offer(handle, place_on(figure, handle)); });
  for (const Link& link : links_) offer(link.handle, link.middle());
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
