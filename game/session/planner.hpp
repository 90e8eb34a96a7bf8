#pragma once

#include "game/pilots/proof.hpp"
#include "game/replay/attempt.hpp"
#include "game/session/thinking.hpp"

namespace lander {

/// What flying the alternatives to a crash has shown.
struct Debrief {
  std::optional<std::string> advice;
  std::optional<std::uint32_t> savable_tick;  ///< The last from which the autopilot still lands.
};

/// The slow thinking about a level, done in jobs: the autopilot's chart, the proof, the best flight and a
/// debrief.
class Planner {
 public:
  explicit Planner(engine::Jobs& jobs) : jobs_(jobs) {}

  /// Forgets the last level. Nothing is worked out before the first `take_news`, so a headless run pays
  /// nothing.
  void set_level(LevelPtr level);

  void review_crash(const Attempt& attempt);
  void forget_crash();

  /// Starts what is wanted, and collects what has been done.
  bool take_news();

  /// Works the chart out here and now, for a flight that must not depend on how long a job takes.
  void make_chart_now() { chart_ = make_chart(level_->rules); }

  /// The same, for the best flight. `goes_on` is told the percentage now and then, and may stop the search.
  void find_best_flight_now(const std::function<bool(int)>& goes_on);

  // A search takes seconds, so it runs only for someone who waits for it. Until then, a level that the
  // autopilot cannot land has no proof.
  void want_proof();
  void want_best_flight();

  /// How far a search has got, in percent, while there is one.
  std::optional<int> searching() const;

  const std::optional<std::vector<Command>>& best_flight() const { return best_flight_; }
  const ChartPtr& chart() const { return chart_; }
  const std::optional<Proof>& proof() const { return proof_; }
  const std::optional<Debrief>& debrief() const { return debrief_; }

 private:
  struct Crash {
    State from;
    std::vector<Command> commands;
  };

  void ask_next();

  engine::Jobs& jobs_;
  LevelPtr level_;
  ChartPtr chart_;
  std::optional<Proof> proof_;
  bool autopilot_fails_ = false;
  std::optional<std::vector<Command>> best_flight_;
  std::optional<Crash> crash_;
  std::optional<Debrief> debrief_;
  Thinking<ChartPtr> coming_chart_;
  Thinking<Proof> coming_proof_;
  Thinking<Proof> proof_search_;
  Thinking<Flight> best_search_;
  Thinking<Debrief> coming_debrief_;
};

}  // namespace lander
