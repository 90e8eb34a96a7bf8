#pragma once

#include <memory>

#include "game/pilots/leg_search.hpp"
#include "game/pilots/pilot.hpp"

namespace lander {

class Chart;
using ChartPtr = std::shared_ptr<const Chart>;

/// Surveys a level, and searches for the best flight from its start. Its work is bounded, but takes some tens
/// of milliseconds, or tenths of a second for a mission, so make it once for each level and off the frame.
engine::Steps<ChartPtr> chart_level(const Rules& rules);

/// The same, all at once.
ChartPtr make_chart(const Rules& rules);

/// Lands, by way of any stops, from wherever it is given the controls. It is small, allocates nothing, and
/// copies share the chart.
class Autopilot final : public Pilot {
 public:
  /// What it does when it takes over anywhere but at the level's start.
  enum class Foresight : std::uint8_t {
    full,  ///< It simulates approaches, for about a millisecond in each of a leg's first ticks.
    none,  ///< For swarms: it flies steady approaches, and every tick costs about as much as a `step`.
  };

  /// `chart` is that of the rules that it will fly by.
  explicit Autopilot(ChartPtr chart, Foresight foresight = Foresight::full)
      : chart_(std::move(chart)), foresight_(foresight) {}

  Command command(const Rules& rules, const State& state) override;

  /// Whether it has simulated its plan to the end of the flight, and a landing. Left alone, it will then
  /// land.
  bool sure_to_land() const;

  /// All the simulating that it has done, as `Trial::work`.
  std::uint64_t work_done() const { return work_done_; }

 private:
  void take_over(const Rules& rules, const State& state);
  bool is_at_a_loss() const;
  void think(const Rules& rules, const State& state);
  std::uint32_t try_next_idea(const Rules& rules, const State& state);
  std::optional<Approach> next_idea(const Rules& rules, const State& state);

  ChartPtr chart_;
  Trial plan_;        ///< The approach that it is flying, and how that will end.
  LegSearch search_;  ///< For missions.
  std::uint64_t work_done_ = 0;
  std::uint64_t expected_ = 0;  ///< A digest of the next state. Any other means that the plan is void.
  std::int32_t credit_ = 0;     ///< How much more it may think, as `Trial::work`.
  std::uint32_t ideas_ = 0;     ///< How many approaches it has considered.
  Foresight foresight_;
  bool has_taken_over_ = false;
  bool on_chart_ = false;  ///< It is flying a leg of the chart's plan.
  bool settled_ = false;   ///< It has stopped looking for a better flight.
};

}  // namespace lander
