#pragma once

#include "game/profile/records.hpp"

namespace lander {

/// How far one arcade run has got.
struct ArcadeResult {
  std::int64_t format = 1;
  std::int64_t started = 0;  ///< Milliseconds since 1970. With the seed, it tells one run from another.
  std::uint32_t seed = 0;
  std::int64_t landings = 0;
  bool assisted = false;
  std::int64_t score = 0;

  bool is_same_run(const ArcadeResult& other) const { return started == other.started && seed == other.seed; }
};

struct ArcadeTable {
  std::vector<ArcadeResult> runs;     ///< The best first. Of two that are level, the earlier.
  std::vector<std::string> failures;  ///< One for each file that could not be read.
};

ArcadeTable arcade_table_in(const DataFolder& folder);

/// Each run has a file of its own, so no damage to one, and no second copy of the game, can harm another.
engine::Result<> keep_arcade_result(const DataFolder& folder, const ArcadeResult& result);

}  // namespace lander
