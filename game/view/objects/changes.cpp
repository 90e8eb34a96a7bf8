#include "game/view/objects/changes.hpp"

#include <bit>

#include "game/view/strokes.hpp"

namespace lander {
namespace {

constexpr double badge_units = 10;

/// A regular shape, or a star where `waist` is less than 1.
struct Sigil {
  Colour colour;
  std::size_t corners;
  double turn = 0;
  double size = 1;
  double waist = 1;
};

constexpr std::array<Sigil, 6> sigils{{{rgb(0xffd23f), 12, 0, 0.78},
                                       {rgb(0x58b9ff), 3, 0, 1.1},
                                       {rgb(0xff8ad8), 4, 45, 0.98},
                                       {rgb(0xf4f6ff), 10, 0, 1.15, 0.45},
                                       {rgb(0x6ff0c0), 4, 0, 1.05},
                                       {rgb(0xb79bff), 3, 180, 1.1}}};

/// A dial that empties, round a badge or round a warning sign of its own.
void fill_countdown(const Canvas& canvas, Vec2 centre, const Countdown& countdown, bool bare) {
  const double radius = (badge_units + 4) * canvas.ui_scale;
  if (bare) {
    const double unit = canvas.ui_scale;
    soft_disc(canvas, centre, radius, ink::panel.faded(0.85));
    soft_line(canvas, centre - Vec2{0, 5.5 * unit}, centre + Vec2{0, unit}, 2.6 * unit, ink::amber);
    soft_disc(canvas, centre + Vec2{0, 5.5 * unit}, 1.7 * unit, ink::amber);
  }
  soft_ring(canvas, centre, radius, 2.6 * canvas.ui_scale, ink::amber, countdown.share);
}

}  // namespace

std::optional<double> seconds_since_all(const Shot& shot, EventSet events) {
  if (!shot.events().have_all_fired(events)) return std::nullopt;
  const std::uint32_t tick = Presence{.after = {.set = events}}.came_at(shot.events());
  if (!shot.attempt || tick <= shot.attempt->snapshots().front().tick)
    return std::numeric_limits<double>::infinity();
  return std::max(shot.ticks - tick, 0.0) * tick_seconds + shot.seconds_since_end;
}

Showing::Showing(const Shot& shot, const Presence& presence) {
  constexpr double seconds_to_come = 0.45;
  constexpr double seconds_to_go = 1.1;
  if (!presence.changes()) return;
  const std::optional<double> came = seconds_since_all(shot, presence.after.set);
  const std::optional<double> went =
      presence.until.number ? seconds_since_all(shot, presence.until.bit()) : std::nullopt;
  here = came && !went;
  ghost = !came && !went;
  come = std::min(came.value_or(0) / seconds_to_come, 1.0);
  // What went before it could come was never seen.
  if (went) gone = came && *came > *went ? std::clamp(*went / seconds_to_go, 1e-6, 1.0) : 1;
}

bool is_sought(const Shot& shot, const Event& event) {
  return (shot.scenery->consequences.sought & event.bit()) != 0;
}

Colour badge_colour(std::size_t badge) {
  // After one round, the colours move on by one against the shapes.
  return sigils[(badge + badge / sigils.size()) % sigils.size()].colour;
}

Colour badge_colour(const Shot& shot, EventSet events, Colour otherwise) {
  const Consequences& consequences = shot.scenery->consequences;
  events &= consequences.sought;
  if (events == 0) return otherwise;
  return badge_colour(consequences.badges[static_cast<std::size_t>(std::countr_zero(events))]);
}

void fill_sigil(const Canvas& canvas, Vec2 centre, double radius, std::size_t badge, Colour colour) {
  const Sigil& sigil = sigils[badge % sigils.size()];
  std::array<Vec2, 12> corners{};
  for (std::size_t i = 0; i < sigil.corners; ++i) {
    const double angle = sigil.turn + 360 * static_cast<double>(i) / static_cast<double>(sigil.corners);
    corners[i] = centre + engine::heading(angle) * Vec2{1, -1} *
                              (radius * sigil.size * (i % 2 == 0 ? 1 : sigil.waist));
  }
  soft_polygon(canvas, std::span(corners).first(sigil.corners), colour);
}

void fill_badge(const Canvas& canvas, Vec2 centre, std::size_t badge, bool lit) {
  const double radius = badge_units * canvas.ui_scale;
  const Colour colour = badge_colour(badge);
  soft_disc(canvas, centre, radius, lit ? colour : ink::panel);
  if (!lit) soft_ring(canvas, centre, radius, 1.4 * canvas.ui_scale, colour);
  fill_sigil(canvas, centre, 0.58 * radius, badge, lit ? ink::panel : colour);
}

void fill_badges(const Canvas& canvas, const Shot& shot, Vec2 centre, EventSet events) {
  if (events == 0 || !canvas.picture().grown(80 * canvas.ui_scale).contains(centre)) return;
  const Consequences& consequences = shot.scenery->consequences;
  const EventSet shown = events & consequences.sought;
  const std::optional<Countdown> countdown = countdown_of(shot, events);
  if (countdown && shown == 0) fill_countdown(canvas, centre, *countdown, true);
  const double pitch = (2 * badge_units + 4) * canvas.ui_scale;
  centre.x -= pitch * (std::popcount(shown) - 1) / 2;
  for (EventSet rest = shown; rest != 0; rest &= rest - 1, centre.x += pitch) {
    const auto event = static_cast<std::size_t>(std::countr_zero(rest));
    fill_badge(canvas, centre, consequences.badges[event], shot.events().has_fired(event));
    if (countdown && countdown->event == event) fill_countdown(canvas, centre, *countdown, false);
  }
}

EventSet awaited_by(const Shot& shot, const Presence& presence, const Event& starts) {
  if (presence.has_gone(shot.events())) return 0;
  if (!presence.has_come(shot.events())) return presence.after.set;
  return seconds_since_all(shot, starts.bit()).value_or(0) < 1.5 ? starts.bit() : presence.until.bit();
}

}  // namespace lander
