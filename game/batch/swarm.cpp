#include "game/batch/swarm.hpp"

#ifdef _OPENMP
#include <omp.h>
#endif

#include <cstring>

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

/// The last pilot takes its place, as the last lander that is flying does.
template <class Kind>
void remove_pilot(std::vector<Kind>& pilots, std::size_t lane) {
  if (pilots.empty()) return;
  pilots[lane] = pilots.back();
  pilots.pop_back();
}

}  // namespace

void SwarmCount::add(const State& state) {
  flying += state.phase == Phase::flying ? 1 : 0;
  landed += state.phase == Phase::landed ? 1 : 0;
  crashed += state.phase == Phase::crashed ? 1 : 0;
  steps += state.tick;
}

int Swarm::cores() {
#ifdef _OPENMP
  return omp_get_max_threads();
#else
  return 1;
#endif
}

Swarm::Swarm(const Rules& rules, std::size_t size, Pilots pilots, int threads)
    : chunks_((size + Chunk::size - 1) / Chunk::size),
      count_{.flying = size},
      threads_(std::min(threads, static_cast<int>(chunks_.size()))) {
  engine::Random random(rules.seed, stream::scatter);
  const State start = start_state(rules);
  for (Chunk& chunk : chunks_) chunk.batch.reserve(std::min(size, Chunk::size));
  for (std::size_t i = 0; i < size; ++i) {
    Chunk& chunk = chunks_[i / Chunk::size];
    if (pilots == Pilots::autopilot) {
      chunk.batch.add(scattered_start(rules, random), rules.seed);
      chunk.autopilots.emplace_back(nullptr, Autopilot::Foresight::none);
    } else {
      chunk.batch.add(start, rules.seed);
      chunk.random_pilots.emplace_back(rules.seed, i + 1);
    }
    ++chunk.count.flying;
  }
}

void Swarm::Chunk::tick(const Rules& rules, std::uint32_t tick) {
  if (count.flying == 0) return;
  // Assigning would leave out a command's padding, and so take three moves in place of one.
  Command* next = commands.data();
#pragma GCC unroll 4
  for (const RandomPilot& pilot : random_pilots)
    std::memcpy(next++, &pilot.command_at(tick), sizeof(Command));
  for (std::size_t lane = 0; lane < autopilots.size(); ++lane)
    commands[lane] = autopilots[lane].command(rules, batch.current(lane));

  batch.step(rules, std::span(commands).first(count.flying));
  // From the last, since retiring a lane moves a later one.
  const std::span<const std::size_t> attended = batch.attended();
  for (std::size_t i = attended.size(); i-- > 0;) {
    if (batch.ended(attended[i])) retire(attended[i]);
  }
}

void Swarm::Chunk::retire(std::size_t lane) {
  count.add(batch.current(lane));
  batch.swap(lane, --count.flying);
  remove_pilot(random_pilots, lane);
  remove_pilot(autopilots, lane);
}

void Swarm::recount() {
  count_ = {};
  for (const Chunk& chunk : chunks_) {
    count_.flying += chunk.count.flying;
    count_.landed += chunk.count.landed;
    count_.crashed += chunk.count.crashed;
    count_.steps += chunk.count.steps + std::uint64_t{tick_} * chunk.count.flying;
  }
}

void Swarm::tick(const Rules& rules) {
  if (count_.flying == 0) return;
    // A few landers take less time than waking a thread does.
#pragma omp parallel for num_threads(threads_) schedule(static) if (count_.flying > 2 * Chunk::size)
  for (Chunk& chunk : chunks_) chunk.tick(rules, tick_);
  ++tick_;
  recount();
}

void Swarm::change_rules(const Rules& rules, const std::function<std::optional<State>(const State&)>& carry) {
  const auto carried = [&](const State& state) {
    const State wreck{state.position, state.velocity, state.angle,   state.spin,
                      state.fuel,     state.tick,     Phase::crashed};
    return carry(state).value_or(wreck);
  };
  for (Chunk& chunk : chunks_) {
    chunk.count = {.flying = chunk.count.flying};
    for (std::size_t lane = chunk.batch.size(); lane-- > 0;) {
      chunk.batch.set(lane, carried(chunk.batch.state(lane)), rules.seed);
      if (lane >= chunk.count.flying) {
        chunk.count.add(chunk.batch.current(lane));
      } else if (chunk.batch.ended(lane)) {
        chunk.retire(lane);
      }
    }
  }
  recount();
}

void Swarm::change_plan(const LevelPlanPtr& plan) {
  for (Chunk& chunk : chunks_)
    std::ranges::fill(chunk.autopilots, Autopilot(plan, Autopilot::Foresight::none));
}

}  // namespace lander
