#pragma once

#include <memory>

#include "game/pilots/pilot.hpp"
#include "game/pilots/trial.hpp"

namespace lander {

class Chart;
using ChartPtr = std::shared_ptr<const Chart>;

/// Surveys a level, and searches for the best flight from its start. Its work is bounded, but takes some tens
/// of milliseconds, so make it once for each level and off the frame.
ChartPtr make_chart(const Rules& rules);

/// Lands from wherever it is given the controls. It is small, allocates nothing, and copies share the chart.
class Autopilot final : public Pilot {
 public:
  /// What it does when it takes over anywhere but at the level's start.
  enum class Foresight : std::uint8_t {
    full,  ///< It tries approaches in thought, for up to about a millisecond in each of its first ticks.
    none,  ///< For swarms: it flies one steady approach, and every tick costs about as much as a `step`.
  };

  /// `chart` is that of the rules that it will fly by.
  explicit Autopilot(ChartPtr chart, Foresight foresight = Foresight::full)
      : chart_(std::move(chart)), foresight_(foresight) {}

  Command command(const Rules& rules, const State& state) override;

  /// Whether it has flown its plan to a landing in thought. Left alone, it will then land.
  bool sure_to_land() const { return plan_.landed(); }

 private:
  void take_over(const Rules& rules, const State& state);
  void think(const Rules& rules, const State& state);
  std::optional<Approach> next_idea(const Rules& rules, const State& state);

  ChartPtr chart_;
  Trial plan_;                  ///< The approach that it is flying, and how that will end.
  std::uint64_t expected_ = 0;  ///< A digest of the next state. Any other means that the plan is void.
  std::int32_t credit_ = 0;     ///< How much more it may think, as `Trial::work`.
  std::uint32_t ideas_ = 0;     ///< How many approaches it has considered.
  Foresight foresight_;
  bool has_taken_over_ = false;
  bool settled_ = false;  ///< It has stopped looking for a better flight.
};

}  // namespace lander
