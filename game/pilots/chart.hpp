#pragma once

#include "game/pilots/mission_plan.hpp"

namespace lander {

/// All that the autopilot works out about a level beforehand. It never changes, so threads share it freely.
class Chart {
 public:
  static engine::Steps<Chart> make(const Rules& rules);

  const Atlas& atlas() const { return atlas_; }

  /// The best flight that was found from the level's start. It has one leg, unless the level has stops.
  std::span<const PlannedLeg> plan() const { return plan_; }
  bool lands() const { return plan_.back().trial.landed(); }

  /// Whether the level is flown as a mission, leg by leg.
  bool has_mission() const { return trials_.empty(); }

  /// The best flight from the start to one site, in a level that is no mission.
  const Trial& best_to(std::size_t site) const { return trials_[site]; }

  /// A steady approach to a site that seems within reach, chosen without flying anything.
  Approach guess(const Rules& rules, const State& state) const;

 private:
  explicit Chart(Atlas atlas) : atlas_(std::move(atlas)) {}

  const Trial& best() const { return trials_[best_]; }
  engine::Steps<> search(const Rules& rules);
  std::uint32_t keep_if_better(const Rules& rules, const Approach& approach);

  Atlas atlas_;
  std::vector<PlannedLeg> plan_;
  std::vector<Trial> trials_;
  /// For each site, the first that landed there, which has most in hand.
  std::vector<Style> first_styles_;
  std::size_t best_ = 0;
};

}  // namespace lander
