#include "game/play/swarm.hpp"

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

Swarm::Swarm(const Rules& rules, std::size_t size, const ChartPtr& chart, std::size_t threads)
    : states_(size, start_state(rules)),
      part_counts_((size + part_size - 1) / part_size, SwarmCount{.flying = 1}),
      count_{.flying = size},
      crew_(std::make_unique<engine::Crew>(std::min(threads, part_counts_.size()))) {
  if (chart) {
    engine::Random random(rules.seed, stream::scatter);
    for (State& state : states_) state = scattered_start(rules, random);
    autopilots_.assign(size, Autopilot(chart, Autopilot::Foresight::none));
    return;
  }
  random_pilots_.reserve(size);
  for (std::size_t i = 0; i < size; ++i) random_pilots_.emplace_back(rules.seed, i + 1);
}

template <class Pilots>
void Swarm::fly_part(const Rules& rules, Pilots& pilots, std::size_t part) {
  if (part_counts_[part].flying == 0) return;
  SwarmCount count;
  const std::size_t end = std::min((part + 1) * part_size, states_.size());
  for (std::size_t i = part * part_size; i < end; ++i) {
    State& state = states_[i];
    if (state.flying()) step(rules, state, pilots[i].command(rules, state));
    count.add(state);
  }
  part_counts_[part] = count;
}

void Swarm::tick(const Rules& rules) {
  if (count_.flying == 0) return;
  crew_->run(static_cast<std::uint32_t>(part_counts_.size()), [&](std::uint32_t part) {
    autopilots_.empty() ? fly_part(rules, random_pilots_, part) : fly_part(rules, autopilots_, part);
  });
  count_ = {};
  for (const SwarmCount& part : part_counts_) count_.add(part);
}

void Swarm::change_rules(const Rules& rules) {
  for (State& state : states_) {
    if (state.flying() && !has_room(rules, state)) state.phase = Phase::crashed;
  }
}

void Swarm::change_chart(const ChartPtr& chart) {
  std::ranges::fill(autopilots_, Autopilot(chart, Autopilot::Foresight::none));
}

}  // namespace lander
