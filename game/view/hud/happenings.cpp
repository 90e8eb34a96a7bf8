#include "game/view/hud/hud.hpp"
#include "game/view/objects/changes.hpp"
#include "game/view/readings.hpp"
#include "game/view/strokes.hpp"

// What the instruments say of a level's events.
namespace lander {
namespace {

std::optional<Countdown> weighty_countdown(const Shot& shot) {
  return countdown_of(shot, shot.scenery->consequences.weighty);
}

Label news_of(const Consequence& consequence) {
  constexpr std::array verbs{"appears", "is gone", "moves"};
  return Label("{} {}", consequence.what, verbs[static_cast<std::size_t>(consequence.change)]);
}

}  // namespace

std::optional<Box> timer_box(const Canvas& canvas, const Shot& shot) {
  const std::optional<Countdown> countdown = weighty_countdown(shot);
  if (!countdown) return std::nullopt;
  const double name =
      std::min(canvas.text(13).width_of(shot.rules().events[countdown->event]), 130 * canvas.ui_scale);
  const double digits = canvas.bold(18).width_of(clock_reading(countdown->seconds + 0.1));
  const Vec2 size{name + digits + 58 * canvas.ui_scale, 32 * canvas.ui_scale};
  return Box::at({(canvas.size.x - size.x) / 2, canvas.stage().min.y + 10 * canvas.ui_scale}, size);
}

void draw_timer(const Canvas& canvas, const Shot& shot, const Box& box) {
  const Countdown countdown = weighty_countdown(shot).value();
  const double ui_scale = canvas.ui_scale;
  const bool urgent = countdown.seconds < 3;
  const Colour colour = urgent ? ink::danger : ink::amber;
  const double y = box.centre().y;
  engine::rounded_rectangle(canvas.list, box, 8 * ui_scale, ink::panel.faded(0.85),
                            colour.faded(urgent ? 1 : 0.4));
  const Vec2 dial{box.min.x + 18 * ui_scale, y};
  soft_ring(canvas, dial, 8 * ui_scale, 2.6 * ui_scale, ink::track);
  soft_ring(canvas, dial, 8 * ui_scale, 2.6 * ui_scale, colour, countdown.share);

  const TextStyle digits = canvas.bold(18, colour, Align::right).labelled("TIMER");
  const Label reading = clock_reading(std::ceil(10 * countdown.seconds) / 10 + 1e-6);
  canvas.write({box.max.x - 11 * ui_scale, y}, reading, digits);
  canvas.write({box.min.x + 35 * ui_scale, y}, shot.rules().events[countdown.event], canvas.text(13),
               box.size().x - 52 * ui_scale - digits.width_of(reading));
}

void draw_changes(const Canvas& canvas, const Shot& shot, EdgePointers& pointers) {
  constexpr double seconds_pointed_at = 3.5;
  constexpr double seconds_ringed = 0.9;
  // An event may change a great deal, and has one pointer for it all.
  EventSet pointed_at = 0;
  for (const Consequence& consequence : shot.scenery->consequences.all) {
    const double seconds =
        seconds_since_all(shot, consequence.events).value_or(std::numeric_limits<double>::infinity());
    if (seconds >= seconds_pointed_at * shot.level().design.time_scale) continue;
    const Colour colour = badge_colour(shot, consequence.events, ink::amber);
    const Box place = shot.place_box(consequence.bounds);
    // A large change, such as a flood, is seen without a ring.
    const bool is_small = std::max(place.size().x, place.size().y) < 280 * canvas.ui_scale;
    if (pointers.is_hidden(consequence.bounds)) {
      if ((pointed_at & consequence.events) == 0)
        pointers.point_at(consequence.bounds, news_of(consequence), colour);
      pointed_at |= consequence.events;
    } else if (const double life = seconds / seconds_ringed; life < 1 && is_small && canvas.extras()) {
      soft_ring(canvas, place.centre(), (14 + 70 * life * (2 - life)) * canvas.ui_scale,
                2.5 * canvas.ui_scale, colour.faded(0.8 * (1 - life)));
    }
  }
}

}  // namespace lander
