#include "game/search/search.hpp"

#include <cassert>

#include "game/pilots/chart.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

constexpr std::size_t most_pads_tried = 3;
constexpr Work work_per_piloted_tick = 25;

/// Flies on for as long as `goes_on(state)`, and the flight has not ended or grown too long.
template <class Commands, class GoesOn>
void fly_on(const Rules& rules, Flight& flight, Commands command_for, GoesOn goes_on) {
  while (!flight.end.ended() && flight.end.tick < longest_flight && !is_stranded(rules, flight.end) &&
         goes_on(flight.end)) {
    flight.commands.push_back(command_for(flight.end));
    step(rules, flight.end, flight.commands.back());
  }
}

bool is_in_air(const State& state) {
  return state.in_air();
}

/// Where the autopilot came to refuel, or else the next stop, or else the pad that it thought best.
std::size_t site_to_fly_to(const Rules& rules, const Chart& chart, const State& from, const State& guided) {
  const Stop* const stop = next_stop(rules, from);
  if (!stop) return chart.plan().back().trial.approach.site();
  const bool refuels = guided.resting() && guided.pad != from.pad && pad_of(rules, guided).refuel > 0;
  return chart.atlas().site_of_pad(refuels ? guided.pad : stop->pad);
}

/// In a level without stops: the other pads that might score more, each with the autopilot's try for it.
void add_other_pads(const Rules& rules, const Chart& chart, std::vector<Candidate>& known) {
  const Atlas& atlas = chart.atlas();
  const State start = start_state(rules);
  for (std::size_t site = 0; site < atlas.pad_count && known.size() < most_pads_tried; ++site) {
    const Pad& pad = atlas.sites[site].pad(rules);
    if (site == known.front().hop.site() ||
        !could_beat(rules, pad, tank_of(rules), chart.plan().back().trial))
      continue;
    Flight flight{.end = start};
    Approach approach = chart.has_mission() ? Approach(site, {}) : chart.best_to(site).approach;
    fly_on(
        rules, flight, [&](const State& state) { return approach.command(rules, atlas, state); }, is_in_air);
    known.push_back({Hop(rules, atlas, start, site), std::move(flight)});
  }
}

}  // namespace

Search::Search(const Rules& rules, ChartPtr chart, Goal goal, Work allowed)
    : rules_(rules),
      chart_(std::move(chart)),
      goal_(goal),
      allowed_(allowed),
      flight_{.end = start_state(rules)} {
  assert(allowed > 0);
}

void Search::advance(Work slice) {
  for (const Work began = used_; !done_ && used_ - began < slice;) {
    if (!hop_) {
      begin_hop();
    } else if (hop_->done() || (any_arrival_will_do_ && hop_->has_arrived())) {
      end_hop();
    } else {
      used_ += hop_->advance();
    }
  }
}

/// The autopilot says how long to stay on a pad, and where to go next: that may be to refuel.
void Search::begin_hop() {
  Autopilot autopilot(chart_);
  const auto command_for = [&](const State& state) { return autopilot.command(rules_, state); };
  fly_on(rules_, flight_, command_for, [](const State& state) { return state.stance != Stance::airborne; });
  const State from = flight_.end;
  if (!from.in_air() || from.tick >= longest_flight) return conclude();
  Flight guide{.end = from};
  fly_on(rules_, guide, command_for, is_in_air);
  used_ += work_per_piloted_tick * (std::ssize(guide.commands) + static_cast<Work>(autopilot.work_done()));

  const Stop* const stop = next_stop(rules_, from);
  const std::size_t site = site_to_fly_to(rules_, *chart_, from, guide.end);
  std::vector<Candidate> known{{Hop(rules_, chart_->atlas(), from, site), std::move(guide)}};
  Work hops = 1;
  if (stop) {
    hops =
        std::ssize(rules_.stops) - from.stops_made + (site == chart_->atlas().site_of_pad(stop->pad) ? 0 : 1);
  } else {
    add_other_pads(rules_, *chart_, known);
  }
  any_arrival_will_do_ = goal_ == Goal::any_landing && hops == 1;
  hop_.emplace(std::move(known), (allowed_ - used_) / hops);
}

void Search::end_hop() {
  const Candidate best = hop_->best();
  hop_.reset();
  flight_.commands.insert(flight_.commands.end(), best.flight.commands.begin(), best.flight.commands.end());
  flight_.end = best.flight.end;
  if (flight_.end.ended() || !best.result().arrived) conclude();
}

/// Hops that are each the best need not make the best mission, so the autopilot's own may still win.
void Search::conclude() {
  done_ = true;
  if (rules_.stops.empty()) return;
  Flight own{.end = start_state(rules_)};
  Autopilot autopilot(chart_);
  fly_on(
      rules_, own, [&](const State& state) { return autopilot.command(rules_, state); },
      [](const State&) { return true; });
  const auto merit = [&](const State& end) {
    return std::pair(end.stops_made, score_of(rules_, end).total());
  };
  if (merit(own.end) > merit(flight_.end)) flight_ = std::move(own);
}

int Search::percent_done() const {
  return done_ ? 100 : static_cast<int>(std::min<Work>(100 * used_ / allowed_, 99));
}

bool Search::finish(const OnProgress& on_progress) {
  while (!done_ && (!on_progress || on_progress(percent_done()))) advance(usual_work / 200);
  return done_;
}

const Flight& Search::flight() const {
  assert(done_);
  return flight_;
}

Proof prove_or_search(const Rules& rules, const ChartPtr& chart, const Search::OnProgress& on_progress) {
  Proof proof = prove(rules, chart);
  if (proof.landed()) return proof;
  Search search(rules, chart, Search::Goal::any_landing);
  return search.finish(on_progress) ? proof_of(rules, search.flight().commands) : proof;
}

Flight best_flight(const Rules& rules, ChartPtr chart, Work allowed) {
  Search search(rules, std::move(chart), Search::Goal::best_score, allowed);
  search.finish();
  return search.flight();
}

}  // namespace lander
