#pragma once

#include <span>

#include "game/search/hop.hpp"
#include "game/search/work.hpp"

namespace lander {

/// A way to fly a hop.
struct Candidate {
  Hop hop;
  Flight flight;

  HopResult result() const { return hop.result_of(flight.end); }
};

enum class Goal : std::uint8_t { any_arrival, best_score };

/// Searches for the best flight of a hop, in rounds. The first evolves many plans a little, and each later
/// one keeps the best few, and adds variations of them. Until one arrives, it adds fresh guesses too.
///
/// `known` has a flight for each way that may be tried, however poor, and the likeliest first. The result is
/// no worse than those. It takes about `allowed` of the `account` at most.
engine::Steps<Candidate> search_hop(std::span<const Candidate> known, Goal goal, Work allowed,
                                    Account& account);

}  // namespace lander
