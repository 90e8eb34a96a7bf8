#pragma once

#include <optional>

#include "game/batch/batch.hpp"
#include "game/search/evolution.hpp"
#include "game/search/plan_pilot.hpp"
#include "game/search/work.hpp"

namespace lander {

/// Where a search for a plan begins.
struct Guess {
  Hop hop;
  Plan plan;
  double spread = 0;  ///< How boldly to vary it: about 0.03 to refine, and 0.4 to explore.
  std::size_t population = 0;
  double distance_weight = 1;  ///< How much ending far from the pad counts, against ending too hard.
};

/// Evolves one plan, flying each generation as a batch.
class PlanSearch {
 public:
  struct Best {
    Plan plan;
    HopResult result;
    double seconds = 0;  ///< That its flight took.
  };

  PlanSearch(const Guess& guess, engine::Random random);

  /// Flies one more beat.
  Work advance();

  /// Whether more generations would be of little use.
  bool has_settled() const;

  bool has_arrived() const { return best_ && best_->result.arrived; }
  const Hop& hop() const { return hop_; }

  /// None before the first flight has ended.
  const std::optional<Best>& best() const { return best_; }

 private:
  struct Lane {
    std::size_t point = 0;
    PlanPilot pilot;
  };

  Plan plan_at(std::size_t point) const;
  void begin_generation();
  void end_flight(std::size_t lane, const State& end);
  Work end_generation();

  Hop hop_;
  double distance_weight_;
  Work work_per_scalar_step_;
  double seconds_unit_;
  Evolution evolution_;
  double penalty_ = 4;  ///< What a second of miss costs, as seconds of flight.
  std::optional<Best> best_;
  int stale_generations_ = 0;

  // The generation in flight.
  Batch batch_;
  std::vector<Lane> lanes_;
  std::vector<Command> commands_;
  std::vector<double> costs_;
  std::size_t arrivals_ = 0;
};

}  // namespace lander
