#pragma once

#include "game/pilots/approach.hpp"

namespace lander {

/// No flight of the autopilot's is followed for longer: ten minutes.
inline constexpr std::uint32_t longest_flight = 72'000;

/// An approach, and what came of simulating it.
struct Trial {
  /// In order of merit.
  enum class Outcome : std::uint8_t { untried, crashed, unfinished, rested, landed };

  Approach approach;  ///< As it was before it was flown.
  Outcome outcome = Outcome::untried;
  /// For a landing, nearly its score, and for a rest, what its fuel and time are worth. Otherwise it is
  /// negative, and higher the nearer the flight came.
  double merit = 0;
  double fuel = 0;  ///< What was left.
  std::uint32_t ticks = 0;
  std::uint32_t work = 0;  ///< What it took of a `Budget`.
  /// For a flight that movers or fields spoilt, the last tick at which it could have stopped short of them.
  std::optional<std::uint32_t> blocked_after{};

  bool arrived() const { return outcome >= Outcome::rested; }
  /// It arrived, and has time to leave again before anything runs into it.
  bool is_safe() const { return arrived() && !blocked_after; }
  bool landed() const { return outcome == Outcome::landed; }
  bool beats(const Trial& other) const {
    return outcome != other.outcome ? outcome > other.outcome : merit > other.merit;
  }
};

/// Flies until the flight or the leg ends, or `most_ticks` or `most_work` is spent.
Trial try_approach(const Rules& rules, const Atlas& atlas, State state, const Approach& approach,
                   std::uint32_t most_ticks, std::uint32_t most_work);

/// The style for one `round` of a search: each stock style, and then variations of the best `so_far`.
Style style_to_try(const Rules& rules, std::size_t round, const Trial& so_far, engine::Random& random);

/// Whether any landing on `pad`, with at most that fuel, could do better than `best`.
bool could_beat(const Rules& rules, const Pad& pad, double fuel, const Trial& best);

}  // namespace lander
