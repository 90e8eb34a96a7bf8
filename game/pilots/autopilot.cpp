#include "game/pilots/autopilot.hpp"

#include "game/pilots/chart.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

// Budgets for thought, as `Trial::work`.
constexpr std::int32_t first_credit = 60'000;
constexpr std::int32_t credit_per_tick = 3;
constexpr std::uint32_t work_per_trial = 8000;
constexpr std::uint32_t work_per_tick = 2000;  ///< No further trial begins in a tick that has spent this.
constexpr std::uint32_t work_per_idea = 20;

}  // namespace

ChartPtr make_chart(const Rules& rules) {
  return std::make_shared<const Chart>(rules);
}

Command Autopilot::command(const Rules& rules, const State& state) {
  if (!state.flying()) return {};
  const bool looks_ahead = foresight_ == Foresight::full;
  if (!has_taken_over_ || (looks_ahead && hash_of(state) != expected_)) take_over(rules, state);
  if (looks_ahead && !settled_) think(rules, state);
  const Command command = plan_.approach.command(rules, chart_->atlas(), state);
  if (looks_ahead) {
    State next = state;
    step(rules, next, command);
    expected_ = hash_of(next);
  }
  return command;
}

void Autopilot::take_over(const Rules& rules, const State& state) {
  settled_ = state == start_state(rules);
  plan_ = settled_ ? chart_->best() : Trial{chart_->guess(rules, state)};
  credit_ = first_credit;
  ideas_ = 0;
  has_taken_over_ = true;
}

void Autopilot::think(const Rules& rules, const State& state) {
  credit_ += credit_per_tick;
  // A plan that ran beyond its trial is tried again, before the lander gets to where that stopped.
  if (plan_.ticks > 0) --plan_.ticks;
  if (plan_.outcome == Trial::Outcome::unfinished && plan_.ticks < work_per_trial / 4 && credit_ > 0)
    plan_.outcome = Trial::Outcome::untried;

  for (std::uint32_t work = 0; work < work_per_tick && credit_ > 0;) {
    const auto idea = plan_.outcome == Trial::Outcome::untried ? plan_.approach : next_idea(rules, state);
    std::uint32_t spent = work_per_idea;
    if (idea) {
      const Trial trial = try_approach(rules, chart_->atlas(), state, *idea, longest_flight, work_per_trial);
      if (trial.beats(plan_)) plan_ = trial;
      spent += trial.work;
    }
    work += spent;
    credit_ -= static_cast<std::int32_t>(spent);
  }
  settled_ = plan_.landed() && credit_ <= 0;
}

/// It goes round the harbours: first in the style that did best from the start, then in each stock style, and
/// then in variations.
std::optional<Approach> Autopilot::next_idea(const Rules& rules, const State& state) {
  const std::vector<Harbour>& harbours = chart_->atlas().harbours;
  const std::size_t harbour = ideas_ % harbours.size();
  const std::size_t round = ideas_ / harbours.size();
  engine::Random random(ideas_++);
  if (!could_beat(rules, harbours[harbour].pad, state.fuel, plan_)) return std::nullopt;
  if (round == 0) return chart_->best_to(harbour).approach;
  const Trial so_far = harbour == plan_.approach.harbour() ? plan_ : Trial{chart_->best_to(harbour).approach};
  return Approach(harbour, style_to_try(rules, round - 1, so_far, random));
}

}  // namespace lander
