#pragma once

#include "game/session/planner.hpp"

namespace lander {

/// The autopilot's flight on a level that keeps changing. One flight is worked out at a time, in a job,
/// and stands until the next is known, so that a drag neither starves it nor makes it flicker. Where it
/// fails, a search goes on until the level changes. So does one for the pads and pickups that it leaves out.
class LiveProof {
 public:
  explicit LiveProof(engine::Jobs& jobs) : planner_(jobs) {}

  /// Once a frame, with null for a level that is not valid. True where there is news.
  bool follow(const LevelPtr& level);

  /// The latest, which may be of the level as it was a moment ago.
  const std::optional<Proof>& proof() const { return proof_; }

  /// How far the search has got, in percent. Until a failed proof is `searched`, it settles nothing.
  int searching() const { return planner_.searching().value_or(0); }

  /// Of the pads and pickups that no flight was found to. Empty until that is known of the level as it is.
  const std::vector<Problem>& warnings() const { return warnings_; }

  bool is_of(const LevelPtr& level) const { return level && proven_ == level->fingerprint; }

 private:
  Planner planner_;  ///< For the level that was last asked about.
  std::optional<Proof> proof_;
  std::vector<Problem> warnings_;
  std::optional<std::uint64_t> proven_;  ///< Fingerprints.
  std::optional<std::uint64_t> asked_;
};

struct MedalScores {
  std::int64_t silver = 0;
  std::int64_t gold = 0;
};

/// Round scores that leave a person some room below the autopilot's. Nothing where it did not land, or scored
/// too little or too much to set two medals by.
std::optional<MedalScores> medal_scores_from(const Proof& proof);

}  // namespace lander
