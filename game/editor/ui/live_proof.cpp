#include "game/editor/ui/live_proof.hpp"

#include "game/session/reach_problems.hpp"

namespace lander {

bool LiveProof::follow(const LevelPtr& level) {
  const bool has_news = asked_ && planner_.take_news();
  if (has_news && planner_.proof_so_far()) {
    proof_ = planner_.proof_so_far();
    proven_ = asked_;
  }
  if (is_of(level)) {
    planner_.want_proof();
    planner_.want_reach();
  } else if (!level) {
    planner_.stop_proving();
  } else if (proven_ == asked_) {
    asked_ = level->fingerprint;
    planner_.set_level(level);
    planner_.take_news();
  }
  const std::optional<Reach>& reach = planner_.reach();
  if (!is_of(level) || !reach) {
    warnings_.clear();
  } else if (warnings_.empty()) {
    warnings_ = problems_of(level->rules, *reach);
  }
  return has_news;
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
