#pragma once

#include <initializer_list>

#include "game/view/canvas.hpp"

namespace lander {

/// A control and what it does. One that has a cue is also a button. It is not drawn if it `does` nothing, or
/// if the player has no way to use it.
struct Hint {
  /// A button for an action, named by its key on the device in use.
  constexpr Hint(Act act, std::string_view what) : does(what), cue(act) {}
  /// With no cue it only explains, and is left out for fingers, which have buttons that explain themselves.
  constexpr Hint(std::string_view key_name, std::string_view what, std::optional<Cue> its_cue = std::nullopt)
      : key(key_name), does(what), cue(its_cue) {}

  std::string_view key;
  std::string_view does;
  std::optional<Cue> cue;
};

/// Hints in rows, which are measured when they are made. Those at the end that do not fit are left out. In
/// the compact layout, buttons are drawn as such, and are large enough for a finger.
class HintRows {
 public:
  HintRows(const Canvas& canvas, double width, std::span<const Hint> hints, std::size_t most_rows);

  double row_height() const;
  double height() const { return static_cast<double>(rows_) * row_height(); }

  /// Widens the buttons to fill their rows, and lights the first.
  void spread();
  /// `at` is half way up the first row, at the side that the rows align to.
  void draw(Vec2 at, Align align) const;

 private:
  struct Placed {
    Hint hint{"", ""};
    double width = 0;
    std::size_t row = 0;
  };

  /// Returns whether all found room.
  bool place(std::span<const Hint> hints, std::size_t most_rows, bool with_keys);
  double width_of(const Hint& hint) const;
  double gap() const;
  void draw(const Placed& placed, Vec2 left) const;

  const Canvas& canvas_;
  double width_;
  std::array<Placed, 10> placed_{};
  std::array<double, 10> row_widths_{};
  std::size_t count_ = 0;
  std::size_t rows_ = 0;
  bool has_buttons_ = false;
  bool first_lit_ = false;
};

/// One row of hints.
void draw_hints(const Canvas& canvas, Vec2 at, Align align, double width, std::initializer_list<Hint> hints);

/// Makes a button of `box`, and returns whether it should look pressed or pointed at.
bool add_target(const Canvas& canvas, const Box& box, Cue cue, std::string_view label);

void draw_button_face(const Canvas& canvas, const Box& box, bool lit, bool hovered);

/// Tabs that share `box`. Each is the screen's choice of that number. The `current` one has that `border`.
void draw_tabs(const Canvas& canvas, const Box& box, std::span<const std::string_view> titles,
               std::size_t current, Colour border);

}  // namespace lander
