#include "game/view/strokes.hpp"

#include "engine/draw/mesh.hpp"

namespace lander {
namespace {

int soft_slices(double radius) {
  return static_cast<int>(std::clamp(4.5 * std::sqrt(radius), 5.0, 56.0));
}

/// Adds a row of four corners across a stroke. `across` has length 1.
void extend_stroke(engine::Mesh& stroke, Vec2 at, Vec2 across, double width, Colour colour) {
  const double core = width > 1.4 ? (width - 1) / 2 : 0;
  const double rim = core > 0 ? core + 1 : std::max(width, 1.0);
  stroke.add(at - across * rim, colour.faded(0));
  stroke.add(at - across * core, colour.faded(width));
  stroke.add(at + across * core, colour.faded(width));
  stroke.add(at + across * rim, colour.faded(0));
}

}  // namespace

void soft_line(const Canvas& canvas, Vec2 from, Vec2 to, double width, Colour colour) {
  if (!Box::around(from, to).grown(width).overlaps(canvas.picture())) return;
  const Vec2 along = engine::direction(to - from);
  // A wide line runs on a little, so that it meets the next at a corner.
  const Vec2 cap = along * std::max((width - 1) / 2, 0.0);
  engine::Mesh stroke(canvas.list, 4);
  for (const Vec2 end : {from - cap, to + cap})
    extend_stroke(stroke, end, engine::perpendicular(along), width, colour);
}

void soft_polygon(const Canvas& canvas, std::span<const Vec2> corners, Colour colour) {
  Vec2 middle{0, 0};
  for (const Vec2 corner : corners) middle += corner / static_cast<double>(corners.size());
  engine::Mesh mesh(canvas.list, 3);
  for (std::size_t i = 0; i <= corners.size(); ++i) {
    const Vec2 corner = corners[i % corners.size()];
    const Vec2 out = engine::direction(corner - middle);
    mesh.add(middle, colour);
    mesh.add(corner - out * 0.5, colour);
    mesh.add(corner + out * 0.8, colour.faded(0));
  }
}

void soft_disc(const Canvas& canvas, Vec2 centre, double radius, Colour colour) {
  engine::shade_rings(canvas.list, centre, soft_slices(radius),
                      {{0, colour}, {radius - 0.5, colour}, {radius + 0.8, colour.faded(0)}});
}

void soft_ring(const Canvas& canvas, Vec2 centre, double radius, double width, Colour colour, double share) {
  const double slices = soft_slices(radius) + 4;
  engine::Mesh stroke(canvas.list, 4);
  for (int i = 0; i < share * slices + 1; ++i) {
    const Vec2 out = engine::heading(360 * std::min(i / slices, share)) * Vec2{1, -1};
    extend_stroke(stroke, centre + out * radius, out, width, colour);
  }
}

void soft_chevron(const Canvas& canvas, Vec2 tip, Vec2 way, double size, Colour colour) {
  for (const double side : {-1, 1})
    soft_line(canvas, tip, tip - (way + engine::perpendicular(way) * side) * size, std::max(0.32 * size, 1.2),
              colour);
}

void soft_box(const Canvas& canvas, const Box& box, double feather, Colour colour) {
  engine::rectangle(canvas.list, box, colour);
  engine::Mesh border(canvas.list, 2);
  for (const Vec2 way : {Vec2{1, 1}, {1, -1}, {-1, -1}, {-1, 1}, {1, 1}}) {
    const Vec2 corner = box.centre() + way * box.size() * 0.5;
    border.add(corner, colour);
    border.add(corner + way * feather, colour.faded(0));
  }
}

/// The dashes are counted from `from`, and only those in the picture cost anything.
void draw_dashes(const Canvas& canvas, Vec2 from, Vec2 to, Colour colour) {
  if (!Box::around(from, to).overlaps(canvas.picture())) return;
  const double pitch = 12 * canvas.ui_scale;
  const Vec2 way = engine::direction(to - from);
  const double middle = engine::dot(canvas.size * 0.5 - from, way);
  const double reach = engine::length(canvas.size) / 2;
  const double first = std::floor(std::max(middle - reach, 0.0) / pitch) * pitch;
  const double last = std::min(middle + reach, engine::length(to - from));
  for (int i = 0; first + i * pitch < last; ++i) {
    const double along = first + i * pitch;
    soft_line(canvas, from + way * along, from + way * std::min(along + pitch / 2, last),
              1.2 * canvas.ui_scale, colour);
  }
}

void draw_dashed_ring(const Canvas& canvas, Vec2 centre, double radius, Colour colour) {
  const int count = static_cast<int>(std::clamp(radius / (2 * canvas.ui_scale), 8.0, 120.0));
  const auto at = [&](double dash) { return centre + engine::heading(360 * dash / count) * radius; };
  for (int i = 0; i < count; ++i) soft_line(canvas, at(i), at(i + 0.5), 1.2 * canvas.ui_scale, colour);
}

void draw_dashed_box(const Canvas& canvas, const Box& box, Colour colour) {
  for (const Vec2 corner : {box.min, box.max}) {
    draw_dashes(canvas, corner, {box.max.x, box.min.y}, colour);
    draw_dashes(canvas, corner, {box.min.x, box.max.y}, colour);
  }
}

void draw_chevron(const Canvas& canvas, Vec2 tip, Vec2 way, double size, Colour colour) {
  const Vec2 back = tip - way * size;
  const Vec2 aside = engine::perpendicular(way) * size;
  canvas.list.polyline(std::array{back + aside, tip, back - aside}, std::max(size * 0.3, 1.0), colour);
}

void draw_rays(const Canvas& canvas, Vec2 centre, double radius, Colour colour, double seconds) {
  const double life = seconds / 0.5;
  if (!canvas.extras() || life >= 1) return;
  const double size = 14 * canvas.ui_scale;
  const double reach = radius + 3 * size * life * (2 - life);
  for (int ray = 0; ray < 12; ++ray) {
    const Vec2 way = engine::heading(30 * ray);
    canvas.list.line(centre + way * reach, centre + way * (reach + size * (1 - life)), 1.8 * canvas.ui_scale,
                     colour.faded(1 - life));
  }
}

void write_winnings(const Canvas& canvas, Vec2 at, std::string_view words, const TextStyle& style,
                    double life) {
  at.y -= canvas.reduced_motion ? 0 : 26 * life * canvas.ui_scale;
  if (life < 1 && at.y > canvas.stage().min.y && at.y < canvas.stage().max.y)
    canvas.list.text(at, words, style.in(style.colour.faded(3 * (1 - life))));
}

}  // namespace lander
