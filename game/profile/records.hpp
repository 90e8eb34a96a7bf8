#pragma once

#include "game/replay/replay.hpp"

namespace lander {

/// The player's standing on one set of flight rules.
struct Record {
  std::int64_t format = 1;
  std::string level;  ///< Its name when it was last played, for whoever reads the file.
  std::int64_t attempts = 0;
  std::optional<std::int64_t> best_score;
  Medal medal = Medal::none;
  bool assisted = false;

  bool operator==(const Record&) const = default;
};

/// Reads a record file's bytes. A failure gives the first problem.
engine::Result<Record> read_record(const engine::Result<std::string>& content);

/// Where `path` is named as a record's best replay, the fingerprint in that name.
std::optional<std::string> fingerprint_in_best_replay(const engine::Path& path);

/// The size that the player last gave the window. It is not in the settings, where release 1.0 would refuse
/// it.
struct WindowSize {
  static constexpr int least_side = 64;
  static constexpr int most_side = 8192;

  std::int64_t format = 1;
  std::int64_t width = 1280;
  std::int64_t height = 720;
};

/// Where the player left off.
struct LastLevel {
  std::string id;    ///< A name or a path; empty where none was played.
  std::string pack;  ///< The folder that it was played in as a pack, or empty.

  bool operator==(const LastLevel&) const = default;
};

/// The player's data folder. Every call goes to the disk, and every failure names its file.
///
/// A record is read, merged and replaced under a lock, so two copies of the game lose nothing of each
/// other's. A file that cannot be read is never written.
class DataFolder {
 public:
  explicit DataFolder(engine::Path root) : root_(std::move(root)) {}

  const engine::Path& root() const { return root_; }
  engine::Path levels() const { return root_ / "levels"; }
  engine::Path replays() const { return root_ / "replays"; }
  engine::Path screenshots() const { return root_ / "screenshots"; }
  engine::Path recovery() const { return root_ / "recovery"; }
  engine::Path arcade() const { return root_ / "arcade"; }
  engine::Path streak_file() const { return root_ / "streak.toml"; }
  engine::Path last_replay() const { return replays() / "last.replay"; }
  engine::Path best_replay(const Level& level, std::int64_t score) const;
  engine::Path record_file(const Level& level) const;

  /// On any level.
  bool has_landing() const;

  /// A level that was never played has an empty record.
  engine::Result<Record> record_of(const Level& level) const;
  engine::Result<Record> count_attempt(const Level& level) const;

  /// Keeps a landing and its replay where it beats the best, or equals an assisted best unassisted.
  engine::Result<Record> add_landing(const Replay& replay, std::int64_t score) const;

  /// Finishes each `add_landing` that a kill cut short, which left a best replay that its record does not
  /// name.
  engine::Result<> finish_cut_saves() const;

  engine::Result<> keep_as_last(const Replay& replay) const;

  engine::Result<LastLevel> last_level() const;
  engine::Result<> remember_level(const LastLevel& last) const;

  engine::Result<WindowSize> window_size() const;
  engine::Result<> remember_window(const WindowSize& size) const;

 private:
  engine::Path record_file(std::string_view fingerprint) const;
  engine::Result<Record> store(const Level& level, Record record) const;

  engine::Path root_;
};

}  // namespace lander
