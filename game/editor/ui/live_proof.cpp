#include "game/editor/ui/live_proof.hpp"

namespace lander {

bool LiveProof::follow(const LevelPtr& level) {
  std::optional<Proof> flown = coming_.take();
  const bool changed = flown.has_value();
  if (flown) {
    proof_ = std::move(flown);
    proven_ = asked_;
  }
  if (level && !coming_.awaited() && !is_of(level)) {
    asked_ = level->fingerprint;
    coming_ = {jobs_, engine::Queue::thinking,
               [level] { return prove(level->rules, make_chart(level->rules)); }};
  }
  return changed;
}

std::optional<MedalScores> medal_scores_from(const Proof& proof) {
  constexpr std::int64_t highest_medal_score = 1'000'000;
  const std::int64_t step = proof.score >= 1000 ? 50 : 1;
  const auto share = [&](std::int64_t percent) { return proof.score * percent / 100 / step * step; };
  const MedalScores scores{share(80), share(92)};
  if (!proof.landed() || scores.silver >= scores.gold || scores.gold > highest_medal_score)
    return std::nullopt;
  return scores;
}

}  // namespace lander
