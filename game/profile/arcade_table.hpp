#pragma once

#include "game/profile/records.hpp"

namespace lander {

/// Where a run's sites are. Each kind has a table of its own.
enum class ArcadeKind : std::uint8_t { peaks, caves };

/// One tank over site after site. A crash costs fuel, and the same site is flown again.
struct ArcadeRun {
  static constexpr double tank = 500;

  std::int64_t started = 0;  ///< Milliseconds since 1970. With the seed, it tells one run from another.
  std::uint32_t seed = 0;
  std::int64_t landings = 0;
  bool assisted = false;
  std::int64_t score = 0;
  double fuel = 0;        ///< As the present site began. Release 1.1 did not store it, so its runs are over.
  bool practice = false;  ///< The inspector has changed it, so it is not stored.
  bool seed_chosen = false;             ///< The player asked for this seed.
  std::optional<Replay> left_flight{};  ///< The flight on the present site, if the run was left in the air.
  ArcadeKind kind = ArcadeKind::peaks;  ///< The folder of its file tells.

  /// A run that starts now. Without a seed, it takes one from the clock.
  static ArcadeRun begin(std::optional<std::uint32_t> seed, ArcadeKind kind = ArcadeKind::peaks);

  std::int64_t site() const { return landings + 1; }
  bool over() const { return fuel < 1; }
  bool is_same_run(const ArcadeRun& other) const { return started == other.started && seed == other.seed; }
};

struct ArcadeTable {
  std::vector<ArcadeRun> unfinished;  ///< The latest first, and without their flights.
  std::vector<ArcadeRun> runs;        ///< Those with a score, the best first, and then the earliest.
  Record best;                        ///< The first of those, as a level's record.
  std::vector<std::string> failures;  ///< One for each file that could not be read.
};

ArcadeTable arcade_table_in(const DataFolder& folder, ArcadeKind kind = ArcadeKind::peaks);

/// Each run has a file of its own, so damage to one cannot harm another.
engine::Result<> keep_arcade_run(const DataFolder& folder, const ArcadeRun& run);

/// The run with the flight that it was left in, if that can be read.
ArcadeRun with_left_flight(const DataFolder& folder, ArcadeRun run);

}  // namespace lander
