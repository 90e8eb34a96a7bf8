#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/batch/batch.hpp"
#include "game/pilots/autopilot.hpp"
#include "game/pilots/random_pilot.hpp"

namespace lander {

inline constexpr std::size_t largest_swarm = 100'000;

struct SwarmCount {
  std::size_t flying = 0;
  std::size_t landed = 0;
  std::size_t crashed = 0;
  std::uint64_t steps = 0;  ///< The ticks flown by all of them.

  std::size_t landers() const { return flying + landed + crashed; }
  void add(const State& state);
  bool operator==(const SwarmCount&) const = default;
};

/// The landers that fly beside the first. They never meet, so any number of threads gives the same result.
class Swarm {
 public:
  /// Autopilots start from scattered places, and need a plan before their first tick.
  enum class Pilots : std::uint8_t { random, autopilot };

  /// How many threads the machine lets this process run at once.
  static int cores();

  Swarm() = default;

  Swarm(const Rules& rules, std::size_t size, Pilots pilots, int threads);

  /// `rules` are the latest that it was given.
  void tick(const Rules& rules);

  /// Takes each lander through a reload. One that `carry` gives no state for has crashed where it is.
  void change_rules(const Rules& rules, const std::function<std::optional<State>(const State&)>& carry);
  void change_plan(const LevelPlanPtr& plan);

  const SwarmCount& count() const { return count_; }

  /// Calls `visit(state)` for every lander. The order changes as they come down.
  template <class Visit>
  void for_each_state(Visit visit) const {
    for (const Chunk& chunk : chunks_) {
      for (std::size_t lane = 0; lane < chunk.batch.size(); ++lane) visit(chunk.batch.state(lane));
    }
  }

 private:
  /// What one thread flies at a time. A lander goes behind those that are flying as it ends, so no lane
  /// idles.
  struct Chunk {
    static constexpr std::size_t size = 256;

    Batch batch;
    // A pilot for each lander that is flying, of one kind or the other.
    std::vector<RandomPilot> random_pilots;
    std::vector<Autopilot> autopilots;
    std::array<Command, size> commands;
    SwarmCount count;  ///< Its steps are only those of the landers that have ended.

    void tick(const Rules& rules, std::uint32_t tick);
    void retire(std::size_t lane);
  };

  void recount();

  std::vector<Chunk> chunks_;
  SwarmCount count_;
  std::uint32_t tick_ = 0;
  int threads_ = 1;
};

}  // namespace lander
