#include "game/pilots/autopilot.hpp"

#include "game/pilots/chart.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

// Budgets for looking ahead, as `Trial::work`.
constexpr std::int32_t first_credit = 60'000;
constexpr std::int32_t credit_per_tick = 3;
constexpr std::uint32_t work_per_trial = 8000;
constexpr std::uint32_t work_per_mission_trial = 16'000;
constexpr std::uint32_t work_per_tick = 2000;  ///< No further trial begins in a tick that has spent this.
constexpr std::uint32_t work_per_idea = 20;
constexpr std::uint32_t most_ideas_at_a_loss = 500;
constexpr std::uint32_t longest_wait_in_trial = 30 * ticks_per_second;

}  // namespace

engine::Steps<ChartPtr> chart_level(const Rules& rules) {
  Chart chart = co_await Chart::make(rules);
  co_return std::make_shared<const Chart>(std::move(chart));
}

ChartPtr make_chart(const Rules& rules) {
  return chart_level(rules).finish();
}

Command Autopilot::command(const Rules& rules, const State& state) {
  if (state.ended()) return {};
  const bool looks_ahead = foresight_ == Foresight::full;
  if (!has_taken_over_ || (looks_ahead && hash_of(state) != expected_) ||
      plan_.approach.has_arrived(chart_->atlas(), state))
    take_over(rules, state);
  // A long refuelling would use up each trial before the take-off, so the search waits for most of it.
  const bool is_early =
      state.resting() && plan_.approach.leg().departure > state.tick + longest_wait_in_trial;
  if (looks_ahead && !settled_ && !is_early) think(rules, state);
  // A pad is the safest place in which to go on searching.
  const bool stays = looks_ahead && state.resting() && !plan_.arrived() && is_at_a_loss();
  const Command command = stays ? Command{} : plan_.approach.command(rules, chart_->atlas(), state);
  if (looks_ahead) {
    State next = state;
    step(rules, next, command);
    expected_ = hash_of(next);
  }
  return command;
}

bool Autopilot::sure_to_land() const {
  return plan_.landed() || (on_chart_ && chart_->lands());
}

void Autopilot::take_over(const Rules& rules, const State& state) {
  const auto planned = std::ranges::find(chart_->plan(), state, &PlannedLeg::from);
  on_chart_ = planned != chart_->plan().end();
  settled_ = on_chart_;
  plan_ = on_chart_ ? planned->trial : Trial{chart_->guess(rules, state)};
  search_ = LegSearch();
  credit_ = first_credit;
  ideas_ = 0;
  has_taken_over_ = true;
}

/// Whether it has found no safe way to fly a mission's leg, and has not yet given up looking.
bool Autopilot::is_at_a_loss() const {
  return chart_->has_mission() && !settled_ && !plan_.is_safe() && ideas_ < most_ideas_at_a_loss;
}

void Autopilot::think(const Rules& rules, const State& state) {
  credit_ += credit_per_tick;
  if (is_at_a_loss()) credit_ = std::max(credit_, first_credit / 2);
  // A plan that ran beyond its trial is tried again, before the lander gets to where that stopped.
  if (plan_.ticks > 0) --plan_.ticks;
  if (plan_.outcome == Trial::Outcome::unfinished && plan_.ticks < work_per_trial / 4 && credit_ > 0)
    plan_.outcome = Trial::Outcome::untried;

  for (std::uint32_t work = 0; work < work_per_tick && credit_ > 0;) {
    const std::uint32_t spent = work_per_idea + try_next_idea(rules, state);
    work += spent;
    work_done_ += spent;
    credit_ -= static_cast<std::int32_t>(spent);
  }
  settled_ = plan_.arrived() && credit_ <= 0;
}

/// Returns the work that it took.
std::uint32_t Autopilot::try_next_idea(const Rules& rules, const State& state) {
  const auto idea = plan_.outcome == Trial::Outcome::untried ? plan_.approach : next_idea(rules, state);
  if (!idea) return 0;
  const Atlas& atlas = chart_->atlas();
  const bool is_leg = chart_->has_mission();
  const Trial trial = try_approach(rules, atlas, state, *idea,
                                   is_leg ? patience_for(rules, atlas, state, idea->leg()) : longest_flight,
                                   is_leg ? work_per_mission_trial : work_per_trial);
  search_.learn(trial);
  if (trial.beats(plan_)) plan_ = trial;
  return trial.work + (is_leg ? search_.work_of_suggestion(atlas) : 0);
}

/// Outside a mission it goes round the sites: first in the style that did best from the start, then in each
/// stock style, and then in variations.
std::optional<Approach> Autopilot::next_idea(const Rules& rules, const State& state) {
  if (chart_->has_mission()) {
    ++ideas_;
    return search_.suggest(rules, chart_->atlas(), state, plan_);
  }
  const std::vector<Site>& sites = chart_->atlas().sites;
  const std::size_t site = ideas_ % sites.size();
  const std::size_t round = ideas_ / sites.size();
  engine::Random random(ideas_++);
  if (!could_beat(rules, sites[site].pad(rules), state.fuel, plan_)) return std::nullopt;
  if (round == 0) return chart_->best_to(site).approach;
  const Trial so_far = site == plan_.approach.site() ? plan_ : Trial{chart_->best_to(site).approach};
  return Approach(site, style_to_try(rules, round - 1, so_far, random));
}

}  // namespace lander
