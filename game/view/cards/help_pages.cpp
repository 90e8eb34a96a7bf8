#include "game/view/cards/cards.hpp"
#include "game/view/effects/lander_figure.hpp"
#include "game/view/hud/gauges.hpp"
#include "game/view/objects/changes.hpp"
#include "game/view/objects/painters.hpp"
#include "game/view/strokes.hpp"

namespace lander {
namespace {

/// A page of explanations, each beside a small picture.
class Legend {
 public:
  Legend(const Canvas& canvas, const Box& box) : canvas_(canvas), box_(box) {}

  /// Returns whether the picture's place is in view.
  bool add(std::string_view name, std::string_view words) {
    const double ui_scale = canvas_.ui_scale;
    const bool stacked = box_.size().x < 600 * ui_scale;
    const Vec2 corner = box_.min + Vec2{0, height_ + 12 * ui_scale};
    const Vec2 indent = (stacked ? Vec2{56, 19} : Vec2{204, 0}) * ui_scale;
    const TextStyle style = canvas_.text(13, canvas_.palette.label);
    const TextBlock block(words, style.characters_in(box_.size().x - indent.x), 18, 10);
    canvas_.write(corner + Vec2{56 * ui_scale, 0}, name, canvas_.text(13));
    block.draw(canvas_, corner + indent, style);
    picture_ = corner + Vec2{22 * ui_scale, 0};
    height_ += indent.y + (block.units() + 12) * ui_scale;
    return canvas_.shows(corner.y, 11 * ui_scale);
  }

  /// With a sign for its picture.
  void add(std::string_view name, std::string_view words, std::string_view sign, Colour colour) {
    if (add(name, words)) canvas_.write(picture_, sign, canvas_.text(16, colour, Align::centre));
  }

  /// A place in the picture, in units of the layout from its centre.
  Vec2 at(double x, double y) const { return picture_ + Vec2{x, y} * canvas_.ui_scale; }
  double height() const { return height_; }

  void dot_a_path() const {
    for (int i = 0; i < 5; ++i)
      canvas_.list.dot(at(10 * i - 20, 0.6 * i * i - 4), 1.5 * canvas_.ui_scale, ink::guide);
  }

 private:
  const Canvas& canvas_;
  Box box_;
  double height_ = 0;
  Vec2 picture_{0, 0};
};

double draw_touch_page(const Canvas& canvas, const Box& box) {
  Legend legend(canvas, box);
  legend.add("Turn", "Hold an arrow to turn. The engine pushes the way that the nose points.", "← →",
             ink::text);
  legend.add("Thrust", "Hold it to fire the engine, and tap it to come down gently.", "↑", ink::amber);
  legend.add("Retro", "It is there on a lander that has a jet on its nose.", "↓", ink::text);
  legend.add("Rewind", "Hold it to go back in time. The flight is then practice.", "«", ink::guide);
  legend.add("Lists", "Swipe to scroll, and tap to choose. Drag a slider, or a replay's time line.", "↕",
             ink::text);
  return legend.height();
}

/// One column, of the device in use.
double draw_compact_controls(const Canvas& canvas, const Box& box) {
  const double pitch = 24 * canvas.ui_scale;
  const double column = std::min(0.68 * box.size().x, 220 * canvas.ui_scale);
  Vec2 at = box.min + Vec2{0, pitch / 2};
  for (std::size_t i = 0; i < acts.size(); ++i, at.y += pitch) {
    canvas.write(at, acts[i].title, canvas.small(), column - 8 * canvas.ui_scale);
    canvas.write(at + Vec2{column, 0},
                 canvas.keys.all(static_cast<Act>(i), canvas.keys.device == Device::gamepad), canvas.text(14),
                 box.size().x - column);
  }
  return pitch * acts.size();
}

}  // namespace

double draw_controls_page(const Canvas& canvas, const Box& box) {
  const KeyNames& keys = canvas.keys;
  if (keys.touch()) return draw_touch_page(canvas, box);
  if (canvas.compact) return draw_compact_controls(canvas, box);
  constexpr std::size_t rows = (acts.size() + 1) / 2;
  const double ui_scale = canvas.ui_scale;
  for (std::size_t i = 0; i < acts.size(); ++i) {
    // The left column is wider, because the flight's actions have many controls each.
    const bool left = i < rows;
    const Vec2 at = box.min + Vec2{left ? 0 : 482, 12 + 25 * static_cast<double>(i % rows)} * ui_scale;
    const Label buttons = keys.all(static_cast<Act>(i), true);
    const double room = (left ? 304 : 126) * ui_scale;
    const Vec2 first = at + Vec2{(left ? 170 : 160) * ui_scale, 0};
    canvas.squeeze(at, acts[i].title, canvas.text(13, canvas.palette.label), first.x - at.x - 6 * ui_scale);
    canvas.squeeze(first, keys.all(static_cast<Act>(i), false), canvas.text(13),
                   room * (buttons.view().empty() ? 1 : 0.5));
    canvas.squeeze(first + Vec2{room * 0.54, 0}, buttons, canvas.text(13, ink::guide), room * 0.46);
  }
  const double y = (12 + 25 * rows) * ui_scale;
  canvas.write({box.max.x, box.min.y + y}, "gamepad in blue", canvas.small(Align::right).in(ink::guide));
  return y + 10 * ui_scale;
}

double draw_instruments_page(const Canvas& canvas, const Box& box) {
  const double ui_scale = canvas.ui_scale;
  Legend legend(canvas, box);
  legend.add("Three ticks",
             "VERTICAL and HORIZONTAL are your speeds, and ANGLE is your tilt. Touch a pad with all three in "
             "their green bands, and you have landed.",
             Label("{0}{0}{0}", mark_for(true)), ink::safe);
  legend.add("A red triangle", "That reading is over its limit, and the ground is near.", mark_for(false),
             ink::danger);
  if (legend.add("Fuel", "Only the engine burns it. What is left adds to the score, as does a soft touch.")) {
    engine::rectangle(canvas.list, {legend.at(-20, -3), legend.at(20, 3)}, ink::track);
    engine::rectangle(canvas.list, {legend.at(-20, -3), legend.at(8, 3)}, ink::amber);
  }
  if (legend.add("The dotted path", "Where you go if you let go of the controls.")) legend.dot_a_path();
  if (legend.add("The ring on it",
                 "The last moment to start braking. Its label counts the last seconds down.")) {
    engine::ring(canvas.list, legend.at(0, -2), 7 * ui_scale, 1.5 * ui_scale, ink::amber);
    legend.dot_a_path();
  }
  legend.add("A pad's number", "It multiplies the score. An arrow at the edge points to a pad out of view.",
             "×2", canvas.palette.pad);
  if (legend.add("The ghost", "Your best flight, or the one that you are racing."))
    sketch_lander(canvas.list, {legend.at(0, 0), {0, 1}, Vec2{21, 24} * ui_scale}, ink::guide);
  legend.add(
      "Retro",
      "A small jet on the nose, which pushes against the engine. It stops a climb, and hurries a fall.", "↓",
      ink::text);
  return legend.height();
}

double draw_missions_page(const Canvas& canvas, const Box& box) {
  const double ui_scale = canvas.ui_scale;
  Legend legend(canvas, box);
  if (legend.add("The next stop", "Land on each in turn, and thrust to lift off. You may rest on any pad.")) {
    draw_chevron(canvas, legend.at(0, 2), {0, 1}, 8 * ui_scale, canvas.palette.pad);
    canvas.list.line(legend.at(-18, 10), legend.at(18, 10), 3 * ui_scale, canvas.palette.pad);
  }
  if (legend.add("Cargo", "It comes aboard at a stop, and makes you sluggish until the next."))
    engine::rectangle(canvas.list, {legend.at(-7, -7), legend.at(7, 7)}, ink::cargo);
  if (legend.add("A can", "Touch its ring for fuel, or rest on a pad that is marked FUEL."))
    draw_pickup_icon(canvas, legend.at(0, 0), {.radius = 12, .fuel = 1});
  if (legend.add("A gem", "Touch its ring for points. They count once you have made the last stop."))
    draw_pickup_icon(canvas, legend.at(0, 0), {.radius = 12, .score = 1});
  if (legend.add("A person", "Touch their ring, and they climb aboard."))
    draw_pickup_icon(canvas, legend.at(0, 0), {.radius = 12, .look = PickupLook::person});
  if (legend.add("A badge",
                 "It links a key, a switch or a load to the door or the stop that waits for it.")) {
    draw_pickup_icon(canvas, legend.at(-11, 0), {.radius = 11, .look = PickupLook::key});
    fill_badge(canvas, legend.at(13, 0), 0, false);
  }
  if (legend.add("A dashed outline", "Something that is still to come. A cracked rock will crumble."))
    draw_dashed_box(canvas, {legend.at(-15, -7), legend.at(15, 7)}, ink::hazard);
  if (legend.add("A field", "Wind, water, steam and gravity push or pull the way that they flow.")) {
    for (int i = -1; i <= 1; ++i)
      draw_chevron(canvas, legend.at(3 + 12 * i, 0), {1, 0}, 5 * ui_scale, ink::push);
  }
  if (legend.add("A dial", "It empties while its field is on, and fills while that is off."))
    soft_ring(canvas, legend.at(0, 0), 9 * ui_scale, 2.4 * ui_scale, ink::push, 0.7);
  if (legend.add("A dashed track",
                 "A pad or a rock goes along it. Near a moving pad, the speeds shown are relative to it."))
    draw_dashes(canvas, legend.at(-20, 0), legend.at(20, 0), ink::hazard);
  if (legend.add("A load", "Fly close, and it hooks on. Set it down gently on its pad."))
    draw_load_icon(canvas, legend.at(0, 1));
  legend.add("Armour", "Each piece takes one light knock. A hard hit is still a crash.", "◆◇", ink::guide);
  legend.add("Par", "Each second under it earns points. It is no deadline.", "2:30", ink::text);
  return legend.height();
}

}  // namespace lander
