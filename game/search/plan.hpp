#pragma once

#include <span>

#include "game/search/hop.hpp"

namespace lander {

/// Turn to an angle as quickly as can be, and hold a throttle.
struct Manoeuvre {
  static constexpr double retro_below = -1;

  double seconds = 0;
  double angle = 0;
  /// Beyond 0 to 1 it counts as that end, so that a search can stay there. Far below, it fires the retro.
  double throttle = 0;
};

struct Plan {
  std::vector<Manoeuvre> manoeuvres;  ///< After the last, the lander falls upright.
  double touch = 0;  ///< The share of the vertical speed limit to brake to, at the last moment.

  double seconds() const;
};

/// The `Plan::touch` to begin with: soft where that scores, and else at the limit.
double likely_touch(const Hop& hop);

/// `count` manoeuvres that fly about as `commands` do.
Plan fit_plan(const Hop& hop, std::span<const Command> commands, std::size_t count);

/// What is flown of `plan` in its first `seconds`.
Plan part_flown(const Plan& plan, double seconds);

/// Halves its longest manoeuvre until it has `count`.
void split_into(Plan& plan, std::size_t count);

}  // namespace lander
