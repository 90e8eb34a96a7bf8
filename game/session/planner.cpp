#include "game/session/planner.hpp"

#include "game/pilots/coach.hpp"

namespace lander {
namespace {

Debrief debrief_of(const Rules& rules, const ChartPtr& chart, const State& from,
                   std::span<const Command> commands) {
  Debrief debrief{.advice = find_advice(rules, from, commands)};
  if (const auto kept = last_savable(rules, chart, from, commands))
    debrief.savable_tick = from.tick + static_cast<std::uint32_t>(*kept);
  return debrief;
}

}  // namespace

void Planner::set_level(LevelPtr level) {
  level_ = std::move(level);
  chart_ = nullptr;
  proof_.reset();
  autopilot_fails_ = false;
  best_flight_.reset();
  proof_search_.reset();
  best_search_.reset();
  coming_chart_ = {};
  coming_proof_ = {};
  forget_crash();
}

void Planner::review_crash(const Attempt& attempt) {
  crash_ = {attempt.snapshots().front(), {attempt.commands().begin(), attempt.commands().end()}};
}

void Planner::forget_crash() {
  crash_.reset();
  debrief_.reset();
  coming_debrief_ = {};
}

bool Planner::take_news() {
  std::optional<ChartPtr> made = coming_chart_.take();
  std::optional<Proof> proven = coming_proof_.take();
  std::optional<Debrief> reviewed = coming_debrief_.take();
  if (made) chart_ = *made;
  if (proven) autopilot_fails_ = !proven->landed();
  if (proven && proven->landed()) proof_ = proven;
  if (reviewed) debrief_ = reviewed;
  ask_next();
  // After the debrief was asked for, so that it goes ahead of the next slice.
  const bool searched = take_searches();
  return proven || reviewed || searched;
}

bool Planner::take_searches() {
  const std::optional<int> before = searching();
  if (auto found = proof_search_ ? proof_search_->take() : std::nullopt) {
    proof_ = std::move(found->proof);
    proof_search_.reset();
  }
  if (auto found = best_search_ ? best_search_->take() : std::nullopt) {
    best_flight_ = std::move(found->commands);
    best_search_.reset();
  }
  return searching() != before;
}

void Planner::find_best_flight_now(const Search::OnProgress& on_progress) {
  make_chart_now();
  Search search(level_->rules, chart_, Search::Goal::best_score);
  if (search.finish(on_progress)) best_flight_ = search.flight().commands;
}

void Planner::want_proof() {
  if (autopilot_fails_ && !proof_ && !proof_search_)
    proof_search_.emplace(jobs_, level_, chart_, Search::Goal::any_landing);
}

void Planner::want_best_flight() {
  if (chart_ && !best_flight_ && !best_search_)
    best_search_.emplace(jobs_, level_, chart_, Search::Goal::best_score);
}

std::optional<int> Planner::searching() const {
  const std::optional<BackgroundSearch>& search = best_search_ ? best_search_ : proof_search_;
  return search ? std::optional(search->percent_done()) : std::nullopt;
}

void Planner::ask_next() {
  constexpr auto thinking = engine::Queue::thinking;
  if (!chart_) {
    if (!coming_chart_.awaited())
      coming_chart_ = {jobs_, thinking, [level = level_] { return make_chart(level->rules); }};
    return;
  }
  if (!proof_ && !autopilot_fails_ && !coming_proof_.awaited())
    coming_proof_ = {jobs_, thinking,
                     [level = level_, chart = chart_] { return prove(level->rules, chart); }};
  if (!crash_) return;
  coming_debrief_ = {jobs_, thinking, [level = level_, chart = chart_, crash = std::move(*crash_)] {
                       return debrief_of(level->rules, chart, crash.from, crash.commands);
                     }};
  crash_.reset();
}

}  // namespace lander
