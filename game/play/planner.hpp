#pragma once

#include "engine/core/worker.hpp"
#include "game/pilots/proof.hpp"
#include "game/play/attempt.hpp"

namespace lander {

/// What flying the alternatives to a crash has shown.
struct Debrief {
  std::optional<std::string> advice;
  std::optional<std::uint32_t> savable_tick;  ///< The last from which the autopilot still lands.
};

/// The autopilot's slow thinking about a level, done on another thread: its chart, its proof and a debrief.
class Planner {
 public:
  /// Forgets the last level. Nothing is worked out before the first `take_news`, so a headless run pays
  /// nothing.
  void set_level(LevelPtr level);

  void review_crash(const Attempt& attempt);
  void forget_crash();

  /// Starts what is wanted, and collects what has been done.
  bool take_news();

  /// Blocks until all that is wanted is known.
  void finish();

  /// Works the chart out on this thread, if it is not known yet.
  const ChartPtr& wait_for_chart();

  const ChartPtr& chart() const { return chart_; }
  const std::optional<Proof>& proof() const { return proof_; }
  const std::optional<Debrief>& debrief() const { return debrief_; }

 private:
  struct Crash {
    State from;
    std::vector<Command> commands;
  };

  void ask_next();

  LevelPtr level_;
  ChartPtr chart_;
  std::optional<Proof> proof_;
  std::optional<Crash> crash_;
  std::optional<Debrief> debrief_;
  engine::Worker worker_;
  engine::Answer<ChartPtr> coming_chart_;
  engine::Answer<Proof> coming_proof_;
  engine::Answer<Debrief> coming_debrief_;
};

}  // namespace lander
