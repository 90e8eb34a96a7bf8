#pragma once

#include <set>

#include "engine/core/worker.hpp"
#include "game/play/attempt.hpp"
#include "game/play/records.hpp"

namespace lander {

/// The player's records and replays while the game runs. The disk is only ever used on another thread.
/// Without a folder it reads and keeps nothing.
class Logbook {
 public:
  explicit Logbook(std::optional<DataFolder> folder) : folder_(std::move(folder)) {}

  /// Turns to a level, whose record and ghost follow as news.
  void turn_to(const LevelPtr& level);
  void remember_level(const std::string& id);
  void count_attempt(const LevelPtr& level);

  /// Keeps an attempt as the last one, and as a record where it is one.
  void keep(const Attempt& attempt);

  bool take_news();

  /// The next failure that has not been told yet. Each is told once.
  std::optional<std::string> take_failure();

  /// Blocks until everything is on the disk.
  void finish();

  const std::optional<DataFolder>& folder() const { return folder_; }
  const Record& record() const { return standing_.record; }
  const Attempt* ghost() const { return standing_.ghost.get(); }

  /// Whether the attempt last kept was a new best.
  bool new_best() const { return new_best_; }

  /// For other work on the player's files, which then sees all that was saved before it.
  engine::Worker& disk() { return disk_; }

 private:
  struct Standing {
    Record record;
    std::shared_ptr<const Attempt> ghost;
  };

  Standing read_standing(const Level& level);
  template <class T>
  bool succeeded(const engine::Result<T>& result);

  std::optional<DataFolder> folder_;
  std::optional<std::uint64_t> fingerprint_;
  Standing standing_;
  bool new_best_ = false;
  std::mutex failures_mutex_;
  std::set<std::string> told_;
  std::deque<std::string> untold_;
  engine::Worker disk_;
  engine::Answer<Standing> coming_standing_;
};

}  // namespace lander
