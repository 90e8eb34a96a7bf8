#include "game/sim/mission.hpp"
#include "game/view/effects/effects.hpp"
#include "game/view/places.hpp"

namespace lander {
namespace {

/// One of `count` arcs that ring the lander, the first at the top.
void stroke_plate(const Canvas& canvas, Vec2 centre, double radius, std::uint32_t plate, std::uint32_t count,
                  Colour colour) {
  std::array<Vec2, 15> points{};
  const double span = 360.0 / count;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double share = static_cast<double>(i) / (points.size() - 1) - 0.5;
    points[i] = centre + engine::heading(span * plate + (span - 18) * share) * Vec2{radius, -radius};
  }
  canvas.list.polyline(points, 2.4 * canvas.ui_scale, colour);
}

void stroke_knock_sparks(const Canvas& canvas, const Shot& shot, double seconds) {
  const Rules& rules = shot.rules();
  const State struck = shot.attempt->moment_at(shot.lander.knock_tick + 1).state;
  const Vec2 contact =
      nearest_solid(rules, struck.position, 1.2 * hull_radius(rules.craft.size), TickPart::instant(struck))
          .value_or(struck.position);
  const Vec2 away = struck.position == contact ? Vec2{0, 1} : engine::direction(struck.position - contact);
  draw_sparks(canvas, {shot.place(contact), away, rules.craft.size * shot.camera.zoom}, 1, seconds,
              struck.tick);
}

}  // namespace

void draw_knock(const Canvas& canvas, const Shot& shot) {
  constexpr double seconds_shown = 2.2;
  const State& lander = shot.lander;
  const double seconds =
      std::max(shot.ticks - lander.knock_tick, 0.0) * tick_seconds + shot.seconds_since_end;
  if (lander.knocks == 0 || seconds >= seconds_shown) return;
  const std::uint32_t count = shot.rules().craft.armour;
  const std::uint32_t left = armour_left(shot.rules(), lander);
  const Pose pose = shot.pose();
  const double radius = 1.25 * pose.radius() + 4 * canvas.ui_scale;
  const double opacity = std::min(2 * (seconds_shown - seconds), 1.0);
  for (std::uint32_t plate = 0; plate < left; ++plate)
    stroke_plate(canvas, pose.centre, radius, plate, count,
                 mix(ink::text, ink::guide, 3 * seconds).faded(opacity));
  if (left < count && seconds < 1) {
    const double thrown = canvas.reduced_motion ? 0 : seconds * (2 - seconds);
    stroke_plate(canvas, pose.centre, radius * (1 + thrown), left, count,
                 ink::danger.faded(1.5 * (1 - seconds)));
  }
  if (seconds < 0.7 && canvas.extras()) stroke_knock_sparks(canvas, shot, seconds);
}

}  // namespace lander
