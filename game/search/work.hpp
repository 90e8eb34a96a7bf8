#pragma once

#include <algorithm>

#include "engine/core/steps.hpp"

namespace lander {

/// The search's count of its own effort, which stands in for the clock. One is a batch's tick in open air.
using Work = std::int64_t;

/// A few seconds on one core.
inline constexpr Work usual_work = 1'000'000'000;

/// For one of `Trial::work`, which is also what the pilots' and the search's `Steps` count in.
inline constexpr Work work_per_piloted_tick = 25;

/// A slice of `Steps` after which to show their progress: some hundredths of a second.
inline constexpr std::int64_t cost_between_reports = 200'000;

/// What a whole search may do, and what it has done.
struct Account {
  Work allowed = usual_work;
  Work used = 0;

  Work left() const { return allowed - used; }

  /// Gives what to `co_yield`.
  engine::Step spend(Work work) {
    used += work;
    return {work / work_per_piloted_tick, static_cast<int>(std::min<Work>(100 * used / allowed, 99))};
  }
};

}  // namespace lander
