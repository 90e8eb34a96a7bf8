#include "game/session/planner.hpp"

#include "game/pilots/coach.hpp"
#include "game/search/search.hpp"

namespace lander {
namespace {

engine::Steps<Debrief> debrief_of(const Rules& rules, ChartPtr chart, State from,
                                  std::vector<Command> commands) {
  Debrief debrief;
  debrief.advice = co_await find_advice(rules, from, commands);
  const std::optional<std::size_t> kept = co_await last_savable(rules, chart, from, commands);
  if (kept) debrief.savable_tick = from.tick + static_cast<std::uint32_t>(*kept);
  co_return debrief;
}

}  // namespace

void Planner::set_level(LevelPtr level) {
  level_ = std::move(level);
  chart_ = nullptr;
  proof_.reset();
  autopilot_fails_ = false;
  best_flight_.reset();
  proof_search_ = {};
  best_search_ = {};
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
  const std::optional<int> percent = searching();
  std::optional<ChartPtr> made = coming_chart_.take();
  std::optional<Proof> proven = coming_proof_.take();
  std::optional<Proof> searched = proof_search_.take();
  std::optional<Flight> best = best_search_.take();
  std::optional<Debrief> reviewed = coming_debrief_.take();
  if (made) chart_ = *made;
  if (proven) autopilot_fails_ = !proven->landed();
  if (proven && proven->landed()) proof_ = proven;
  if (searched) proof_ = searched;
  if (best) best_flight_ = std::move(best->commands);
  if (reviewed) debrief_ = reviewed;
  ask_next();
  return proven || searched || reviewed || searching() != percent;
}

void Planner::find_best_flight_now(const std::function<bool(int)>& goes_on) {
  make_chart_now();
  engine::Steps<Flight> search = find_best_flight(level_->rules, chart_);
  while (!search.done() && goes_on(search.percent().value_or(0))) search.advance(cost_between_reports);
  if (search.done()) best_flight_ = search.finish().commands;
}

void Planner::want_proof() {
  if (autopilot_fails_ && !proof_ && !proof_search_.awaited())
    proof_search_ = {jobs_, level_, prove_by_search(level_->rules, chart_)};
}

void Planner::want_best_flight() {
  if (chart_ && !best_flight_ && !best_search_.awaited())
    best_search_ = {jobs_, level_, find_best_flight(level_->rules, chart_)};
}

std::optional<int> Planner::searching() const {
  return best_search_.awaited() ? best_search_.percent() : proof_search_.percent();
}

void Planner::ask_next() {
  const Rules& rules = level_->rules;
  if (!chart_) {
    if (!coming_chart_.awaited()) coming_chart_ = {jobs_, level_, chart_level(rules)};
    return;
  }
  if (!proof_ && !autopilot_fails_ && !coming_proof_.awaited())
    coming_proof_ = {jobs_, level_, prove_by_autopilot(rules, chart_)};
  if (!crash_) return;
  coming_debrief_ = {jobs_, level_, debrief_of(rules, chart_, crash_->from, std::move(crash_->commands))};
  crash_.reset();
}

}  // namespace lander
