#pragma once

#include <limits>

#include "game/replay/attempt.hpp"

namespace lander {

/// How long ago, in the flight's seconds, something became true that stays true. It is read from the
/// attempt's history, so what it times rewinds and seeks with the flight. Infinite where the history does not
/// reach back.
template <class HasHappened>
double seconds_since(const Attempt& attempt, HasHappened has_happened) {
  const std::span<const State> history = attempt.snapshots();
  const auto first = std::ranges::partition_point(history, std::not_fn(has_happened));
  if (first == history.begin()) return std::numeric_limits<double>::infinity();
  return attempt.state().time() - std::prev(first)->time();
}

}  // namespace lander
