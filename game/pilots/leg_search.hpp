#pragma once

#include "game/pilots/trial.hpp"

namespace lander {

/// Suggests ways to fly the next leg of a mission, one at a time, and learns from how each went.
class LegSearch {
 public:
  /// Each `attempt` at a mission plans its fuel with another caution, and draws other random numbers.
  /// `prizes` has a bit for each pickup that the leg must take, whether or not it needs the fuel.
  explicit LegSearch(std::uint32_t attempt = 0, std::uint64_t prizes = 0)
      : prizes_(prizes), attempt_(attempt) {}

  /// The next approach to try from `state`, where `best` is the best so far.
  Approach suggest(const Rules& rules, const Atlas& atlas, const State& state, const Trial& best);

  /// About what it took to make the last one, as `Trial::work`.
  std::uint32_t work_of_suggestion(const Atlas& atlas) const;

  /// Takes note of how the last suggestion went.
  void learn(const Trial& trial);

 private:
  Leg fresh_leg(const Rules& rules, const Atlas& atlas, const State& state, const Trial& best,
                engine::Random& random);

  Leg blocked_leg_;
  std::optional<std::uint32_t> blocked_after_;  ///< See `Trial::blocked_after`.
  std::uint64_t prizes_;
  std::uint32_t attempt_;
  std::uint32_t suggestions_ = 0;
  std::uint32_t fresh_legs_ = 0;
  std::uint32_t retimings_ = 0;  ///< In a row.
  bool was_fresh_ = false;
};

/// How many ticks to follow a leg for: several times what steady flying and its waits would take.
std::uint32_t patience_for(const Rules& rules, const Atlas& atlas, const State& state, const Leg& leg);

}  // namespace lander
