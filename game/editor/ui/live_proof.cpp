#include "game/editor/ui/live_proof.hpp"

#include "game/search/search.hpp"
#include "game/session/reach_problems.hpp"

namespace lander {

bool LiveProof::follow(const LevelPtr& level) {
  std::optional<Flown> flown = coming_.take();
  const bool changed = flown.has_value();
  if (flown) {
    chart_ = flown->chart;
    proof_ = std::move(flown->proof);
    proven_ = asked_;
    search_ = {};
    forget_reach();
  }
  if (level && !coming_.awaited() && !is_of(level)) {
    asked_ = level->fingerprint;
    coming_ = {jobs_, level, fly(level->rules)};
  }
  const bool searched = follow_search(level);
  return follow_reach(level) || searched || changed;
}

engine::Steps<LiveProof::Flown> LiveProof::fly(const Rules& rules) {
  Flown flown;
  flown.chart = co_await chart_level(rules);
  flown.proof = co_await prove_by_autopilot(rules, flown.chart);
  co_return flown;
}

bool LiveProof::follow_search(const LevelPtr& level) {
  if (!is_of(level) || !proof_ || proof_->landed() || proof_->searched) {
    search_ = {};
    return false;
  }
  if (!search_.awaited()) search_ = {jobs_, level, prove_by_search(level->rules, chart_)};
  const int before = searching();
  const std::optional<Proof> found = search_.take();
  if (found) proof_ = found;
  return found || searching() != before;
}

bool LiveProof::follow_reach(const LevelPtr& level) {
  if (!is_of(level) || !proof_ || !proof_->landed()) {
    forget_reach();
    return false;
  }
  if (reach_) return false;
  if (!coming_reach_.awaited()) coming_reach_ = {jobs_, level, find_reach(level->rules, chart_, *proof_)};
  reach_ = coming_reach_.take();
  if (reach_) warnings_ = problems_of(level->rules, *reach_);
  return !warnings_.empty();
}

void LiveProof::forget_reach() {
  coming_reach_ = {};
  reach_.reset();
  warnings_.clear();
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
