#include "game/batch/batch.hpp"

#include <bit>

#include "game/batch/kernel.hpp"
#include "game/batch/open_air.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// Looking round costs about as much as a step, so a lane that is close to something does it seldom.
constexpr std::uint64_t ticks_between_looks = 8;

}  // namespace

Batch::Batch(const Rules& rules, std::size_t size) {
  reserve(size);
  for (std::size_t lane = 0; lane < size; ++lane) add(start_state(rules), rules.seed);
}

void Batch::add(const State& state, std::uint32_t seed) {
  if (size() % Block::size == 0) blocks_.emplace_back().due.fill(Block::never);
  lanes_.emplace_back();
  due_lanes_.reserve(lanes_.capacity());
  set(size() - 1, state, seed);
}

void Batch::set(std::size_t lane, const State& state, std::uint32_t seed) {
  assert(lane < size());
  lanes_[lane].state = state;
  lanes_[lane].seed = seed;
  lanes_[lane].next_look = 0;
  Block& block = blocks_[lane / Block::size];
  block.release(lane % Block::size);
  block.set_due(lane % Block::size, state.ended() ? Block::never : 0);
}

void Batch::swap(std::size_t first, std::size_t second) {
  const State kept = current(first);
  const std::uint32_t kept_seed = seed(first);
  set(first, current(second), seed(second));
  set(second, kept, kept_seed);
}

void Batch::remove(std::size_t lane) {
  const std::size_t last = size() - 1;
  static constexpr State over{.phase = Phase::crashed};
  set(lane, current(last), seed(last));
  set(last, over, 0);
  lanes_.pop_back();
  if (size() % Block::size == 0) blocks_.pop_back();
}

std::size_t Batch::step(const Rules& rules, std::span<const Command> commands) {
  assert(commands.size() <= size());
  const std::span blocks = std::span(blocks_).first((commands.size() + Block::size - 1) / Block::size);
  find_due_lanes(blocks);
  for (const std::size_t index : due_lanes_) {
    Block& block = blocks_[index / Block::size];
    block.set_due(index % Block::size, attend(rules, index, commands[index]));
  }
  step_in_open_air(rules, blocks, commands);
  ++clock_;
  return due_lanes_.size();
}

/// A lane's state has seldom stayed in the cache, so all are sent for before the first is needed.
void Batch::find_due_lanes(std::span<Block> blocks) {
  due_lanes_.clear();
  for (std::size_t first = 0; auto& block : blocks) {
    for (unsigned due = block.take_due(clock_); due != 0; due &= due - 1) {
      const Lane& lane =
          lanes_[due_lanes_.emplace_back(first + static_cast<std::size_t>(std::countr_zero(due)))];
      __builtin_prefetch(&lane);
      __builtin_prefetch(&lane.state.tick);
    }
    first += Block::size;
  }
}

/// Hands a lane to its block for as long as that is safe, or else flies its tick. Returns when it is next
/// due.
std::uint64_t Batch::attend(const Rules& rules, std::size_t index, Command command) {
  Lane& lane = lanes_[index];
  Block& block = blocks_[index / Block::size];
  const State& now = current(index);
  if (lane.next_look <= clock_) {
    if (const std::uint32_t ticks = ticks_in_open_air(rules, now)) {
      block.hold(index % Block::size, rules, now, lane.seed);
      return clock_ + ticks;
    }
    block.release(index % Block::size);
    lane.next_look = clock_ + ticks_between_looks;
  }
  step_with_seed(rules, lane.state, command, lane.seed);
  return lane.state.ended() ? Block::never : clock_ + 1;
}

}  // namespace lander
