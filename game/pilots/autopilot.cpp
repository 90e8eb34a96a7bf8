#include "game/pilots/autopilot.hpp"

#include <limits>

#include "game/pilots/itinerary.hpp"
#include "game/pilots/nav/leg_map.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr std::int64_t first_credit = 60'000;
constexpr std::int64_t credit_per_tick = 3;
constexpr std::int64_t work_per_trial = 16'000;
constexpr std::int64_t work_per_eventful_trial = 120'000;  ///< A leg with a swing is long, and dear.
constexpr std::int64_t work_per_tick = 2000;  ///< No further trial begins in a tick that has spent this.
constexpr std::uint32_t most_trials_at_a_loss = 500;
constexpr std::uint32_t patience_with_agenda = 3 * ticks_per_second;
constexpr std::uint32_t most_agendas = 6;
constexpr std::uint32_t longest_wait_in_trial = 30 * ticks_per_second;
constexpr std::uint32_t retry_lead = 16 * ticks_per_second;
constexpr double steady_caution = 1.8;

/// The tick from `earliest` on at which all that moves or pulses is most as it was at `model`.
std::uint32_t next_tick_like(const Rules& rules, const NavMap& map, std::uint32_t model,
                             std::uint32_t earliest) {
  constexpr std::uint32_t tries = 120;
  const double stride = std::min(map.longest_period, 60.0) * ticks_per_second / tries;
  std::pair best{std::numeric_limits<double>::infinity(), earliest};
  for (std::uint32_t i = 0; i < tries && stride > 0; ++i) {
    const std::uint32_t tick = earliest + static_cast<std::uint32_t>(i * stride);
    double mismatch = 0;
    for_each_cycle(rules, [&](double period) {
      mismatch += 0.5 - std::abs(cycle_share(period, 0, static_cast<double>(tick) - model) - 0.5);
    });
    best = std::min(best, {mismatch, tick});
  }
  return best.second;
}

/// The first leg of an eventful level's plan that is still to be flown. Rests for fuel are left to the
/// itinerary.
const PlannedLeg& leg_to_fly(const LevelPlan& plan, const State& state) {
  const auto leg = std::find_if(plan.legs.begin(), plan.legs.end() - 1, [&](const PlannedLeg& planned) {
    const Target& goal = plan.map.targets[planned.trial.leg.goal];
    const std::uint8_t stops = planned.trial.end.stops_made;
    return goal.is_pad() ? stops > planned.from.stops_made && stops > state.stops_made
                         : !goal.is_reached(state) && !goal.presence.has_gone(state.events);
  });
  return *leg;
}

/// How much later than in `model` its last event was set off, which is what doors keep time by.
std::int32_t lateness_of(const State& state, const State& model) {
  const auto& ticks = model.events.ticks;
  const auto last = static_cast<std::size_t>(std::ranges::max_element(ticks) - ticks.begin());
  return state.events.tick_of(last) ? static_cast<std::int32_t>(state.events.ticks[last] - ticks[last]) : 0;
}

/// A steady leg from `state`, chosen without simulating anything. It copies a like leg of the plan where it
/// can.
Leg guess_leg(const Rules& rules, const LevelPlan& plan, const NavMap& map, const State& state) {
  const auto last_pad = map.has_choice_of_pad ? std::optional(plan.legs.back().steady.goal) : std::nullopt;
  Leg leg = next_leg(rules, map, state, last_pad, steady_caution);
  leg.style = stock_styles(rules).front();
  const auto like = std::ranges::find_if(plan.legs, [&](const PlannedLeg& planned) {
    return planned.from.stops_made == state.stops_made && planned.steady.goal == leg.goal &&
           planned.trial.arrived();
  });
  if (like == plan.legs.end()) return leg;
  leg.style = like->steady.style;
  leg.meeting = like->steady.meeting;
  if (like->from.resting() != state.resting() || like->from.pad != state.pad) return leg;
  leg.hovers = like->steady.hovers;
  if (!state.resting()) return leg;

  // The plan's detours are safe only with about as much fuel as the plan had.
  if (!map.is_eventful() && (state.fuel >= 0.9 * like->from.fuel || pad_of(rules, state).refuel > 0))
    leg.waypoints |= like->steady.waypoints;
  const std::uint32_t model = std::max(like->steady.departure, like->from.tick);
  leg.departure = next_tick_like(rules, map, model, leg.departure);
  for (Hover& hover : leg.hovers) {
    if (hover.until > model)
      hover = {std::max(hover.from, model) - model + leg.departure, hover.until - model + leg.departure};
  }
  return leg;
}

}  // namespace

Command Autopilot::command(const Rules& rules, const State& state) {
  if (state.ended()) return {};
  const bool looks_ahead = foresight_ == Foresight::full;
  if (!has_taken_over_ || (looks_ahead && hash_of(state) != expected_) || pilot_.has_arrived(map(), state)) {
    attempt_ = 0;
    take_over(rules, state);
  } else if (needs_new_agenda(state)) {
    ++attempt_;
    take_over(rules, state);
  }
  // Where it rests on a stop that can never count, there is nothing more to do.
  const Prospect& prospect = map().prospect;
  if (prospect.is_hopeless && state.resting() && map().targets[prospect.agenda.front()].is_reached(state)) {
    pilot_ = LegPilot({.goal = prospect.agenda.front(), .departure = never_tick});
    is_searching_ = false;
  }
  if (!looks_ahead) return pilot_.command(rules, map(), state);

  // A long refuelling would use up each trial before the take-off, so the search waits for most of it.
  const bool is_early = state.resting() && search_.best().leg.departure > state.tick + longest_wait_in_trial;
  if (is_searching_ && !is_early) search(rules, state);
  // A pad is the safest place in which to go on searching.
  const bool stays = state.resting() && !search_.best().arrived() && is_at_a_loss();
  const Command command = stays ? Command{} : pilot_.command(rules, map(), state);
  State next = state;
  step(rules, next, command);
  expected_ = hash_of(next);
  return command;
}

void Autopilot::take_over(const Rules& rules, const State& state) {
  const auto planned = std::ranges::find(plan_->legs, state, &PlannedLeg::from);
  has_taken_over_ = true;
  taken_over_at_ = state.tick;
  on_plan_ = planned != plan_->legs.end();
  is_searching_ = !on_plan_ && foresight_ == Foresight::full;
  Leg leg;
  if (on_plan_) {
    own_map_ = planned->own_map;
    leg = planned->trial.leg;
  } else if (plan_->map.is_eventful() && foresight_ == Foresight::none) {
    const PlannedLeg& like = leg_to_fly(*plan_, state);
    own_map_ = like.own_map;
    leg = guess_leg(rules, *plan_, map(), state);
    leg.lateness = like.steady.lateness + lateness_of(state, like.from);
  } else {
    if (plan_->map.is_eventful())
      own_map_ = map_for_leg(rules, plan_->map, state, {.attempt = attempt_}, work_done_).finish();
    leg = guess_leg(rules, *plan_, map(), state);
  }
  pilot_ = LegPilot(leg);
  search_ = LegSearch({.attempt = attempt_}, leg);
  credit_ = first_credit;
}

/// Whether it has found no safe leg, and has not yet given up looking.
bool Autopilot::is_at_a_loss() const {
  return is_searching_ && !search_.best().is_safe() && search_.trials() < most_trials_at_a_loss;
}

/// Doors may have shut since it began a leg that it cannot fly, or another order may work.
bool Autopilot::needs_new_agenda(const State& state) const {
  return own_map_ && is_searching_ && !search_.best().arrived() && search_.trials() > 0 &&
         state.tick > taken_over_at_ + patience_with_agenda && attempt_ < most_agendas;
}

void Autopilot::search(const Rules& rules, const State& state) {
  credit_ += credit_per_tick;
  // A dear trial is paid off over several ticks, so that the game keeps its pace.
  const std::int64_t owed = own_map_ ? credit_ + 4 * work_per_tick : first_credit;
  if (is_at_a_loss()) credit_ = std::max(credit_, std::min(owed, first_credit / 2));
  // A leg that outlasted its trial is tried again, before the lander gets to where that stopped.
  const Trial& best = search_.best();
  if (best.outcome == Trial::Outcome::unfinished && best.end.tick < state.tick + retry_lead)
    search_.retry_best();

  Budget budget(std::min(work_per_tick, credit_));
  while (!budget.spent()) {
    if (search_.try_next(rules, map(), state, own_map_ ? work_per_eventful_trial : work_per_trial, budget))
      pilot_ = LegPilot(best.leg);
  }
  work_done_ += budget.used();
  credit_ -= budget.used();
  is_searching_ = !best.arrived() || credit_ > 0 ||
                  (own_map_ && is_at_a_loss() && search_.trials() < stock_style_count * 3);
}

}  // namespace lander
