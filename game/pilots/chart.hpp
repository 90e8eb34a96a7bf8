#pragma once

#include "game/pilots/trial.hpp"

namespace lander {

/// All that the autopilot works out about a level beforehand. It never changes, so threads share it freely.
class Chart {
 public:
  explicit Chart(const Rules& rules);

  const Atlas& atlas() const { return atlas_; }

  /// The best flight that was found from the level's start.
  const Trial& best() const { return trials_[best_]; }

  /// The same, for one harbour.
  const Trial& best_to(std::size_t harbour) const { return trials_[harbour]; }

  /// A steady approach to a harbour that seems within reach, chosen without flying anything.
  Approach guess(const Rules& rules, const State& state) const;

 private:
  void search(const Rules& rules);
  std::uint32_t keep_if_better(const Rules& rules, const Approach& approach);

  Atlas atlas_;
  std::vector<Trial> trials_;
  std::vector<Style>
      first_styles_;  ///< For each harbour, the first that landed there, which has most in hand.
  std::size_t best_ = 0;
};

}  // namespace lander
