#include "game/view/markers.hpp"

#include "game/sim/step.hpp"
#include "game/view/framing.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// `way` is a direction on screen.
void draw_arrow(const Canvas& canvas, Vec2 at, Vec2 way, Colour colour) {
  const Vec2 along = way * (8 * canvas.ui_scale);
  const Vec2 across = engine::perpendicular(along) * 0.7;
  const std::array corners{at - along * 0.3, at - along + across, at + along, at - along - across,
                           at - along * 0.3};
  engine::convex_polygon(canvas.list, std::span(corners).first<4>(), colour);
  engine::ribbon(canvas.list, corners, 1.1, colour);
}

void draw_pad_pointer(const Canvas& canvas, Vec2 target, const Pad& pad, double distance) {
  const Box stage = canvas.stage().grown(-12 * canvas.ui_scale);
  const Vec2 at{std::max(std::min(target.x, stage.max.x), stage.min.x),
                std::max(std::min(target.y, stage.max.y), stage.min.y)};
  const bool on_right = at.x > canvas.size.x / 2;
  const Label words("×{} {}", pad.multiplier, with_commas(static_cast<std::int64_t>(distance)).view());
  const TextStyle style = canvas.text(13, canvas.palette.pad, on_right ? Align::right : Align::left);
  const Vec2 start = at + Vec2{(on_right ? -16 : 16) * canvas.ui_scale, 0};
  canvas.panel(Box::around(at, start + Vec2{style.width_of(words) * (on_right ? -1 : 1), 0})
                   .grown(13 * canvas.ui_scale));
  draw_arrow(canvas, at, engine::direction(target - canvas.size * 0.5), canvas.palette.pad);
  canvas.list.text(start, words, style);
}

}  // namespace

Box brake_label_box(const Canvas& canvas, Vec2 mark, std::span<const Box> taken) {
  const Vec2 size = Vec2{92, 20} * canvas.ui_scale;
  const double gap = 11 * canvas.ui_scale;
  for (const double left : {gap, -gap - size.x}) {
    const Box box = Box::at(mark + Vec2{left, -size.y / 2}, size);
    const bool clear =
        std::ranges::none_of(taken, [&](const Box& other) { return box.grown(gap).overlaps(other); });
    if (clear && box.min.x > 0 && box.max.x < canvas.size.x) return box;
  }
  return Box::at({taken.back().min.x, taken.back().max.y + 2 * canvas.ui_scale}, size);
}

void draw_brake_label(const Canvas& canvas, const Box& box, double seconds) {
  const Label words =
      seconds < 0.1 ? Label("BURN NOW") : Label("BURN {:.1f} s", std::floor(seconds * 10) / 10);
  canvas.plate(box);
  engine::fitted_text(canvas.list, box.centre(), words, canvas.text(13, ink::amber, Align::centre),
                      box.size().x);
}

Box overhead_marker_box(const Canvas& canvas, double x) {
  const Vec2 size = Vec2{104, 28} * canvas.ui_scale;
  return Box::at(
      {std::max(std::min(x - 16 * canvas.ui_scale, canvas.size.x - size.x), 0.0), canvas.stage().min.y},
      size);
}

void draw_overhead_marker(const Canvas& canvas, double x, double angle, double altitude) {
  const Box box = overhead_marker_box(canvas, x);
  const double y = box.centre().y;
  canvas.panel(box, 1);
  draw_arrow(canvas, {box.min.x + 16 * canvas.ui_scale, y}, engine::heading(angle) * Vec2{1, -1}, ink::text);
  engine::fitted_text(canvas.list, {box.max.x - 10 * canvas.ui_scale, y},
                      Label("↑{}", altitude_reading(altitude).view()),
                      canvas.text(13, ink::text, Align::right), 64 * canvas.ui_scale);
}

void draw_pad_pointers(const Canvas& canvas, const Camera& camera, const Rules& rules, Vec2 lander) {
  const auto distance_to = [&](const Pad& pad) {
    return engine::length(offset_between(rules.world, lander, pad.centre()));
  };
  std::array<const Pad*, 2> nearest{};
  for (const Pad& pad : rules.ground.pads()) {
    const Vec2 at = nearest_on_screen(rules.world, camera, pad.centre());
    const Vec2 half{pad.width() / 2 * camera.zoom, 0};
    if (Box{at - half, at + half}.overlaps({{0, 0}, canvas.size})) continue;
    const Pad*& best = nearest[at.x > canvas.size.x / 2 ? 1 : 0];
    if (!best || distance_to(pad) < distance_to(*best)) best = &pad;
  }
  for (const Pad* pad : nearest) {
    if (pad)
      draw_pad_pointer(canvas, nearest_on_screen(rules.world, camera, pad->centre()), *pad,
                       distance_to(*pad));
  }
}

}  // namespace lander
