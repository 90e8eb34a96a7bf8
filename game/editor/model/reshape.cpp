#include "game/editor/model/reshape.hpp"

#include <limits>

#include "engine/core/trigonometry.hpp"
#include "game/editor/model/edits.hpp"

namespace lander {
namespace {

void transform_pad(PadDesign& pad, double height, double world_width, const Transform& transform) {
  const Vec2 centre = transform.place({(pad.left + pad.right) / 2, height});
  const double width = std::min(as_length(std::abs(pad.right - pad.left) * transform.factor), world_width);
  pad.left = tidy(std::clamp(centre.x - width / 2, 0.0, world_width - width));
  pad.right = std::min(tidy(pad.left + width), world_width);
  if (pad.y) pad.y = centre.y;
}

void transform_motion(Motion& motion, const Transform& transform) {
  const auto carry = [&](Vec2& offset) { offset = tidy(transform.turn(offset) * transform.factor); };
  carry(motion.travel);
  if (motion.path) std::ranges::for_each(*motion.path, carry);
  if (motion.pivot) motion.pivot = transform.place(*motion.pivot);
  if (transform.flipped) motion.spin = 0 - motion.spin;
}

void transform_object(Design& design, const Figure& figure, const Transform& transform) {
  write_out(design, figure.handle);
  const Geometry geometry = geometry_of(design, figure.handle);
  const auto move = [&](Vec2& point) { point = within_width(design, transform.place(point)); };
  if (geometry.deck) transform_pad(*geometry.deck, figure.centre.y, design.world.width, transform);
  if (geometry.corners) std::ranges::for_each(*geometry.corners, move);
  if (geometry.centre) move(*geometry.centre);
  if (geometry.radius)
    *geometry.radius = std::max(as_length(*geometry.radius * transform.factor), geometry.least_radius);
  if (Vec2* const size = geometry.size) {
    const Vec2 across = transform.turn({1, 0});
    if (std::abs(across.y) > std::abs(across.x)) std::swap(size->x, size->y);
    *size = as_size(*size * transform.factor);
  }
  if (geometry.motion) transform_motion(*geometry.motion, transform);
  if (geometry.arrow) *geometry.arrow = transform.turn(*geometry.arrow);
  if (double* const angle = geometry.angle)
    *angle = tidy(engine::wrap_degrees((transform.flipped ? -*angle : *angle) + transform.degrees));
}

/// The stretches of terrain whose points are selected, from left to right.
std::vector<std::vector<Vec2>> selected_ground(const Design& design, const Selection& selection) {
  std::vector<std::vector<Vec2>> lines;
  for (const Handle handle : selection) {
    if (handle.part != Part::point) continue;
    if (lines.empty() || !selection.contains(Handle::point(handle.item - 1))) lines.emplace_back();
    lines.back().push_back((*design.points)[handle.item]);
  }
  return lines;
}

Selection transform_ground(Design& design, const Selection& selection, const Transform& transform) {
  std::vector<std::vector<Vec2>> lines = selected_ground(design, selection);
  if (lines.empty()) return {};
  std::vector<Vec2> rest;
  for (std::size_t i = 0; i < design.points->size(); ++i) {
    if (!selection.contains(Handle::point(i))) rest.push_back((*design.points)[i]);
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

/// One round of Chaikin's corner cutting, on the points whose handles are selected. The handles of the points
/// that take their places are added to `after`.
template <class HandleOf>
std::vector<Vec2> cut_corners(std::span<const Vec2> points, bool closed, const HandleOf& handle_of,
                              const Selection& selection, Selection& after) {
  // A corner of under two degrees is round already, and cutting it would only lengthen the file.
  constexpr double straight = 0.9994;
  std::vector<Vec2> cut;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 at = points[i];
    const Vec2 before = points[(i + points.size() - 1) % points.size()];
    const Vec2 next = points[(i + 1) % points.size()];
    const Vec2 first = snapped(engine::mix(at, before, 0.25), finest_step);
    const Vec2 second = snapped(engine::mix(at, next, 0.25), finest_step);
    const bool sharp = engine::dot(engine::direction(at - before), engine::direction(next - at)) < straight;
    const bool roomy = std::min(engine::length(first - at), engine::length(second - at)) > 10 * finest_step;
    const bool chosen = selection.contains(handle_of(i));
    const bool cuts = chosen && sharp && roomy && (closed || (i > 0 && i + 1 < points.size()));
    for (const Vec2 point : cuts ? std::vector{first, second} : std::vector{at}) {
      if (chosen) after.insert(handle_of(cut.size()));
      cut.push_back(point);
    }
  }
  return cut;
}

struct HoldingCircle {
  Vec2 centre{0, 0};
  double radius = std::numeric_limits<double>::infinity();
  std::array<Vec2, 3> rim{};  ///< The points that fix it.

  bool holds(Vec2 point) const { return engine::length(point - centre) <= radius * (1 + 1e-9) + 1e-9; }
};

/// Where `b` and `c` are one point, it and `a` are the ends of a diameter.
HoldingCircle circle_through(Vec2 a, Vec2 b, Vec2 c) {
  const Vec2 u = b - a;
  const Vec2 v = c - a;
  if (b != c && engine::cross(u, v) == 0) return {};
  const Vec2 arm = b == c ? u * 0.5
                          : engine::perpendicular(u * engine::dot(v, v) - v * engine::dot(u, u)) /
                                (2 * engine::cross(u, v));
  return {a + arm, engine::length(arm), {a, b, c}};
}

/// The smallest circle that holds the rim of `old` and a point outside it.
HoldingCircle grown_to(const HoldingCircle& old, Vec2 point) {
  HoldingCircle smallest;
  for (const Vec2 b : old.rim) {
    for (const Vec2 c : old.rim) {
      const HoldingCircle circle = circle_through(point, b, c);
      const auto held = [&](Vec2 other) { return circle.holds(other); };
      if (circle.radius < smallest.radius && std::ranges::all_of(old.rim, held)) smallest = circle;
    }
  }
  return smallest;
}

/// Of one or more points.
Vec2 centre_of_smallest_circle(std::span<const Vec2> points) {
  HoldingCircle circle = circle_through(points[0], points[0], points[0]);
  while (true) {
    const Vec2 farthest_point =
        std::ranges::max(points, {}, [&](Vec2 point) { return engine::length(point - circle.centre); });
    if (circle.holds(farthest_point)) return circle.centre;
    const HoldingCircle grown = grown_to(circle, farthest_point);
    // Only rounding can keep it from growing.
    if (grown.radius <= circle.radius || std::isinf(grown.radius)) return circle.centre;
    circle = grown;
  }
}

}  // namespace

Vec2 Transform::turn(Vec2 arrow) const {
  const Vec2 up = engine::heading(degrees);
  const Vec2 turned = engine::turned({flipped ? -arrow.x : arrow.x, arrow.y}, up);
  return up.x * up.y == 0 ? tidy(turned) : snapped(turned, finest_step);
}

Vec2 Transform::place(Vec2 point) const {
  const Vec2 placed = centre + turn(point - centre) * factor + shift;
  return factor == 1 ? tidy(placed) : snapped(placed, finest_step);
}

Transform Transform::then(const Transform& next) const {
  return {.centre = centre,
          .degrees = engine::wrap_degrees(degrees + next.degrees),
          .factor = tidy(factor * next.factor)};
}

Vec2 pivot_of(const Shapes& shapes, const Selection& selection) {
  std::vector<Vec2> points;
  for (const Handle handle : selection) {
    const Geometry geometry = handle.in_outline() ? Geometry{} : shapes.figure_of(handle).geometry;
    if (geometry.corners) {
      points.insert(points.end(), geometry.corners->begin(), geometry.corners->end());
    } else if (handle.in_outline() || geometry.placed()) {
      points.push_back(shapes.place_of(handle.in_outline() ? handle : handle.whole()));
    }
  }
  return snapped(points.empty() ? shapes.bounds_of(selection).centre() : centre_of_smallest_circle(points),
                 finest_step / 2);
}

Transform transform_for(const Tool& tool, Vec2 pivot, const Drag& drag) {
  Transform transform{.centre = pivot};
  const Vec2 from = drag.from - transform.centre;
  const Vec2 to = drag.to.at - transform.centre;
  if (tool.action == Tool::Action::rotate) {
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
    Vec2& corner = (*geometry_of(design, handle).corners)[handle.corner];
    corner = within_width(design, transform.place(corner));
  }
  for (const Handle whole : wholes) transform_object(design, shapes.figure_of(whole), transform);
  return after;
}

Selection smooth_selection(Design& design, const Selection& selection) {
  Selection after = selection;
  std::erase_if(after, [](Handle handle) { return handle.in_outline(); });
  if (design.points) design.points = cut_corners(*design.points, false, Handle::point, selection, after);
  for (const Handle object : objects_of(selection)) {
    std::vector<Vec2>* const corners = geometry_of(design, object).corners;
    const bool whole = selection.contains(object);
    const auto handle_of = [&](std::size_t i) { return whole ? object : object.with(Part::corner, i); };
    if (corners) *corners = cut_corners(*corners, true, handle_of, selection, after);
  }
  return after;
}

void select_ground(const Design& design, std::span<const Vec2> line, Selection& selection) {
  const std::vector<Vec2>& points = *design.points;
  const auto found = std::search(points.begin(), points.end(), line.begin(), line.end());
  if (found == points.end()) return;
  const auto first = static_cast<std::size_t>(found - points.begin());
  for (std::size_t i = 0; i < line.size(); ++i) selection.insert(Handle::point(first + i));
}

}  // namespace lander
