#pragma once

#include <array>

#include "game/replay/attempt.hpp"

namespace lander {

/// One thing that the inspector plots.
struct Plot {
  std::string_view name;
  std::string unit;
  double (*of_state)(const Level&, const State&) = nullptr;
  std::optional<double> limit{};            ///< On both sides of zero.
  double (*of_command)(Command) = nullptr;  ///< In place of `of_state`.

  double at(const Level& level, const Moment& moment) const {
    return of_command ? of_command(moment.command) : of_state(level, moment.state);
  }
};

/// The speeds are those of the instruments, so near a moving pad they are relative to it, as the limits are.
std::array<Plot, 6> plots_for(const Level& level);

/// The plot's line, as ticks and values. A long flight is thinned out, but no command is lost in that.
std::vector<Vec2> line_of(const Plot& plot, const Attempt& attempt);

/// Plots of a whole attempt, one under another on one time axis, with a cursor at `now`. Returns the tick
/// that the mouse is dragging the cursor to.
std::optional<std::uint32_t> show_plots(const Attempt& attempt, const Moment& now);

}  // namespace lander
