#include "game/editor/model/pick.hpp"

#include <limits>

#include "engine/core/polygon.hpp"
#include "engine/core/utf8.hpp"

namespace lander {
namespace {

std::vector<PlacedHandle> handles_near(const Shapes& shapes, const Pointer& pointer) {
  return shapes.handles_in(engine::Box{pointer.at, pointer.at}.grown(pointer.radius));
}

std::optional<Handle> nearest_of(std::span<const PlacedHandle> handles, const Pointer& pointer) {
  const auto distance = [&](const PlacedHandle& placed) { return engine::length(placed.at - pointer.at); };
  const auto nearest = std::ranges::min_element(handles, {}, distance);
  if (nearest == handles.end() || distance(*nearest) > pointer.radius) return std::nullopt;
  return nearest->handle;
}

/// The corner that begins the outline's nearest edge, and the distance to that edge.
std::pair<std::size_t, double> nearest_edge(std::span<const Vec2> corners, Vec2 at) {
  std::pair<std::size_t, double> nearest{0, std::numeric_limits<double>::infinity()};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const double distance = engine::polygon_edge(corners, i).distance_to(at);
    if (distance <= nearest.second) nearest = {i, distance};
  }
  return nearest;
}

bool is_on(const Shapes& shapes, const Figure& figure, Vec2 at, double reach) {
  const Geometry& geometry = figure.geometry;
  if (geometry.words) return box_of_words(figure, reach).contains(at);
  if (geometry.radius) return engine::length(at - figure.centre) <= std::max(*geometry.radius, reach);
  if (!geometry.placed()) return engine::length(at - figure.centre) <= 1.4 * reach;
  if (figure.handle == Handle::start()) return engine::length(at - figure.centre) <= shapes.hull_radius();
  if (!figure.bounds.grown(reach).contains(at)) return false;
  if (geometry.corners)
    return engine::polygon_contains(*geometry.corners, at) ||
           nearest_edge(*geometry.corners, at).second <= reach;
  // A box is taken by its edge, so that a selection can be dragged round what is inside it.
  if (geometry.size) return !figure.bounds.grown(-reach).contains(at);
  return engine::Segment{figure.bounds.min, figure.bounds.max}.distance_to(at) <= reach;
}

}  // namespace

engine::Box box_of_words(const Figure& figure, double radius) {
  constexpr double columns = 34;
  const auto letters = static_cast<double>(engine::column_count(*figure.geometry.words));
  const Vec2 half =
      Vec2{0.53 * std::min(letters, columns) + 0.8, 1.2 * std::max(std::ceil(letters / columns), 1.0)} *
      radius;
  return {figure.centre - half, figure.centre + half};
}

std::optional<Handle> pick(const Shapes& shapes, const Pointer& pointer) {
  const std::optional<Handle> pad = pick_object(shapes, pointer, &Geometry::deck);
  std::vector<PlacedHandle> near = handles_near(shapes, pointer);
  std::erase_if(near, [&](const PlacedHandle& placed) {
    return pad && placed.handle.in_outline() &&
           is_on(shapes, shapes.figure_of(*pad), placed.at, pointer.radius);
  });
  if (const std::optional<Handle> nearest = nearest_of(near, pointer)) return nearest;
  return pad ? pad : pick_object(shapes, pointer, [](const Geometry&) { return true; });
}

std::optional<Handle> pick_point(const Shapes& shapes, const Pointer& pointer) {
  std::vector<PlacedHandle> near = handles_near(shapes, pointer);
  std::erase_if(near, [](const PlacedHandle& placed) { return !placed.handle.in_outline(); });
  return nearest_of(near, pointer);
}

std::optional<Handle> pick_object(const Shapes& shapes, const Pointer& pointer,
                                  const std::function<bool(const Geometry&)>& wanted) {
  const auto area = [](const Figure& figure) { return figure.bounds.size().x * figure.bounds.size().y; };
  const Figure* smallest = nullptr;
  for (const Figure& figure : shapes.figures()) {
    if (!wanted(figure.geometry) || (smallest && area(*smallest) <= area(figure))) continue;
    if (is_on(shapes, figure, pointer.at, pointer.radius) ||
        is_on(shapes, figure, shapes.placement_of(figure, pointer).seen(pointer.at), pointer.radius))
      smallest = &figure;
  }
  return smallest ? std::optional(smallest->handle) : std::nullopt;
}

std::optional<Handle> pick_for_link(const Shapes& shapes, const Pointer& pointer,
                                    const std::function<bool(const Geometry&)>& wanted) {
  if (const std::optional<Handle> object = pick_object(shapes, pointer, wanted)) return object;
  for (const Figure& figure : shapes.figures()) {
    if (figure.geometry.size && wanted(figure.geometry) && figure.bounds.contains(pointer.at))
      return figure.handle;
  }
  return std::nullopt;
}

std::optional<Handle> pick_edge(const Shapes& shapes, const Pointer& pointer) {
  std::optional<Handle> nearest;
  double least = pointer.radius;
  for (const Figure& figure : shapes.figures()) {
    if (!figure.geometry.corners) continue;
    const auto [corner, distance] = nearest_edge(*figure.geometry.corners, pointer.at);
    if (distance > least) continue;
    least = distance;
    nearest = figure.handle.with(Part::corner, corner);
  }
  return nearest;
}

Selection pick_within(const Shapes& shapes, const engine::Box& box) {
  Selection selection;
  for (const Figure& figure : shapes.figures()) {
    if (box.with(figure.bounds) == box) selection.insert(figure.handle);
  }
  for (const auto& [handle, at] : shapes.handles_in(box)) {
    // A box has no ends or corners of its own to select, so its centre is enough.
    const bool by_centre = handle.part == Part::whole && shapes.figure_of(handle).geometry.size;
    if ((by_centre || handle.is_end() || handle.in_outline()) && !selection.contains(handle.whole()))
      selection.insert(handle);
  }
  return selection;
}

}  // namespace lander
