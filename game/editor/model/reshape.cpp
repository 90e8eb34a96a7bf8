#include "game/editor/model/reshape.hpp"

#include "engine/core/trigonometry.hpp"
#include "game/editor/model/edits.hpp"
#include "game/levels/level.hpp"

namespace lander {
namespace {

void transform_pad(PadDesign& pad, double height, double world_width, const Transform& transform) {
  const Vec2 centre = transform.place({(pad.left + pad.right) / 2, height});
  const double width = std::min(as_length(std::abs(pad.right - pad.left) * transform.factor), world_width);
  pad.left = tidy(std::clamp(centre.x - width / 2, 0.0, world_width - width));
  pad.right = std::min(tidy(pad.left + width), world_width);
  if (pad.y) pad.y = centre.y;
  pad.motion.travel = tidy(transform.turn(pad.motion.travel) * transform.factor);
}

void transform_field(Field& field, const Transform& transform) {
  const Vec2 across = transform.turn({1, 0});
  if (std::abs(across.y) > std::abs(across.x)) std::swap(field.size.x, field.size.y);
  field.position = transform.place(field.position);
  field.size = as_size(field.size * transform.factor);
  field.push = transform.turn(field.push);
}

void transform_thing(Design& design, const Shapes& shapes, Handle whole, const Transform& transform) {
  const auto move = [&](Vec2& point) { point = within_width(design, transform.place(point)); };
  const std::size_t i = whole.item;
  if (whole.part == Part::pad) {
    design.pads = pads_of(design);
    transform_pad(design.pads[i], shapes.pads()[i].y, design.world.width, transform);
  } else if (whole.part == Part::rock) {
    Rock& rock = design.rocks[i];
    std::ranges::for_each(rock.points, move);
    rock.motion.travel = tidy(transform.turn(rock.motion.travel) * transform.factor);
  } else if (whole.part == Part::start) {
    move(design.position.emplace(design.start_position()));
    design.velocity = transform.turn(design.velocity);
    design.angle =
        tidy(engine::wrap_degrees((transform.flipped ? -design.angle : design.angle) + transform.degrees));
  } else if (whole.part == Part::pickup) {
    move(design.pickups[i].position);
    design.pickups[i].radius = as_length(design.pickups[i].radius * transform.factor);
  } else if (whole.part == Part::field) {
    transform_field(design.fields[i], transform);
  } else if (whole.part == Part::sign) {
    move(design.signs[i].position);
  }
}

/// The stretches of terrain whose points are selected, from left to right.
std::vector<std::vector<Vec2>> selected_ground(const Design& design, const Selection& selection) {
  std::vector<std::vector<Vec2>> lines;
  for (const Handle handle : selection) {
    if (handle.part != Part::point) continue;
    if (lines.empty() || !selection.contains({Part::point, handle.item - 1})) lines.emplace_back();
    lines.back().push_back((*design.points)[handle.item]);
  }
  return lines;
}

Selection transform_ground(Design& design, const Selection& selection, const Transform& transform) {
  std::vector<std::vector<Vec2>> lines = selected_ground(design, selection);
  if (lines.empty()) return {};
  std::vector<Vec2> rest;
  for (std::size_t i = 0; i < design.points->size(); ++i) {
    if (!selection.contains({Part::point, i})) rest.push_back((*design.points)[i]);
  }
  design.points = std::move(rest);
  for (std::vector<Vec2>& line : lines) {
    for (Vec2& point : line) point = as_ground(design, transform.place(point));
    line = one_way(line);
    // The other point of a cliff at either end stays.
    lay_ground(design, line, line.front().x + finest_step / 2, line.back().x - finest_step / 2);
  }
  Selection moved;
  for (const std::vector<Vec2>& line : lines) select_ground(design, line, moved);
  return moved;
}

/// One round of Chaikin's corner cutting. `taken` is given the place in the result of each point that stands
/// for a chosen one.
template <class Chosen, class Taken>
std::vector<Vec2> cut_corners(std::span<const Vec2> points, bool closed, Chosen chosen, Taken taken) {
  // A corner of under two degrees is round already, and cutting it would only lengthen the file.
  constexpr double straight = 0.9994;
  std::vector<Vec2> cut;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 at = points[i];
    const Vec2 before = points[(i + points.size() - 1) % points.size()];
    const Vec2 after = points[(i + 1) % points.size()];
    const Vec2 first = snapped(engine::mix(at, before, 0.25), finest_step);
    const Vec2 second = snapped(engine::mix(at, after, 0.25), finest_step);
    const bool sharp = engine::dot(engine::direction(at - before), engine::direction(after - at)) < straight;
    const bool roomy = std::min(engine::length(first - at), engine::length(second - at)) > 10 * finest_step;
    const bool cuts = chosen(i) && sharp && roomy && (closed || (i > 0 && i + 1 < points.size()));
    for (const Vec2 point : cuts ? std::vector{first, second} : std::vector{at}) {
      if (chosen(i)) taken(cut.size());
      cut.push_back(point);
    }
  }
  return cut;
}

}  // namespace

Vec2 Transform::turn(Vec2 arrow) const {
  const Vec2 up = engine::heading(degrees);
  const Vec2 turned = Vec2{up.y, -up.x} * (flipped ? -arrow.x : arrow.x) + up * arrow.y;
  return up.x * up.y == 0 ? tidy(turned) : snapped(turned, finest_step);
}

Vec2 Transform::place(Vec2 point) const {
  const Vec2 placed = centre + turn(point - centre) * factor + shift;
  return factor == 1 ? tidy(placed) : snapped(placed, finest_step);
}

Transform transform_for(Tool tool, const engine::Box& bounds, const Drag& drag) {
  Transform transform{.centre = tidy(bounds.centre())};
  const Vec2 from = drag.from - transform.centre;
  const Vec2 to = drag.to.at - transform.centre;
  if (tool == Tool::rotate) {
    transform.degrees =
        engine::wrap_degrees(snapped(engine::bearing(to) - engine::bearing(from), drag.to.angle_step()));
  } else {
    // A drag from the very centre would otherwise grow it a hundredfold.
    const double reach = std::max(engine::length(from), 4 * drag.to.radius);
    const double step = drag.to.grid > 0 ? 0.1 : 0.01;
    transform.factor = std::max(snapped(1 + (engine::length(to) - engine::length(from)) / reach, step), step);
  }
  return transform;
}

Selection transform_selection(Design& design, const Shapes& shapes, const Selection& selection,
                              const Transform& transform) {
  Selection after = transform_ground(design, selection, transform);
  Selection wholes;
  for (const Handle handle : selection) {
    if (handle.part == Part::point) continue;
    after.insert(handle);
    if (handle.part != Part::corner) wholes.insert(handle.whole());
  }
  for (const Handle handle : selection) {
    if (handle.part != Part::corner || wholes.contains(handle.whole())) continue;
    Vec2& corner = design.rocks[handle.item].points[handle.corner];
    corner = within_width(design, transform.place(corner));
  }
  for (const Handle whole : wholes) transform_thing(design, shapes, whole, transform);
  return after;
}

Selection smooth_selection(Design& design, const Selection& selection) {
  Selection after = selection;
  std::erase_if(after, [](Handle handle) { return handle.in_outline(); });
  if (design.points) {
    design.points = cut_corners(
        *design.points, false,
        [&](std::size_t i) {
          return selection.contains({Part::point, i});
        },
        [&](std::size_t i) {
          after.insert({Part::point, i});
        });
  }
  for (std::size_t rock = 0; rock < design.rocks.size(); ++rock) {
    const bool whole = selection.contains({Part::rock, rock});
    design.rocks[rock].points = cut_corners(
        design.rocks[rock].points, true,
        [&](std::size_t i) {
          return whole || selection.contains({Part::corner, rock, i});
        },
        [&](std::size_t i) {
          after.insert(whole ? Handle{Part::rock, rock} : Handle{Part::corner, rock, i});
        });
  }
  return after;
}

void select_ground(const Design& design, std::span<const Vec2> line, Selection& selection) {
  const std::vector<Vec2>& points = *design.points;
  const auto found = std::search(points.begin(), points.end(), line.begin(), line.end());
  if (found == points.end()) return;
  const auto first = static_cast<std::size_t>(found - points.begin());
  for (std::size_t i = 0; i < line.size(); ++i) selection.insert({Part::point, first + i});
}

}  // namespace lander
