#pragma once

#include <limits>

#include "game/search/plan_search.hpp"

namespace lander {

/// A way to fly a hop.
struct Candidate {
  Hop hop;
  Flight flight;

  HopResult result() const { return hop.result_of(flight.end); }
};

/// Searches for the best flight of a hop, in rounds. The first evolves many plans a little, and each later
/// one keeps the best few, and adds variations of them. Until one arrives, it adds fresh guesses too.
class HopSearch {
 public:
  /// `known` has a flight for each pad that may be aimed at, however poor, and the likeliest first.
  HopSearch(std::vector<Candidate> known, Work allowed);

  /// Does a little more.
  Work advance();

  bool done() const { return done_; }

  /// Whether a flight of its own has.
  bool has_arrived() const { return has_arrived_; }

  /// The best so far, of the known flights too.
  Candidate best() const;

 private:
  void begin_round();

  std::vector<Candidate> known_;
  Work left_;
  engine::Random random_{0};
  std::vector<PlanSearch> searches_;
  std::size_t current_ = 0;
  Work turn_ = 0;  ///< What each search may do in this round.
  Work turn_left_ = 0;
  int rounds_ = 0;
  std::size_t refining_rounds_ = 0;
  int stale_rounds_ = 0;
  double nearest_miss_ = std::numeric_limits<double>::infinity();
  bool has_arrived_ = false;
  bool done_ = false;
};

}  // namespace lander
