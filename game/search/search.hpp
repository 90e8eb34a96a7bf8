#pragma once

#include <functional>

#include "game/pilots/proof.hpp"
#include "game/search/hop_search.hpp"

namespace lander {

/// The optimiser: a search over the commands themselves, for the level's score. It starts from the
/// autopilot's flight, and never does worse. Its work is counted, so it finds the same flight on every
/// machine, in slices of any size.
class Search {
 public:
  /// A few seconds on one core.
  static constexpr Work usual_work = 1'000'000'000;

  enum class Goal : std::uint8_t { any_landing, best_score };

  /// `rules` must outlive it.
  Search(const Rules& rules, ChartPtr chart, Goal goal, Work allowed = usual_work);

  /// Does about that much more, unless it is done.
  void advance(Work slice);

  bool done() const { return done_; }

  /// Of the work allowed. It may be done well before 100.
  int percent_done() const;

  /// Told the percentage now and then, it answers whether to go on.
  using OnProgress = std::function<bool(int)>;

  /// Does all the rest, unless it is told to stop. Returns `done`.
  bool finish(const OnProgress& on_progress = nullptr);

  /// Once it is done: the best landing, or else the nearest miss.
  const Flight& flight() const;

 private:
  void begin_hop();
  void end_hop();
  void conclude();

  const Rules& rules_;
  ChartPtr chart_;
  Goal goal_;
  Work allowed_;
  Work used_ = 0;
  Flight flight_;  ///< The hops that are settled.
  std::optional<HopSearch> hop_;
  bool any_arrival_will_do_ = false;
  bool done_ = false;
};

/// The autopilot's proof, or where that fails, a search's.
Proof prove_or_search(const Rules& rules, const ChartPtr& chart,
                      const Search::OnProgress& on_progress = nullptr);

/// A whole search at once.
Flight best_flight(const Rules& rules, ChartPtr chart, Work allowed = Search::usual_work);

}  // namespace lander
