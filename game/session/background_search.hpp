#pragma once

#include "engine/core/jobs.hpp"
#include "game/levels/level.hpp"
#include "game/search/search.hpp"

namespace lander {

/// A `Search` in jobs of a few hundredths of a second each, so that other thinking gets its turn. Dropping it
/// cancels it.
class BackgroundSearch {
 public:
  struct Found {
    std::vector<Command> commands;
    Proof proof;
  };

  BackgroundSearch(engine::Jobs& jobs, LevelPtr level, ChartPtr chart, Search::Goal goal);

  /// Call it once a frame, to keep the search going. It gives the result once.
  std::optional<Found> take();

  int percent_done() const { return percent_done_; }

 private:
  /// Only a job touches it.
  struct Task {
    LevelPtr level;
    Search search;
  };

  struct Slice {
    int percent_done = 0;
    std::optional<Found> found;
  };

  void post_slice();

  engine::Jobs& jobs_;
  std::shared_ptr<Task> task_;
  engine::Future<Slice> coming_;
  int percent_done_ = 0;
};

}  // namespace lander
