#pragma once

#include "game/profile/own_replay.hpp"

// Every call here goes to the disk, and every failure names its file.
namespace lander {

/// How the player has done on one set of flight rules.
struct Record {
  std::string level;  ///< Its name when it was last played, for whoever reads the file.
  std::int64_t attempts = 0;
  std::optional<std::int64_t> best_score;
  Medal medal = Medal::none;  ///< The best ever earned. Bronze needs no score.
  bool assisted = false;

  bool operator==(const Record&) const = default;
};

/// Only the game's own levels keep a medal for good. Any other may be a copy, or be tried with low scores.
enum class LevelOrigin : std::uint8_t { built_in, other };

/// Reads a record file's bytes. A failure gives the first problem.
engine::Result<Record> read_record(const engine::Result<std::string>& content);

engine::Path record_path(const DataFolder& folder, const Level& level);
engine::Path best_replay_path(const DataFolder& folder, const Level& level, std::int64_t score);

/// A level that was never played has an empty record.
engine::Result<Record> record_in(const DataFolder& folder, const Level& level);
/// For showing: a record that cannot be read, or has no folder, is empty too.
Record record_or_none(const std::optional<DataFolder>& folder, const Level& level);
engine::Result<> count_attempt(const DataFolder& folder, const Level& level,
                               LevelOrigin origin = LevelOrigin::other);
/// Gives bronze, for a flight that went on from a checkpoint.
engine::Result<> count_as_done(const DataFolder& folder, const Level& level);

/// Keeps a landing and its replay if it beats the best, or equals an assisted best without assists. Returns
/// whether it beat an earlier score, or is the first.
engine::Result<bool> add_landing(
    const DataFolder& folder, const Replay& replay, std::int64_t score,
    const Tell& tell = [](const std::string&) {}, LevelOrigin origin = LevelOrigin::other);

engine::Result<> keep_as_last(const DataFolder& folder, const Replay& replay, const Tell& tell);

/// Whether any level has been landed.
bool has_any_landing(const DataFolder& folder);

/// Takes the better score, with its replay, and the better medal from another folder's record of that name.
/// Returns whether either was better.
engine::Result<bool> merge_record(const DataFolder& theirs, const DataFolder& mine, const std::string& name);

/// Whether `path` is the replay of a record in the data folder that it lies in.
bool is_best_replay(const engine::Path& path, const Verified& flight);

}  // namespace lander
