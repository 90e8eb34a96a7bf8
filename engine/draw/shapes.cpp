#include "engine/draw/shapes.hpp"

#include <array>

#include "engine/core/trigonometry.hpp"

namespace engine {
namespace {

/// Calls `visit(from, to)` with the directions that bound each slice of a circle.
template <class Visit>
void for_each_slice(double radius, Visit visit) {
  const int count = static_cast<int>(std::clamp(6 * std::sqrt(std::max(radius, 0.0)), 10.0, 96.0));
  Vec2 from = heading(0);
  for (int i = 1; i <= count; ++i) {
    const Vec2 to = heading(360.0 * i / count);
    visit(from, to);
    from = to;
  }
}

constexpr std::size_t corner_steps = 5;
using RoundedOutline = std::array<Vec2, 4 * corner_steps>;

RoundedOutline rounded_outline(const Box& inner, double radius) {
  const std::array<Vec2, 4> centres{
      inner.max, {inner.max.x, inner.min.y}, inner.min, {inner.min.x, inner.max.y}};
  RoundedOutline points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::size_t corner = i / corner_steps;
    const double quarters =
        static_cast<double>(corner) + static_cast<double>(i % corner_steps) / (corner_steps - 1);
    points[i] = centres[corner] + heading(90 * quarters) * radius;
  }
  return points;
}

}  // namespace

void quad(DrawList& list, Vec2 a, Vec2 b, Vec2 c, Vec2 d, Colour near, Colour far) {
  list.triangle(a, b, c, near, near, far);
  list.triangle(a, c, d, near, far, far);
}

void rectangle(DrawList& list, const Box& box, Colour top, Colour bottom) {
  quad(list, box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, top, bottom);
}

void convex_polygon(DrawList& list, std::span<const Vec2> corners, Colour colour) {
  for (std::size_t i = 2; i < corners.size(); ++i)
    list.triangle(corners[0], corners[i - 1], corners[i], colour);
}

void rounded_rectangle(DrawList& list, const Box& box, double radius, Colour fill, Colour border) {
  const auto whole = [](Vec2 p) { return Vec2{std::round(p.x), std::round(p.y)}; };
  radius = std::max(std::min({radius, box.size().x / 2, box.size().y / 2}), 1.5);
  const Box inner = Box{whole(box.min), whole(box.max)}.grown(-radius);
  const RoundedOutline inside = rounded_outline(inner, radius - 1.5);
  const RoundedOutline edge = rounded_outline(inner, radius - 0.5);
  const RoundedOutline outside = rounded_outline(inner, radius + 0.5);
  if (fill.a > 0) convex_polygon(list, inside, fill);
  for (std::size_t i = 0; i < edge.size(); ++i) {
    const std::size_t j = (i + 1) % edge.size();
    quad(list, inside[i], inside[j], edge[j], edge[i], fill, border);
    quad(list, edge[i], edge[j], outside[j], outside[i], border, border.faded(0));
  }
}

void disc(DrawList& list, Vec2 centre, double radius, Colour centre_colour, Colour rim_colour) {
  for_each_slice(radius, [&](Vec2 from, Vec2 to) {
    list.triangle(centre, centre + from * radius, centre + to * radius, centre_colour, rim_colour,
                  rim_colour);
  });
}

void glow(DrawList& list, Vec2 centre, double radius, Colour colour) {
  const double knee = radius * 0.45;
  const Colour dim = colour.faded(0.32);
  for_each_slice(radius / 4, [&](Vec2 from, Vec2 to) {
    list.triangle(centre, centre + from * knee, centre + to * knee, colour, dim, dim);
    quad(list, centre + from * knee, centre + to * knee, centre + to * radius, centre + from * radius, dim,
         colour.faded(0));
  });
}

void ribbon(DrawList& list, std::span<const Vec2> path, double reach, Colour colour) {
  const auto mitre = [&](std::size_t i) {
    const Vec2 before = direction(path[i] - path[i == 0 ? 0 : i - 1]);
    const Vec2 after = direction(path[std::min(i + 1, path.size() - 1)] - path[i]);
    const Vec2 along = direction(before + after);
    return perpendicular(along) * reach / std::max({dot(along, before), dot(along, after), 0.6});
  };
  Vec2 from = path.empty() ? Vec2{0, 0} : mitre(0);
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Vec2 to = mitre(i);
    quad(list, path[i - 1], path[i], path[i] + to, path[i - 1] + from, colour, colour.faded(0));
    quad(list, path[i - 1], path[i], path[i] - to, path[i - 1] - from, colour, colour.faded(0));
    from = to;
  }
}

void ring(DrawList& list, Vec2 centre, double radius, double width, Colour colour) {
  for_each_slice(radius, [&](Vec2 from, Vec2 to) {
    list.line(centre + from * radius, centre + to * radius, width, colour);
  });
}

}  // namespace engine
