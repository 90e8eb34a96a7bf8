#pragma once

#include <cassert>
#include <span>
#include <vector>

#include "game/batch/block.hpp"
#include "game/sim/command.hpp"
#include "game/sim/rules.hpp"

namespace lander {

/// Many landers of one level, stepped together. Each lane has its own state, tick, seed and command, and
/// flies to the bit as `step` would. It is a plain value: a copy is exact, and shares nothing.
///
/// A lane goes through the vector kernel for as many ticks as it is sure to be in open air, whatever its
/// commands. Close to anything, on a pad or in a zone, it takes `step` itself.
class Batch {
 public:
  Batch() = default;

  /// `size` landers at the level's start, with its seed.
  Batch(const Rules& rules, std::size_t size);

  std::size_t size() const { return lanes_.size(); }

  void reserve(std::size_t size) { lanes_.reserve(size); }

  /// `seed` stands in for the level's own, which decides the gusts.
  void add(const State& state, std::uint32_t seed);
  void set(std::size_t lane, const State& state, std::uint32_t seed);

  void swap(std::size_t first, std::size_t second);

  /// The last lane takes its place.
  void remove(std::size_t lane);

  State state(std::size_t lane) const {
    State state = lanes_[lane].state;
    catch_up(lane, state);
    return state;
  }

  /// The same with no copy, since most of a state seldom changes. It is good until the batch next changes.
  const State& current(std::size_t lane) {
    catch_up(lane, lanes_[lane].state);
    lanes_[lane].since = clock_;
    return lanes_[lane].state;
  }

  std::uint32_t seed(std::size_t lane) const { return lanes_[lane].seed; }
  bool ended(std::size_t lane) const { return lanes_[lane].state.ended(); }

  /// Flies one tick, with a command for each lane. Lanes beyond the commands must have ended. Before other
  /// `rules` than the last, `set` every lane.
  ///
  /// Returns how many lanes needed scalar code, which is the same on every processor.
  std::size_t step(const Rules& rules, std::span<const Command> commands);

  /// Those lanes, in order. No other's flight can have ended in that tick.
  std::span<const std::size_t> attended() const { return due_lanes_; }

 private:
  // Times here are those of `clock_`.
  struct alignas(32) Lane {
    std::uint64_t since = 0;
    std::uint64_t next_look = 0;  ///< Until then it counts as close to something.
    std::uint32_t seed = 0;
    State state;  ///< As it was at `since`, while its block holds it.
  };

  /// Takes the lane's stored state on by what its block has flown since.
  void catch_up(std::size_t lane, State& state) const {
    assert(lane < size());
    const Block& block = blocks_[lane / Block::size];
    if (!block.holds(lane % Block::size)) return;
    block.read(lane % Block::size, state);
    state.tick += static_cast<std::uint32_t>(clock_ - lanes_[lane].since);
  }

  void find_due_lanes(std::span<Block> blocks);
  std::uint64_t attend(const Rules& rules, std::size_t index, Command command);

  std::vector<Block> blocks_;
  std::vector<Lane> lanes_;
  std::vector<std::size_t> due_lanes_;  ///< Those that need scalar code in this tick.
  std::uint64_t clock_ = 0;             ///< How many times it has stepped.
};

}  // namespace lander
