#pragma once

#include <span>

#include "game/search/leg_problem.hpp"

namespace lander {

inline constexpr std::size_t most_manoeuvres = 36;

/// Searches measure angles in this many degrees, so that a step in an angle is about as bold as one in a
/// time.
inline constexpr double angle_unit = 45;

/// A time for which the throttle is held, and the nose turns steadily.
struct Manoeuvre {
  // Throttles that stay off and full under small changes, and that a search can still bring back.
  static constexpr double off = -0.15;
  static constexpr double full = 1.15;
  static constexpr double retro_below = -1;

  double seconds = 0;
  double angle = 0;  ///< Half-way through.
  /// Beyond 0 to 1 it counts as that end, so that a search can stay there. Far below, it fires the retro.
  double throttle = 0;
  double sweep = 0;  ///< How many degrees it turns from its start to its end.

  double angle_after(double time) const {
    return seconds > 0 ? angle + sweep * (time / seconds - 0.5) : angle;
  }
};

struct Plan {
  std::vector<Manoeuvre> manoeuvres;  ///< After the last, the lander falls upright.
  /// The share of the vertical speed limit to brake to, at the last moment. Without one, the manoeuvres are
  /// flown just as they are.
  std::optional<double> touch{};

  double seconds() const;
};

/// `count` manoeuvres that fly about as `commands` do.
Plan fitted_plan(const LegProblem& problem, std::span<const Command> commands, std::size_t count);

/// A few manoeuvres that take `seconds`, at random angles of up to `lean`.
Plan random_plan(const LegProblem& problem, double seconds, double lean, engine::Random& random);

/// What is flown of `plan` in its first `seconds`, in half as many manoeuvres again.
Plan finer_plan(const Plan& plan, double seconds);

}  // namespace lander
