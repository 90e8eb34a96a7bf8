#pragma once

#include "game/view/canvas.hpp"

namespace lander {

/// One of the three values that a landing must keep within a limit.
struct Gauge {
  std::string_view name;     ///< Such as "vertical speed".
  std::string_view caption;  ///< Such as "VERTICAL".
  double value;
  double limit;
  bool safe;

  std::string_view negative;
  std::string_view positive;
  std::string_view unit;
  bool alarming = false;  ///< It is over its limit, and a touchdown is near.

  Label text() const;
  /// A tick or a warning. It is blank while the value is over its limit but no touchdown is near.
  std::string_view mark() const;
  Colour colour() const;
};

/// By the state's own velocity. For a touchdown, give it `relative_to_pad`.
std::array<Gauge, 3> gauges_of(const Limits& limits, const State& state);

/// All that was wrong as the lander crashed, such as "its angle of 20 was over 12".
std::string faults_of_crash(const Rules& rules, const State& state);

/// The gauges as the instruments show them.
struct Gauges {
  std::array<Gauge, 3> all;
  std::optional<std::size_t> moving_pad;  ///< The pad that the speeds are relative to, if it moves.
};

Gauges gauges_of(const Level& level, const State& state);

/// A tick or a warning triangle, so that colour is never the only cue.
std::string_view mark_for(bool safe);

/// Where the three readings stand beside a lander that is drawn at `centre`: on its left or right as `side`
/// is -1 or 1, if there is room.
Box readout_box(const Canvas& canvas, Vec2 centre, double radius, double side);
void draw_readout(const Canvas& canvas, const Box& box, const Gauges& gauges, double opacity);

}  // namespace lander
