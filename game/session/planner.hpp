#pragma once

#include "game/replay/attempt.hpp"
#include "game/search/reach.hpp"
#include "game/session/thinking.hpp"

namespace lander {

/// What flying the alternatives to a crash has shown.
struct Debrief {
  std::optional<std::string> advice;
  std::optional<std::uint32_t> savable_tick;  ///< The last from which the autopilot still lands.
};

/// Has jobs work out what is slow to find: the autopilot's plan, the proof, its reach, the best flight and a
/// debrief.
class Planner {
 public:
  explicit Planner(engine::Jobs& jobs) : jobs_(jobs) {}

  /// Forgets the last level. Nothing is worked out before the first `take_news`, so a headless run pays
  /// nothing.
  void set_level(LevelPtr level);

  void review_crash(const Attempt& attempt);
  void forget_crash() {
    crash_.reset();
    debrief_ = {};
  }

  /// Starts what is wanted, and collects what has been done.
  bool take_news();

  /// Works the plan out here and now, for a flight that must not depend on how long a job takes.
  void plan_now() { level_plan_ = Thinking(make_level_plan(level_->rules)); }

  /// Searches for the best flight here and now. `goes_on` is told the percentage now and then, and may stop
  /// the search.
  void find_best_flight_now(const std::function<bool(int)>& goes_on);

  // A search takes seconds, so it runs only for someone who waits for it. Until then, a level that the
  // autopilot cannot land has no proof.
  void want_proof();
  void want_reach();
  void want_best_flight();
  /// Cancels the searches for the proof and its reach, until they are wanted again. Results stay.
  void stop_proving();

  /// Whether doors are known to have shut for good across the only way on. It asks a job whenever another
  /// door has settled or a stop has been made.
  bool is_shut_out(const State& state);
  /// For a lander that has been moved, perhaps through a door.
  void forget_doors() { doors_and_stops_ = {0, 0}; }

  /// How far a search has got, in percent, while there is one.
  std::optional<int> searching() const;

  const std::optional<Flight>& best_flight() const { return best_flight_.result(); }
  LevelPlanPtr level_plan() const { return level_plan_.result().value_or(nullptr); }
  /// The autopilot's flight if that lands, and otherwise a search's.
  const std::optional<Proof>& proof() const {
    return autopilot_proof_.result() && autopilot_proof_.result()->landed() ? autopilot_proof_.result()
                                                                            : searched_proof_.result();
  }
  /// The same, but the autopilot's failure stands in until a search is done.
  const std::optional<Proof>& proof_so_far() const { return proof() ? proof() : autopilot_proof_.result(); }
  const std::optional<Reach>& reach() const { return reach_.result(); }
  const std::optional<Debrief>& debrief() const { return debrief_.result(); }

 private:
  struct Crash {
    State from;
    std::vector<Command> commands;
  };

  void ask_next();

  engine::Jobs& jobs_;
  LevelPtr level_;
  std::optional<Crash> crash_;  ///< One that waits for the plan, to be reviewed.
  Thinking<LevelPlanPtr> level_plan_;
  Thinking<Proof> autopilot_proof_;
  Thinking<Proof> searched_proof_;
  Thinking<Reach> reach_;
  Thinking<Flight> best_flight_;
  Thinking<Debrief> debrief_;
  Thinking<bool> shut_out_;
  std::pair<std::ptrdiff_t, int> doors_and_stops_;  ///< How many there were when that was asked.
};

}  // namespace lander
