#include "game/batch/swarm.hpp"

#include <omp.h>

#include "game/sim/step.hpp"

namespace lander {
namespace {

/// Somewhere in open sky, well above all that is below it, or else the level's own start.
State scattered_start(const Rules& rules, engine::Random& random) {
  const double margin = rules.craft.size.x;
  const double top = std::max(rules.start.position.y, rules.world.height * 0.85);
  for (int trial = 0; trial < 8; ++trial) {
    State state = start_state(rules);
    state.position = {random.between(margin, rules.world.width - margin), random.between(0.6, 1) * top};
    if (has_room(rules, state) && altitude_of(rules, state) > 3 * rules.craft.size.y) return state;
  }
  return start_state(rules);
}

}  // namespace

void SwarmCount::add(const State& state) {
  flying += state.phase == Phase::flying ? 1 : 0;
  landed += state.phase == Phase::landed ? 1 : 0;
  crashed += state.phase == Phase::crashed ? 1 : 0;
  steps += state.tick;
}

void SwarmCount::add(const SwarmCount& other) {
  flying += other.flying;
  landed += other.landed;
  crashed += other.crashed;
  steps += other.steps;
}

int Swarm::cores() {
  return omp_get_max_threads();
}

Swarm::Swarm(const Rules& rules, std::size_t size, Pilots pilots, int threads)
    : states_(size, start_state(rules)),
      chunk_counts_((size + chunk_size - 1) / chunk_size, SwarmCount{.flying = 1}),
      count_{.flying = size},
      threads_(std::min(threads, static_cast<int>(chunk_counts_.size()))) {
  if (pilots == Pilots::autopilot) {
    engine::Random random(rules.seed, stream::scatter);
    for (State& state : states_) state = scattered_start(rules, random);
    autopilots_.assign(size, Autopilot(nullptr, Autopilot::Foresight::none));
    return;
  }
  random_pilots_.reserve(size);
  for (std::size_t i = 0; i < size; ++i) random_pilots_.emplace_back(rules.seed, i + 1);
}

template <class Pilot>
void Swarm::fly_chunk(const Rules& rules, std::vector<Pilot>& pilots, std::size_t chunk) {
  if (chunk_counts_[chunk].flying == 0) return;
  SwarmCount count;
  const std::size_t end = std::min((chunk + 1) * chunk_size, states_.size());
  for (std::size_t i = chunk * chunk_size; i < end; ++i) {
    State& state = states_[i];
    if (!state.ended()) step(rules, state, pilots[i].command(rules, state));
    count.add(state);
  }
  chunk_counts_[chunk] = count;
}

void Swarm::tick(const Rules& rules) {
  if (count_.flying == 0) return;
#pragma omp parallel for num_threads(threads_) schedule(static)
  for (std::size_t chunk = 0; chunk < chunk_counts_.size(); ++chunk)
    autopilots_.empty() ? fly_chunk(rules, random_pilots_, chunk) : fly_chunk(rules, autopilots_, chunk);
  count_ = {};
  for (const SwarmCount& chunk : chunk_counts_) count_.add(chunk);
}

void Swarm::change_rules(const Rules& rules) {
  for (State& state : states_) {
    if (!state.ended() && !has_room(rules, state)) state.phase = Phase::crashed;
  }
}

void Swarm::change_chart(const ChartPtr& chart) {
  std::ranges::fill(autopilots_, Autopilot(chart, Autopilot::Foresight::none));
}

}  // namespace lander
