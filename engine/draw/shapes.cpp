#include "engine/draw/shapes.hpp"

#include <array>

#include "engine/core/trigonometry.hpp"
#include "engine/draw/mesh.hpp"

namespace engine {
namespace {

int slices_for(double radius) {
  return static_cast<int>(std::clamp(6 * std::sqrt(std::max(radius, 0.0)), 10.0, 96.0));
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
  const std::array<Vec2, 4> centres{
      inner.max, {inner.max.x, inner.min.y}, inner.min, {inner.min.x, inner.max.y}};
  constexpr std::size_t steps = 5;
  Mesh mesh(list, 4);
  for (std::size_t i = 0; i <= 4 * steps; ++i) {
    const std::size_t corner = i / steps % 4;
    const Vec2 way =
        heading(90 * (static_cast<double>(corner) + static_cast<double>(i % steps) / (steps - 1)));
    mesh.add(inner.centre(), fill);
    mesh.add(centres[corner] + way * (radius - 1.5), fill);
    mesh.add(centres[corner] + way * (radius - 0.5), border);
    mesh.add(centres[corner] + way * (radius + 0.5), border.faded(0));
  }
}

void disc(DrawList& list, Vec2 centre, double radius, Colour centre_colour, Colour rim_colour) {
  shade_rings(list, centre, slices_for(radius), {{0, centre_colour}, {radius, rim_colour}});
}

void glow(DrawList& list, Vec2 centre, double radius, Colour colour) {
  shade_rings(list, centre, slices_for(radius / 4),
              {{0, colour}, {0.45 * radius, colour.faded(0.32)}, {radius, colour.faded(0)}});
}

void ribbon(DrawList& list, std::span<const Vec2> path, double reach, Colour colour) {
  Mesh mesh(list, 3);
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Vec2 before = direction(path[i] - path[i == 0 ? 0 : i - 1]);
    const Vec2 after = direction(path[std::min(i + 1, path.size() - 1)] - path[i]);
    const Vec2 along = direction(before + after);
    const Vec2 mitre = perpendicular(along) * reach / std::max({dot(along, before), dot(along, after), 0.6});
    for (const double side : {-1, 0, 1}) mesh.add(path[i] + mitre * side, colour.faded(side == 0 ? 1 : 0));
  }
}

void ring(DrawList& list, Vec2 centre, double radius, double width, Colour colour) {
  const int slices = slices_for(radius);
  const auto at = [&](int slice) { return centre + heading(360.0 * slice / slices) * radius; };
  for (int i = 0; i < slices; ++i) list.line(at(i), at(i + 1), width, colour);
}

}  // namespace engine
