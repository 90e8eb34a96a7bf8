#include "game/view/objects/changes.hpp"
#include "game/view/objects/painters.hpp"
#include "game/view/places.hpp"
#include "game/view/readings.hpp"
#include "game/view/strokes.hpp"

// A pickup is a can, a gem, a key or a person, in the circle that the hull must touch, over words that say
// what it gives.
namespace lander {
namespace {

/// A pickup's figure on screen. Its own coordinates run from -1 to 1, with y up.
struct Token {
  const Canvas& canvas;
  Vec2 centre{0, 0};
  double size = 0;
  PickupLook look = PickupLook::gem;
  Colour colour{};
  double seconds = 0;                  ///< What its bobbing and waving are timed by.
  std::optional<std::size_t> badge{};  ///< A key has the sign of it in its bow.
  bool stands = false;                 ///< It is on the ground, so it does not bob.
  bool cheers = false;

  Vec2 place(Vec2 own) const {
    return centre + Vec2{own.x, (stands ? 0 : 0.1 * std::sin(2.4 * seconds)) - own.y} * size;
  }
  /// Widths are in its own coordinates too.
  void line(Vec2 from, Vec2 to, double width, Colour paint) const {
    canvas.list.line(place(from), place(to), width * size, paint);
  }
  void dot(Vec2 at, double radius, Colour paint) const { line(at, at, 2 * radius, paint); }
};

using TokenOutline = std::array<Vec2, 5>;

const TokenOutline can_outline{{{-0.65, -0.9}, {0.65, -0.9}, {0.65, 0.75}, {-0.2, 0.75}, {-0.65, 0.3}}};
const TokenOutline gem_outline{{{0, -1}, {0.95, 0.25}, {0.5, 0.8}, {-0.5, 0.8}, {-0.95, 0.25}}};
const Vec2 key_bow{-0.62, 0};

TokenOutline outline_of(const Token& token) {
  TokenOutline points = token.look == PickupLook::fuel ? can_outline : gem_outline;
  for (Vec2& point : points) point = token.place(point);
  return points;
}

void stroke_can(const Token& token, Colour bright) {
  for (const double side : {-0.32, 0.32}) token.line({side, -0.55}, {-side, 0.25}, 0.13, rgb(0x7a4a10));
  token.line({-0.45, 0.55}, {-0.7, 0.85}, 0.29, bright);
}

void stroke_gem(const Token& token, Colour bright) {
  token.line({-0.95, 0.25}, {0.95, 0.25}, 0.09, bright);
  for (const double side : {-0.35, 0.35}) token.line({side, 0.25}, {0, -1}, 0.09, bright);
  // Now and then it sparkles.
  const double sparkle = 0.6 * engine::smooth_step(6 * std::sin(1.7 * token.seconds) - 5);
  for (const Vec2 ray : {Vec2{sparkle, 0}, Vec2{0, sparkle}}) {
    if (sparkle > 0 && token.canvas.effects)
      token.line(Vec2{0.55, 0.75} - ray, Vec2{0.55, 0.75} + ray, 0.09, rgb(0xffffff));
  }
}

void stroke_key(const Token& token, Colour bright) {
  engine::ring(token.canvas.list, token.place(key_bow), 0.6 * token.size, 0.2 * token.size, bright);
  token.line({0, 0}, {1.2, 0}, 0.24, bright);
  token.line({1.12, 0}, {1.12, -0.46}, 0.22, bright);
  token.line({0.72, 0}, {0.72, -0.36}, 0.22, bright);
}

/// Someone in a space suit, who waves one arm, or throws up both.
void stroke_person(const Token& token) {
  const Colour suit = token.colour;
  const Colour shade = mix(suit, ink::panel, 0.25);
  const double wave = std::sin(7 * token.seconds);
  const auto arm = [&](double side, double upper, double lower) {
    const Vec2 elbow = Vec2{0.24 * side, 0.2} + engine::heading(side * upper) * 0.36;
    const Vec2 hand = elbow + engine::heading(side * lower) * 0.36;
    token.line({0.24 * side, 0.2}, elbow, 0.22, shade);
    token.line(elbow, hand, 0.21, shade);
    token.dot(hand, 0.135, ink::text);
  };
  token.line({-0.3, 0.26}, {-0.3, -0.14}, 0.32, rgb(0x8791b3));
  for (const double side : {-1, 1}) {
    const Vec2 foot{side * (token.stands && !token.cheers ? 0.2 : 0.34), -0.86};
    token.line({0.13 * side, -0.3}, foot, 0.26, shade);
    token.dot(foot, 0.15, ink::text);
  }
  arm(-1, token.cheers ? 55 : 150, token.cheers ? 20 : 175);
  arm(1, 62 + 10 * wave, 14 + 32 * wave);
  token.line({0, 0.14}, {0, -0.18}, 0.58, suit);
  token.dot({0, 0.66}, 0.37, ink::text);
  token.line({-0.04, 0.67}, {0.1, 0.67}, 0.38, rgb(0x1c4478));
  token.dot({0.13, 0.73}, 0.055, rgb(0xbfe3ff));
}

void fill_token(const Token& token) {
  if (token.look == PickupLook::fuel || token.look == PickupLook::gem)
    engine::convex_polygon(token.canvas.list, outline_of(token),
                           mix(token.colour, ink::panel, token.look == PickupLook::fuel ? 0.15 : 0.4));
  if (token.badge)
    fill_sigil(token.canvas, token.place(key_bow), 0.36 * token.size, *token.badge, token.colour);
}

void stroke_token(const Token& token) {
  if (token.look == PickupLook::person) return stroke_person(token);
  if (token.look == PickupLook::key) return stroke_key(token, token.colour);
  const Colour bright = mix(token.colour, ink::text, 0.4);
  token.canvas.list.outline(outline_of(token), 0.13 * token.size, bright);
  if (token.look == PickupLook::fuel) return stroke_can(token, bright);
  stroke_gem(token, bright);
}

PickupLook shown_look(const Pickup& pickup) {
  if (pickup.look != PickupLook::fitting) return pickup.look;
  if (pickup.fuel > 0) return PickupLook::fuel;
  return pickup.score == 0 && !pickup.event.name.empty() ? PickupLook::key : PickupLook::gem;
}

Colour tint_of(PickupLook look) {
  if (look == PickupLook::gem) return ink::gem;
  return look == PickupLook::person ? rgb(0xffa45c) : ink::amber;
}

Token token_of(const Canvas& canvas, Vec2 centre, double radius, const Pickup& pickup) {
  const PickupLook look = shown_look(pickup);
  return {.canvas = canvas,
          .centre = centre,
          .size = std::clamp(radius * 0.62, (look == PickupLook::person ? 9 : 7) * canvas.ui_scale,
                             16 * canvas.ui_scale),
          .look = look,
          .colour = tint_of(look),
          .seconds = (canvas.reduced_motion ? 0 : canvas.time) + pickup.position.x};
}

Label gift_of(const Pickup& pickup) {
  Label words;
  if (pickup.fuel > 0) words.add("+{} fuel", fuel_reading(pickup.fuel).view());
  if (pickup.score > 0)
    words.add("{}+{} points", pickup.fuel > 0 ? " " : "", with_commas(pickup.score).view());
  return words;
}

class PickupPainter {
 public:
  PickupPainter(const Canvas& canvas, const Shot& shot, const Pickup& pickup)
      : canvas_(canvas), shot_(shot), pickup_(pickup) {
    if (token_.look == PickupLook::person) {
      // Close up, a person keeps in proportion to the lander.
      token_.size = std::max(token_.size, 0.32 * shot.hull());
      stand();
    }
    if (token_.look != PickupLook::key || !is_sought(shot, pickup.event)) return;
    token_.badge = shot.scenery->consequences.badges[pickup.event.number.value_or(0)];
    token_.colour = badge_colour(*token_.badge);
  }

  void paint(Layer layer) {
    const Showing showing(shot_, pickup_.presence);
    if (layer == Layer::fill && showing.ghost) {
      draw_dashed_ring(canvas_, centre_, std::max(radius_, 14 * canvas_.ui_scale), token_.colour.faded(0.5));
      fill_badges(canvas_, shot_, centre_, pickup_.presence.after.set);
    }
    const double opacity = showing.opacity();
    if (opacity == 0) return;
    token_.size *= opacity;
    if (layer == Layer::fill) {
      if (canvas_.effects)
        engine::glow(canvas_.list, token_.centre, 3 * token_.size, token_.colour.faded(0.3));
      fill_token(token_);
      // A key has its badge's sign in its bow. The badges of the rest, and their timers, hang on the ring.
      const EventSet events = (token_.badge ? 0 : pickup_.event.bit()) | pickup_.presence.until.bit();
      const double reach = 0.75 * std::max(radius_, token_.size) + 5 * canvas_.ui_scale;
      if (showing.here) fill_badges(canvas_, shot_, centre_ + Vec2{1.3, -0.4} * reach, events);
    }
    if (layer == Layer::stroke) {
      engine::ring(canvas_.list, centre_, radius_ * opacity, canvas_.ui_scale,
                   mix(canvas_.palette.sky_bottom, token_.colour, 0.6));
      stroke_token(token_);
    }
    // Under a person who stands there is only rock.
    const double below = (std::max(radius_, token_.size) + (token_.stands ? 20 : 11) * canvas_.ui_scale) *
                         (token_.stands ? -1 : 1);
    const Vec2 at = centre_ + Vec2{0, below};
    if (layer == Layer::words && at.y > canvas_.stage().min.y && at.y < canvas_.stage().max.y)
      canvas_.list.text(at, gift_of(pickup_),
                        canvas_.text(11.5, token_.colour.faded(opacity), Align::centre));
  }

  /// For a moment after it is taken, its words rise and fade. A person leaps aboard, and a key is drawn in.
  void paint_taken(Layer layer, double seconds) {
    const bool boards = token_.look == PickupLook::person || token_.look == PickupLook::key;
    if (const double leap = seconds / 0.7; boards && leap < 1 && !canvas_.reduced_motion) {
      token_.centre = engine::mix(token_.centre, shot_.pose().centre, engine::smooth_step(leap)) -
                      Vec2{0, 7 * token_.size * leap * (1 - leap)};
      token_.size *= 1 - 0.6 * leap * leap;
      token_.cheers = true;
      if (layer == Layer::fill) fill_token(token_);
      if (layer == Layer::stroke) stroke_token(token_);
    }
    if (layer == Layer::stroke)
      draw_rays(canvas_, centre_, std::max(radius_, token_.size), token_.colour, seconds);
    if (layer == Layer::words)
      write_winnings(canvas_, centre_ - Vec2{0, 30 * canvas_.ui_scale}, gift_of(pickup_),
                     canvas_.bold(15, token_.colour, Align::centre), seconds / 1.2);
  }

 private:
  /// A person stands on what is within the circle or just under it, and otherwise floats.
  void stand() {
    const Vec2 drop{0, -1.3 * pickup_.radius - token_.size / shot_.camera.zoom};
    const Rules& rules = shot_.rules();
    const Vec2 from{engine::wrap(pickup_.position.x, rules.world.width), pickup_.position.y};
    const auto touch =
        rules.ground.first_touch(hull_at(rules.craft.size * 0.01, 0), from, drop, shot_.instant());
    if (!touch) return;
    token_.centre = shot_.camera.to_screen(pickup_.position + drop * touch->when) - Vec2{0, token_.size};
    token_.stands = true;
  }

  const Canvas& canvas_;
  const Shot& shot_;
  const Pickup& pickup_;
  Vec2 centre_ = shot_.camera.to_screen(pickup_.position);
  double radius_ = pickup_.radius * shot_.camera.zoom;
  Token token_ = token_of(canvas_, centre_, radius_, pickup_);
};

}  // namespace

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Pickup>) {
  if (layer != Layer::fill && layer != Layer::stroke && layer != Layer::words) return;
  const std::span<const Pickup> pickups = shot.rules().pickups;
  for (std::size_t i = 0; i < pickups.size(); ++i) {
    // The editor may have more pickups than a state has room for.
    const auto is_taken = [&](const State& state) { return i < most_pickups && state.has_taken(i); };
    shot.for_each_copy(pickups[i].radius, [&](const Shot& copy) {
      const double reach = 2 * pickups[i].radius + 40 * canvas.ui_scale / copy.camera.zoom;
      if (!copy.camera.visible().grown(reach).contains(pickups[i].position)) return;
      PickupPainter painter(canvas, copy, pickups[i]);
      if (!shot.attempt || !is_taken(shot.lander)) return painter.paint(layer);
      painter.paint_taken(layer, shot.seconds_since(is_taken));
    });
  }
}

void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Pickup> pickups) {
  if (layer != Layer::solid_fill) return;
  for (const Pickup& pickup : pickups) {
    const Colour tint = tint_of(shown_look(pickup));
    engine::disc(thumbnail.canvas.list, thumbnail.place(pickup.position), 1.8 * thumbnail.canvas.ui_scale,
                 tint, tint);
  }
}

void add_landmarks(Landmarks& landmarks, std::span<const Pickup> pickups) {
  for (const Pickup& pickup : pickups)
    landmarks.add(pickup.position, Vec2{40, 40} * landmarks.canvas.ui_scale);
}

void draw_pickup_icon(const Canvas& canvas, Vec2 centre, const Pickup& pickup) {
  const Token token = token_of(canvas, centre, pickup.radius * canvas.ui_scale, pickup);
  fill_token(token);
  engine::ring(canvas.list, centre, pickup.radius * canvas.ui_scale, canvas.ui_scale,
               token.colour.faded(0.6));
  stroke_token(token);
}

}  // namespace lander
