#include "game/sim/edges.hpp"
#include "game/sim/mission.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/places.hpp"

namespace lander {
namespace {

constexpr Colour hull_colour = rgb(0xff5cf0);

/// Where a point is on screen, on the side of the seam that the lander is drawn on.
Vec2 by_the_lander(const Shot& shot, Vec2 point) {
  const Vec2 lander = shot.lander.position;
  return shot.camera.to_screen(lander + offset_between(shot.rules().world, lander, point));
}

Hull hull_on_screen(const Shot& shot, Vec2 centre, double angle) {
  Hull corners = hull_at(shot.rules().craft.size, angle);
  for (Vec2& corner : corners) corner = by_the_lander(shot, centre + corner);
  return corners;
}

void draw_labelled_arrow(const Canvas& canvas, Vec2 from, Vec2 along, std::string_view label, Colour colour) {
  const Vec2 tip = from + Vec2{along.x, -along.y};
  const Vec2 back = engine::direction(from - tip) * (7 * canvas.ui_scale);
  // A dark edge and a plate keep it readable over a flame or a crash.
  for (const auto& [width, paint] : {std::pair{4.0, ink::panel}, {1.6, colour}}) {
    canvas.list.line(from, tip, width * canvas.ui_scale, paint);
    for (const double side : {-0.5, 0.5})
      canvas.list.line(tip, tip + back + engine::perpendicular(back) * side, width * canvas.ui_scale, paint);
  }
  const TextStyle style = canvas.text(11.5, colour, Align::centre);
  const Vec2 half{style.width_of(label) / 2 + 5 * canvas.ui_scale, 9 * canvas.ui_scale};
  const Vec2 middle = tip + engine::direction(tip - from) * (half + 3 * canvas.ui_scale);
  engine::rounded_rectangle(canvas.list, {middle - half, middle + half}, 4 * canvas.ui_scale,
                            ink::panel.faded(0.85), {});
  canvas.list.text(middle, label, style);
}

/// Draws the last tick's forces as accelerations, all to one scale.
void draw_forces(const Canvas& canvas, Vec2 centre, double longest, const Rules& rules,
                 const Moment& moment) {
  struct Force {
    std::string_view name;
    Vec2 acceleration;
    Colour colour;
  };
  const State& before = moment.before;
  const Vec2 nose = engine::heading(moment.state.angle) * (rules.craft.thrust / mass_of(rules, before));
  const Air local = with_local_air(rules, before.position, before);
  const std::array forces{Force{"gravity", {0, -rules.world.gravity}, ink::guide},
                          Force{"thrust", nose * moment.burn.main, ink::amber},
                          Force{"retro", nose * (-rules.craft.retro * moment.burn.retro), ink::amber},
                          Force{"wind", {wind_at(rules, before.tick), 0}, ink::text},
                          Force{"drag", before.velocity * -(rules.world.drag + local.drag), ink::danger},
                          Force{"fields", local.acceleration, ink::route}};
  double largest = engine::length(nose);
  for (const Force& force : forces) largest = std::max(largest, engine::length(force.acceleration));
  for (const Force& force : forces) {
    if (force.acceleration == Vec2{0, 0}) continue;
    draw_labelled_arrow(canvas, centre, force.acceleration * (longest / largest),
                        Label("{} {:.3g}", force.name, engine::length(force.acceleration)), force.colour);
  }
}

/// The last tick's sweep, which is what contact was tested on, and the hull as it was for the second before.
void draw_swept_hull(const Canvas& canvas, const Shot& shot) {
  const Attempt& attempt = *shot.attempt;
  const std::span<const State> past = attempt.snapshots();
  for (const State& state :
       past.last(std::min<std::size_t>(past.size(), ticks_per_second / Attempt::ticks_per_snapshot)))
    canvas.list.outline(hull_on_screen(shot, state.position, state.angle), 1, hull_colour.faded(0.3));

  const Hull from = hull_on_screen(shot, attempt.now().before.position, attempt.state().angle);
  const Hull to = hull_on_screen(shot, attempt.state().position, attempt.state().angle);
  for (const Hull& hull : {from, to}) canvas.list.outline(hull, 1.2, hull_colour);
  for (std::size_t i = 0; i < from.size(); ++i) canvas.list.line(from[i], to[i], 1.2, hull_colour);
}

}  // namespace

std::optional<ContactPoint> contact_of(const Rules& rules, const State& state) {
  const Hull hull = hull_at(rules.craft.size, state.angle);
  double nearest = hull_radius(rules.craft.size);

  std::optional<ContactPoint> contact;

  // A corner of the hull meets a face of the solid, or the other way round. The face gives the normal.
  // Places are relative to the lander's centre.
  const auto try_corner = [&](Vec2 corner, const engine::Segment& face, bool face_is_the_hulls) {
    const Vec2 on_face = face.nearest_to(corner);
    if (face.a == face.b || engine::length(on_face - corner) >= nearest) return;
    nearest = engine::length(on_face - corner);
    const Vec2 normal = engine::perpendicular(engine::direction(face.b - face.a));
    contact = {state.position + (face_is_the_hulls ? corner : on_face),
               engine::dot(normal, on_face) < 0 ? normal : -normal};
  };
  for_each_edge(rules, state.position, Box{}.grown(2 * nearest), TickPart::instant(state),
                [&](const engine::Segment& solid, const EdgeOwner&) {
                  for (std::size_t i = 0; i < hull.size(); ++i) {
                    const engine::Segment side{hull[i], hull[(i + 1) % hull.size()]};
                    try_corner(side.a, solid, false);
                    for (const Vec2 end : {solid.a, solid.b}) try_corner(end, side, true);
                  }
                });
  return contact;
}

void draw_state_overlays(const Canvas& canvas, const Shot& shot, const Overlays& overlays) {
  const Rules& rules = shot.rules();
  const State& state = shot.attempt->state();
  const Vec2 centre = by_the_lander(shot, state.position);
  const Vec2 scale{shot.camera.zoom, -shot.camera.zoom};
  if (overlays.hull) canvas.list.outline(hull_on_screen(shot, state.position, state.angle), 1.2, hull_colour);
  if (overlays.velocity) {
    canvas.list.line(centre, centre + state.velocity * scale, 1.5, ink::amber);
    canvas.list.dot(centre + state.velocity * scale, 2.5, ink::amber);
  }
  if (!overlays.contact) return;
  // Where the hull would touch if it dropped, and the segments that contact would be tested against there.
  const Vec2 rest = state.position - Vec2{0, altitude_of(rules, state)};
  const Vec2 below = by_the_lander(shot, rest);
  canvas.list.outline(hull_on_screen(shot, rest, state.angle), 1.2, ink::danger);
  canvas.list.line(centre, below, 0.6, ink::danger);
  for_each_edge(rules, rest, Box{}.grown(hull_radius(rules.craft.size)), TickPart::instant(state),
                [&](const engine::Segment& edge, const EdgeOwner&) {
                  canvas.list.line(below + edge.a * scale, below + edge.b * scale, 2.5, ink::danger);
                });
}

void draw_physics_overlays(const Canvas& canvas, const Shot& shot, const Overlays& overlays) {
  const Rules& rules = shot.rules();
  const State& state = shot.attempt->state();
  if (overlays.sweep) draw_swept_hull(canvas, shot);
  // Arrows reach clear of the hull at any zoom.
  const double longest = std::clamp(4 * hull_radius(rules.craft.size) * shot.camera.zoom,
                                    130 * canvas.ui_scale, 260 * canvas.ui_scale);
  if (overlays.forces)
    draw_forces(canvas, by_the_lander(shot, state.position), longest, rules, shot.attempt->now());
  if (!overlays.contact || state.in_air()) return;
  if (const std::optional<ContactPoint> contact = contact_of(rules, state)) {
    const Vec2 at = by_the_lander(shot, contact->point);
    engine::ring(canvas.list, at, 5 * canvas.ui_scale, 1.6 * canvas.ui_scale, ink::safe);
    draw_labelled_arrow(canvas, at, contact->normal * (0.6 * longest),
                        Label("contact [{:.1f}, {:.1f}]", contact->point.x, contact->point.y), ink::safe);
  }
}

}  // namespace lander
