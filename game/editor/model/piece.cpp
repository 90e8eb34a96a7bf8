#include "game/editor/model/piece.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/polygon.hpp"
#include "game/editor/model/edits.hpp"
#include "game/editor/model/links.hpp"
#include "game/editor/model/reshape.hpp"
#include "game/levels/kinds/kinds.hpp"
#include "game/levels/read_level.hpp"
#include "game/levels/write_level.hpp"

namespace lander {
namespace {

using engine::Failure;

Design things_in(const Design& design) {
  Design things;
  if (design.points && !design.points->empty()) things.points = design.points;
  for_each_kind([&](auto list) { things.*list = design.*list; });
  return things;
}

/// All of a piece that has a place of its own.
Selection placed_in(const Shapes& piece) {
  Selection all;
  for (std::size_t i = 0; i < piece.written_out().points->size(); ++i) all.insert(Handle::point(i));
  for (const Figure& figure : piece.figures()) {
    if (figure.handle != Handle::start() && figure.geometry.placed()) all.insert(figure.handle);
  }
  return all;
}

/// The box round what must lie within the world. Of an object that is a box, only the centre must.
std::optional<engine::Box> bounds_of_piece(const Design& piece) {
  const Shapes shapes(piece);
  std::optional<engine::Box> all;
  for (const Handle handle : placed_in(shapes)) {
    const Vec2 at = shapes.place_of(handle);
    const bool by_centre = handle.part == Part::point || shapes.figure_of(handle).geometry.size;
    const engine::Box box = by_centre ? engine::Box{at, at} : shapes.figure_of(handle).bounds;
    all = all ? all->with(box) : box;
  }
  return all;
}

void transform_piece(Design& piece, double world_width, const Transform& transform) {
  piece.world.width = world_width;
  const Shapes shapes(piece);
  transform_selection(piece, shapes, placed_in(shapes), transform);
}

engine::Result<> check_room(const Design& design, const Design& piece) {
  for (const engine::TableInfo& table : level_tables()) {
    if (table.repeats() && table_count(piece, table.name) > room_for(design, table.name))
      return Failure{fmt::format("a level can have at most {} {}s", table.most, table.name)};
  }
  for (const StopDesign& stop : piece.stops) {
    if (!pad_named(piece, stop.pad) && !pad_named(design, stop.pad))
      return Failure{fmt::format("it has a stop at `{}`, and no pad has that name", stop.pad)};
  }
  if (piece.points && !std::ranges::is_sorted(*piece.points, {}, [](Vec2 point) { return point.x; }))
    return Failure{"its terrain runs backwards: list the points from left to right"};
  return engine::Done{};
}

/// Adds all but the ground.
Selection append_things(Design& design, Design piece) {
  separate_events(piece, design);
  if (!piece.pads.empty()) design.pads = pads_of(design);
  const std::size_t first_pad = design.pads.size();
  Selection added;
  for_each_kind([&](auto list) {
    for (const auto& thing : piece.*list) {
      added.insert({kind_of(list).table.name, (design.*list).size()});
      (design.*list).push_back(thing);
    }
  });
  for (std::size_t i = first_pad; i < design.pads.size(); ++i)
    design.pads[i].name = free_pad_name(design, i, design.pads[i].name);
  for (const Handle object : added) {
    const Geometry geometry = geometry_of(design, object);
    std::string* const name = geometry.pad ? geometry.pad : geometry.destination;
    if (const std::optional<std::size_t> pad = name ? pad_named(piece, *name) : std::nullopt)
      *name = design.pads[first_pad + *pad].name;
  }
  return added;
}

/// Mirrors the selected points of the half that has more of them.
Selection mirror_ground(Design& design, const Selection& selection, const Transform& mirror) {
  std::vector<Vec2> line = piece_of(design, selection).points.value_or(std::vector<Vec2>{});
  const double middle = mirror.centre.x;
  const auto on_left = [&](Vec2 point) { return point.x < middle; };
  const auto on_right = [&](Vec2 point) { return point.x > middle; };
  const bool from_left = std::ranges::count_if(line, on_left) >= std::ranges::count_if(line, on_right) ||
                         (line.front().x < middle && line.size() == design.points->size());
  std::erase_if(line, [&](Vec2 point) { return from_left ? on_right(point) : on_left(point); });
  if (line.empty()) return {};

  // All goes whose own image would lie nearer than the line's neighbours, and what is on the middle stays.
  double low = from_left ? -1 : middle;
  double high = from_left ? middle : design.world.width + 1;
  for (const Vec2 point : *design.points) {
    if (point.x < line.front().x) low = std::max(low, point.x);
    if (point.x > line.back().x) high = std::min(high, point.x);
  }
  std::erase_if(line, [&](Vec2 point) { return point.x == middle; });
  if (line.empty()) return {};
  for (Vec2& point : line) point = as_ground(design, mirror.place(point));
  std::ranges::reverse(line);
  lay_ground(design, line, 2 * middle - high + finest_step / 2, 2 * middle - low - finest_step / 2);
  Selection laid;
  select_ground(design, line, laid);
  return laid;
}

/// Whether two objects of one kind take up the same place.
bool coincide(const Figure& first, const Figure& second) {
  const Geometry& a = first.geometry;
  const Geometry& b = second.geometry;
  if (a.deck) {
    return a.deck->floating == b.deck->floating && (!a.deck->floating || a.deck->y == b.deck->y) &&
           a.deck->left <= b.deck->right && b.deck->left <= a.deck->right;
  }
  if (a.motion && *a.motion != *b.motion) return false;
  return first.bounds == second.bounds && (!a.corners || std::ranges::is_permutation(*a.corners, *b.corners));
}

/// An object on the middle may be its own image, and a second mirroring should add nothing.
void drop_what_is_there(Design& image, const Design& design) {
  const Shapes images(image);
  const Shapes there(design);
  Selection twins;
  for (const Figure& figure : images.figures()) {
    const auto is_twin = [&](const Figure& other) {
      return other.handle.table == figure.handle.table && coincide(figure, other);
    };
    if (!figure.geometry.placed() || std::ranges::any_of(there.figures(), is_twin))
      twins.insert(figure.handle);
  }
  erase_objects(image, twins);
}

}  // namespace

Design piece_of(const Design& design, const Selection& selection) {
  const Selection objects = objects_of(selection);
  Design all = things_in(design);
  all.pads = pads_of(design);
  Design piece;
  for_each_kind([&](auto list) {
    for (std::size_t i = 0; i < (all.*list).size(); ++i) {
      if (objects.contains({kind_of(list).table.name, i})) (piece.*list).push_back((all.*list)[i]);
    }
  });
  std::erase_if(piece.stops, [&](const StopDesign& stop) { return !pad_named(piece, stop.pad); });
  const auto first = std::ranges::find(selection, Part::point, &Handle::part);
  if (first != selection.end()) {
    const auto last = std::ranges::find(selection.rbegin(), selection.rend(), Part::point, &Handle::part);
    const auto stretch = std::span(*design.points).first(last->item + 1).subspan(first->item);
    piece.points.emplace(stretch.begin(), stretch.end());
  }
  return piece;
}

std::string write_piece(const Design& piece) {
  const std::string level = write_level(things_in(piece));
  const std::size_t first_table = level.find("\n[");
  return first_table == std::string::npos ? "" : level.substr(first_table + 1);
}

engine::Result<Design> read_piece(std::string_view text) {
  if (text.empty()) return Failure{"the clipboard has no text"};
  if (text.size() > level_size_limit) return Failure{"the text is larger than a level's limit of 4 MiB"};
  engine::Result<Design> piece = read_design(text);
  if (!piece) return Failure{piece.message() + " (paste takes the tables of a level file)"};
  if (things_in(*piece) == Design{})
    return Failure{"the text has no terrain points, pad, rock or other object"};
  if (piece->generator && !piece->points) turn_into_points(*piece);
  piece->generator.reset();
  if (piece->points && piece->points->empty()) piece->points.reset();
  return piece;
}

std::string contents_of(const Design& piece) {
  std::vector<std::string> counts;
  const auto add = [&](std::size_t count, std::string_view noun) {
    if (count > 0) counts.push_back(fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"));
  };
  add(piece.points ? piece.points->size() : 0, "ground point");
  for (const ObjectKind* kind : object_kinds()) add(table_count(piece, kind->table.name), kind->table.name);
  if (counts.size() < 2) return counts.empty() ? "nothing" : counts.front();
  return fmt::format("{} and {}", fmt::join(counts.begin(), counts.end() - 1, ", "), counts.back());
}

bool has_other_keys(const Design& piece) {
  return piece != things_in(piece);
}

engine::Result<Selection> add_piece(Design& design, Design piece, Vec2 shift) {
  if (const engine::Result<> room = check_room(design, piece); !room) return room.failure();
  const engine::Box bounds = bounds_of_piece(piece).value_or(engine::Box{});
  const double width = design.world.width;
  if (bounds.size().x > width)
    return Failure{fmt::format("it is {} wide, and the world only {}", tidy(bounds.size().x), width)};
  shift.x = std::max(std::min(shift.x, width - bounds.max.x), -bounds.min.x);
  if (piece.points) shift.y = std::max(shift.y, std::min(-engine::bounds_of(*piece.points).min.y, 0.0));
  if (shift != Vec2{0, 0}) transform_piece(piece, width, {.shift = shift});

  if (piece.points) lay_ground(design, *piece.points, piece.points->front().x, piece.points->back().x);
  Selection added = append_things(design, piece);
  if (piece.points) select_ground(design, *piece.points, added);
  return added;
}

Vec2 shift_to(const Design& piece, Vec2 place, double step) {
  Design measured = piece;
  // A pad that follows the ground has no height to go by.
  const auto follows = [](const PadDesign& pad) { return !pad.y; };
  std::erase_if(measured.pads, follows);
  const engine::Box here{place, place};
  const Vec2 middle{bounds_of_piece(piece).value_or(here).centre().x,
                    bounds_of_piece(measured).value_or(here).centre().y};
  return snapped(place - middle, step);
}

engine::Result<Selection> duplicate_selection(Design& design, const Selection& selection, double step) {
  Design piece = piece_of(design, selection);
  piece.stops.clear();
  if (piece == Design{}) return Failure{"the start and the stops cannot be duplicated"};
  const Shapes shapes(piece);
  const Selection placed = placed_in(shapes);
  const engine::Box bounds = placed.empty() ? engine::Box{} : shapes.bounds_of(placed);
  const double stride = tidy((std::ceil(bounds.size().x / step) + (bounds.size().x > 0 ? 2 : 5)) * step);
  const bool fits_on_right = bounds.max.x + stride <= design.world.width;
  return add_piece(design, std::move(piece), {fits_on_right ? stride : -stride, 0});
}

engine::Result<Selection> mirror_selection(Design& design, const Selection& selection) {
  const Transform mirror{.centre = {design.world.width / 2, 0}, .flipped = true};
  Design image = piece_of(design, selection);
  const bool has_ground = image.points.has_value();
  image.points.reset();
  image.stops.clear();
  transform_piece(image, design.world.width, mirror);
  drop_what_is_there(image, design);
  if (const engine::Result<> room = check_room(design, image); !room) return room.failure();

  const Design before = design;
  Selection added = has_ground ? mirror_ground(design, selection, mirror) : Selection{};
  added.merge(append_things(design, image));
  if (design == before) return Failure{"the other side has its mirror image already"};
  return added;
}

}  // namespace lander
