#include "game/editor/ui/live_proof.hpp"

namespace lander {

bool LiveProof::follow(const LevelPtr& level) {
  std::optional<Flown> flown = coming_.take();
  const bool changed = flown.has_value();
  if (flown) {
    chart_ = flown->chart;
    proof_ = std::move(flown->proof);
    proven_ = asked_;
  }
  if (level && !coming_.awaited() && !is_of(level)) {
    asked_ = level->fingerprint;
    coming_ = {jobs_, engine::Queue::thinking, [level] {
                 const ChartPtr chart = make_chart(level->rules);
                 return Flown{chart, prove(level->rules, chart)};
               }};
  }
  return follow_search(level) || changed;
}

bool LiveProof::follow_search(const LevelPtr& level) {
  if (!is_of(level) || !proof_ || proof_->landed() || proof_->searched) {
    search_.reset();
    return false;
  }
  if (!search_) search_.emplace(jobs_, level, chart_, Search::Goal::any_landing);
  const int before = searching();
  std::optional<BackgroundSearch::Found> found = search_->take();
  if (found) proof_ = std::move(found->proof);
  return found || searching() != before;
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
