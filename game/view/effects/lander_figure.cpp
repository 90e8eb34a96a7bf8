#include "game/view/effects/lander_figure.hpp"

#include <cassert>

#include "engine/core/polygon.hpp"
#include "engine/draw/mesh.hpp"

namespace lander {
namespace {

void join_points(engine::DrawList& list, const Pose& pose, std::span<const Vec2> points, double width,
                 Colour colour) {
  std::array<Vec2, 12> placed{};
  assert(points.size() <= placed.size());
  for (std::size_t i = 0; i < points.size(); ++i) placed[i] = pose.place(points[i]);
  list.polyline(std::span(placed).first(points.size()), width, colour);
}

}  // namespace

Vec2 LanderPart::middle() const {
  return engine::bounds_of(points).centre();
}

std::vector<Vec2> mirrored(std::vector<Vec2> points) {
  for (Vec2& point : points) point.x = -point.x;
  return points;
}

std::vector<Vec2> with_left_half(const std::vector<Vec2>& right_half) {
  std::vector<Vec2> whole = mirrored({right_half.rbegin(), right_half.rend()});
  whole.insert(whole.end(), right_half.begin(), right_half.end());
  return engine::distinct_corners(whole);
}

void outline_figure(engine::DrawList& list, const Pose& pose, std::span<const Vec2> outline, double width,
                    Colour colour) {
  join_points(list, pose, outline, width, colour);
  list.line(pose.place(outline.back()), pose.place(outline.front()), width, colour);
}

void fill_part(const Canvas& canvas, const LanderPart& part, const Pose& pose) {
  if (part.fill.a == 0) return;
  engine::shade_polygon(canvas.list, part.points, [&](Vec2 own) {
    const Colour shaded = mix(part.fill, rgb(0x141a30), own.x * 1.3 + 0.1);
    return engine::Corner{pose.place(own), canvas.palette.outlines_only ? canvas.palette.sky_top : shaded};
  });
}

void stroke_part(const Canvas& canvas, const LanderPart& part, const Pose& pose, Colour colour) {
  if (canvas.palette.outlines_only) colour = ink::text.faded(colour.a / 255.0);
  if (part.fill.a == 0) return join_points(canvas.list, pose, part.points, pose.stroke() * 1.1, colour);
  outline_figure(canvas.list, pose, part.points, pose.stroke() * 0.9, colour);
}

void sketch_lander(engine::DrawList& list, const Pose& pose, Colour colour) {
  const auto stroke = [&](std::initializer_list<Vec2> points) {
    join_points(list, pose, points, pose.stroke(), colour);
  };
  stroke({{-0.5, -0.5}, {-0.3, -0.15}, {-0.2, 0.15}, {0, 0.5}, {0.2, 0.15}, {0.3, -0.15}, {0.5, -0.5}});
  stroke({{-0.26, -0.05}, {0.26, -0.05}});
  stroke({{-0.35, -0.25}, {0.35, -0.25}});
  stroke({{-0.07, -0.25}, {-0.13, -0.4}, {0.13, -0.4}, {0.07, -0.25}});
}

}  // namespace lander
