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
  if (proven) proof_ = proven;
  if (reviewed) debrief_ = reviewed;
  ask_next();
  return proven || reviewed;
}

void Planner::ask_next() {
  constexpr auto thinking = engine::Queue::thinking;
  if (!chart_) {
    if (!coming_chart_.awaited())
      coming_chart_ = {jobs_, thinking, [level = level_] { return make_chart(level->rules); }};
    return;
  }
  if (!proof_ && !coming_proof_.awaited())
    coming_proof_ = {jobs_, thinking,
                     [level = level_, chart = chart_] { return prove(level->rules, chart); }};
  if (!crash_) return;
  coming_debrief_ = {jobs_, thinking, [level = level_, chart = chart_, crash = std::move(*crash_)] {
                       return debrief_of(level->rules, chart, crash.from, crash.commands);
                     }};
  crash_.reset();
}

}  // namespace lander
