#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/core/crew.hpp"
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
  Swarm() = default;

  /// With a `chart` they are autopilots from scattered places, and otherwise random pilots from the start.
  Swarm(const Rules& rules, std::size_t size, const ChartPtr& chart,
        std::size_t threads = engine::Crew::cores());

  void tick(const Rules& rules);

  /// After a reload, a lander that is left inside something solid has crashed.
  void change_rules(const Rules& rules);
  void change_chart(const ChartPtr& chart);

  std::span<const State> states() const { return states_; }
  const SwarmCount& count() const { return count_; }

 private:
  static constexpr std::size_t part_size = 256;

  template <class Pilots>
  void fly_part(const Rules& rules, Pilots& pilots, std::size_t part);

  std::vector<State> states_;
  std::vector<RandomPilot> random_pilots_;
  std::vector<Autopilot> autopilots_;
  std::vector<SwarmCount> part_counts_;
  SwarmCount count_;
  std::unique_ptr<engine::Crew> crew_;
};

}  // namespace lander
