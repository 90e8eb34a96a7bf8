#include "game/session/planner.hpp"

#include <utility>

#include "game/pilots/coach.hpp"
#include "game/pilots/nav/shut_doors.hpp"
#include "game/search/search.hpp"

namespace lander {
namespace {

engine::Steps<Debrief> debrief_of(const Rules& rules, LevelPlanPtr plan, State from,
                                  std::vector<Command> commands) {
  Debrief debrief;
  debrief.advice = co_await find_advice(rules, from, commands);
  const std::optional<std::size_t> kept = co_await last_savable(rules, plan, from, commands);
  if (kept) debrief.savable_tick = from.tick + static_cast<std::uint32_t>(*kept);
  co_return debrief;
}

/// It keeps the plan, whose grid it goes by.
engine::Steps<bool> shut_out_in(const Rules& rules, LevelPlanPtr plan, State state) {
  const bool is_shut_out = co_await find_if_shut_out(rules, plan->map.grid, state);
  co_return is_shut_out;
}

}  // namespace

void Planner::set_level(LevelPtr level) {
  level_ = std::move(level);
  level_plan_ = {};
  autopilot_proof_ = {};
  searched_proof_ = {};
  reach_ = {};
  best_flight_ = {};
  forget_crash();
  forget_doors();
}

void Planner::review_crash(const Attempt& attempt) {
  crash_ = {attempt.snapshots().front(), {attempt.commands().begin(), attempt.commands().end()}};
}

bool Planner::take_news() {
  const std::optional<int> percent = searching();
  level_plan_.take_news();
  best_flight_.take_news();
  shut_out_.take_news();
  const std::array news{autopilot_proof_.take_news(), searched_proof_.take_news(), reach_.take_news(),
                        debrief_.take_news()};
  ask_next();
  return std::ranges::count(news, true) > 0 || searching() != percent;
}

void Planner::find_best_flight_now(const std::function<bool(int)>& goes_on) {
  plan_now();
  engine::Steps<Flight> search = find_best_flight(level_->rules, level_plan());
  while (!search.done() && goes_on(search.percent().value_or(0))) search.advance(cost_between_reports);
  if (search.done()) best_flight_ = Thinking(search.finish());
}

void Planner::want_proof() {
  if (autopilot_proof_.result() && !proof() && !searched_proof_.begun())
    searched_proof_ = {jobs_, level_, prove_by_search(level_->rules, level_plan())};
}

void Planner::want_reach() {
  const std::optional<Proof>& proven = proof();
  if (proven && proven->landed() && !reach_.begun())
    reach_ = {jobs_, level_, find_reach(level_->rules, level_plan(), *proven)};
}

void Planner::stop_proving() {
  if (!searched_proof_.result()) searched_proof_ = {};
  if (!reach_.result()) reach_ = {};
}

void Planner::want_best_flight() {
  if (level_plan() && !best_flight_.begun())
    best_flight_ = {jobs_, level_, find_best_flight(level_->rules, level_plan())};
}

bool Planner::is_shut_out(const State& state) {
  const Rules& rules = level_->rules;
  const auto has_settled = [&](const Mover& mover) { return has_settled_for_good(mover, state); };
  const std::pair now(std::ranges::count_if(rules.ground.movers().all(), has_settled), int{state.stops_made});
  if (!level_plan()) return false;
  const bool is_new = std::exchange(doors_and_stops_, now) != now;
  if (now.first == 0) return false;
  if (is_new) shut_out_ = {jobs_, level_, shut_out_in(rules, level_plan(), state)};
  return shut_out_.result().value_or(false);
}

std::optional<int> Planner::searching() const {
  return best_flight_.percent() ? best_flight_.percent() : searched_proof_.percent();
}

void Planner::ask_next() {
  const Rules& rules = level_->rules;
  if (!level_plan_.begun()) level_plan_ = {jobs_, level_, plan_level(rules)};
  if (!level_plan()) return;
  if (!autopilot_proof_.begun()) autopilot_proof_ = {jobs_, level_, prove_by_autopilot(rules, level_plan())};
  if (crash_)
    debrief_ = {jobs_, level_, debrief_of(rules, level_plan(), crash_->from, std::move(crash_->commands))};
  crash_.reset();
}

}  // namespace lander
