#include "game/play/planner.hpp"

#include "game/pilots/coach.hpp"

namespace lander {

void Planner::set_level(LevelPtr level) {
  level_ = std::move(level);
  chart_ = nullptr;
  proof_.reset();
  coming_chart_.cancel();
  coming_proof_.cancel();
  forget_crash();
}

void Planner::review_crash(const Attempt& attempt) {
  crash_ = {attempt.snapshots().front(), {attempt.commands().begin(), attempt.commands().end()}};
}

void Planner::forget_crash() {
  crash_.reset();
  debrief_.reset();
  coming_debrief_.cancel();
}

bool Planner::take_news() {
  std::optional<ChartPtr> made = coming_chart_.take();
  std::optional<Proof> proven = coming_proof_.take();
  std::optional<Debrief> reviewed = coming_debrief_.take();
  if (made) chart_ = *made;
  if (proven) proof_ = proven;
  if (reviewed) debrief_ = reviewed;
  ask_next();
  return proven || reviewed;
}

void Planner::ask_next() {
  if (!chart_) {
    if (!coming_chart_.awaited())
      coming_chart_.ask(worker_, [level = level_] { return make_chart(level->rules); });
    return;
  }
  if (!proof_ && !coming_proof_.awaited()) {
    coming_proof_.ask(worker_, [level = level_, chart = chart_] { return prove(level->rules, chart); });
  }
  if (!crash_) return;
  coming_debrief_.ask(worker_,
                      [level = level_, chart = chart_, crash = *std::exchange(crash_, std::nullopt)] {
                        Debrief debrief{.advice = find_advice(level->rules, crash.from, crash.commands)};
                        if (const auto kept = last_savable(level->rules, chart, crash.from, crash.commands)) {
                          debrief.savable_tick = crash.from.tick + static_cast<std::uint32_t>(*kept);
                        }
                        return debrief;
                      });
}

void Planner::finish() {
  wait_for_chart();
  take_news();
  worker_.finish();
  take_news();
}

const ChartPtr& Planner::wait_for_chart() {
  coming_chart_.cancel();
  if (!chart_) chart_ = make_chart(level_->rules);
  return chart_;
}

}  // namespace lander
