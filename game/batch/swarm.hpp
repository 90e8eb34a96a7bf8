#pragma once

#include <memory>
#include <span>
#include <vector>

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
  void add(const SwarmCount& other);
  bool operator==(const SwarmCount&) const = default;
};

/// The landers that fly beside the first. They never meet, so any number of threads gives the same result.
class Swarm {
 public:
  /// Autopilots start from scattered places, and need a chart before their first tick.
  enum class Pilots : std::uint8_t { random, autopilot };

  /// How many threads the machine lets this process run at once.
  static int cores();

  Swarm() = default;

  Swarm(const Rules& rules, std::size_t size, Pilots pilots, int threads);

  void tick(const Rules& rules);

  /// After a reload, a lander that is left inside something solid has crashed.
  void change_rules(const Rules& rules);
  void change_chart(const ChartPtr& chart);

  std::span<const State> states() const { return states_; }
  const SwarmCount& count() const { return count_; }

 private:
  static constexpr std::size_t chunk_size = 256;

  template <class Pilot>
  void fly_chunk(const Rules& rules, std::vector<Pilot>& pilots, std::size_t chunk);

  std::vector<State> states_;
  std::vector<RandomPilot> random_pilots_;
  std::vector<Autopilot> autopilots_;
  std::vector<SwarmCount> chunk_counts_;
  SwarmCount count_;
  int threads_ = 1;
};

}  // namespace lander
