#pragma once

#include <cstdint>

#include "game/sim/mission.hpp"

namespace lander {

/// The four conditions of a landing. The instruments and the outcome both come from here, so they agree.
struct Verdict {
  bool on_pad = false;
  bool vertical_speed = false;
  bool horizontal_speed = false;
  bool angle = false;

  bool landed() const { return on_pad && vertical_speed && horizontal_speed && angle; }
};

/// Takes the state's velocity as it is, which is right for a pad that stands still.
Verdict judge(const Limits& limits, const State& state);

/// The state with its velocity as seen from its `pad`, where it has one.
State relative_to_pad(const Rules& rules, State state);

/// Judges by the speeds relative to the state's pad.
Verdict verdict_of(const Rules& rules, const State& state);

struct Score {
  std::int64_t base = 0;
  std::int64_t fuel = 0;
  std::int64_t softness = 0;
  std::int64_t multiplier = 0;
  std::int64_t pickups = 0;
  std::int64_t time = 0;
  std::int64_t loads = 0;

  std::int64_t total() const { return (base + fuel + softness + pickups + loads + time) * multiplier; }
};

/// The units of fuel that score. A rounding error below a whole one does not lose it.
std::int64_t whole_fuel(double fuel);

/// The points for a landing after `ticks`: so many for each whole second under par.
std::int64_t time_bonus(const Scoring& scoring, std::uint32_t ticks);

/// The points for those objects of one kind that have been earned.
template <class Kind>
std::int64_t points_from(const std::vector<Kind>& objects, const State& state) {
  std::int64_t points = 0;
  for (std::size_t i = 0; i < objects.size(); ++i) points += Kind::is_earned(state, i) ? objects[i].score : 0;
  return points;
}

/// The same for all kinds, and the most that there are to earn.
std::int64_t points_earned(const Rules& rules, const State& state);
std::int64_t points_on_offer(const Rules& rules);

/// All zero unless the lander has landed.
Score score_of(const Rules& rules, const State& state);

}  // namespace lander
