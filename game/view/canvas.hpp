#pragma once

#include <limits>

#include "engine/draw/camera.hpp"
#include "engine/draw/shapes.hpp"
#include "engine/draw/text_layout.hpp"
#include "game/profile/ship.hpp"
#include "game/view/key_names.hpp"
#include "game/view/palette.hpp"
#include "game/view/targets.hpp"

namespace lander {

using engine::Align;
using engine::Box;
using engine::Camera;

using engine::TextStyle;

/// Pixels in one unit of the usual layout, which fits in 850 by 480 units, and has 1280 by 720 in a window of
/// the usual shape.
double ui_scale_for(Vec2 size, double chosen);

/// How large the interface is drawn, and in which of its two layouts.
struct Sizing {
  double ui_scale;  ///< Points in one unit of the layout.
  bool compact;

  /// For a picture of that many points, and the scale that the player has chosen. Fingers, and a picture too
  /// small for the usual layout, get the compact one. That fits in 300 by 300 units.
  static Sizing of(Vec2 points, double chosen, bool touch);
};

/// In the compact layout, the least size of text and of whatever can be tapped, in units.
inline constexpr double least_text_units = 14;
inline constexpr double least_target_units = 44;

/// The draw list of one frame, with the sizes, colours and key names to draw it in.
struct Canvas {
  engine::DrawList& list;
  Vec2 size;        ///< In pixels.
  double ui_scale;  ///< Pixels in one unit of the layout.
  Palette palette;
  KeyNames keys;
  double time = 0;              ///< Seconds, for what moves by itself.
  double blend = 1;             ///< How far the present is from the last tick to the next.
  bool reduced_motion = false;  ///< The player has asked for less motion.
  bool effects = true;          ///< The player wants glow, weather and the like.
  Ship ship = Ship::own;
  bool compact = false;         ///< See `Sizing`.
  Targets* targets = nullptr;   ///< Where buttons are noted. Null in a picture that nobody can click on.
  std::optional<Box> window{};  ///< A list that scrolls shows through this, and has no text outside it.

  /// Whether to draw what only decorates, and moves.
  bool extras() const { return effects && !reduced_motion; }

  Box picture() const { return {{0, 0}, size}; }
  double units(double usual, double when_compact) const {
    return (compact ? when_compact : usual) * ui_scale;
  }
  double margin() const { return units(size.x / ui_scale < 1000 ? 18 : 32, 12); }
  /// Whether it is like a phone held upright, where things are stacked that would stand side by side.
  bool narrow() const { return size.x < 480 * ui_scale; }

  /// The area between the instruments and the footer.
  Box stage() const {
    return {{margin(), units(100, narrow() ? 96 : 78)}, {size.x - margin(), size.y - units(48, 30)}};
  }

  double least_text() const { return compact ? std::ceil(least_text_units * ui_scale - 1e-6) : 0; }
  TextStyle text(double height, Colour colour = ink::text, Align align = Align::left) const {
    return {std::max(height * ui_scale, least_text()), colour, align};
  }
  TextStyle bold(double height, Colour colour = ink::text, Align align = Align::left) const {
    return {text(height).size, colour, align, true};
  }
  TextStyle small(Align align = Align::left) const { return text(12.5, palette.label, align); }
  TextStyle caption(Align align = Align::left) const {
    return {std::max(text(11.5).size, 9.0), palette.label, align, false, units(1, 0)};
  }
  TextStyle heading(double height, Colour colour, Align align = Align::left) const {
    return {text(height).size, colour, align, true, units(2, 1)};
  }

  /// Whether what reaches `reach` pixels above and below `y` is within the `window`.
  bool shows(double y, double reach) const {
    return !window || (y - reach >= window->min.y && y + reach <= window->max.y);
  }
  /// One line, which ends in an ellipsis where it is wider than `width`.
  void write(Vec2 at, std::string_view words, const TextStyle& style, double width = 1e6) const;
  /// The same, but it first gets smaller, as far as the layout allows.
  void squeeze(Vec2 at, std::string_view words, TextStyle style, double width) const;

  /// A shade behind numbers that float over the world, so that no edge runs through them.
  void plate(const Box& box, double opacity = 1) const;
  void panel(const Box& box, double opacity = 0.95) const;
  /// Dims the picture, for a dialog.
  void dim() const;
};

/// Wrapped text. It is measured when it is made, so that a card can be sized before anything is drawn on it.
struct TextBlock {
  /// `line_units` is the distance from one line to the next, in units of the layout.
  TextBlock(std::string_view words, std::size_t most_columns, double line_units, std::size_t most_lines)
      : text(words),
        columns(most_columns),
        pitch(line_units),
        lines(std::min(engine::wrapped_line_count(words, columns), most_lines)) {}

  double units() const { return static_cast<double>(lines) * pitch; }
  void draw(const Canvas& canvas, Vec2 at, const TextStyle& style) const;
  /// The same, with `at` half way down the block and not on its first line.
  void draw_centred(const Canvas& canvas, Vec2 at, const TextStyle& style) const {
    draw(canvas, at - Vec2{0, (units() - pitch) / 2 * canvas.ui_scale}, style);
  }

  std::string_view text;
  std::size_t columns;
  double pitch;
  std::size_t lines;
};

}  // namespace lander
