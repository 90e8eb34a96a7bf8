#pragma once

#include <deque>
#include <set>

#include "engine/core/jobs.hpp"
#include "game/profile/arcade_table.hpp"
#include "game/profile/streak.hpp"
#include "game/replay/attempt.hpp"

namespace lander {

/// The player's records and replays while the game runs. Only its jobs use the disk. Without a folder it
/// reads and keeps nothing.
class Logbook {
 public:
  Logbook(std::optional<DataFolder> folder, engine::Jobs& jobs);

  /// Waits for its saves, which would otherwise be skipped.
  ~Logbook();

  /// Turns to a level, whose record and ghost follow as news.
  void turn_to(const LevelPtr& level);

  void remember_level(const LastLevel& last);
  void count_attempt(const LevelPtr& level);

  /// Keeps an attempt as the last one, and as a record where it is one.
  void keep(const Attempt& attempt);

  void keep_run(const ArcadeResult& run);
  void count_daily(std::chrono::sys_days day);

  bool take_news();

  /// True once, as `new_best` comes true.
  bool take_new_best();

  void add_failure(std::string failure) { failures_.push_back(std::move(failure)); }

  /// The next failure that has not been told yet. Each is told once.
  std::optional<std::string> take_failure();

  const Record& record() const { return standing_.record; }
  const Attempt* ghost() const { return standing_.ghost.get(); }

  const Streak& streak() const { return standing_.streak; }

  /// False until the folder has been read, and without one.
  bool has_never_landed() const { return standing_.never_landed; }

  /// Whether the attempt last kept was a new best, which is known once it is stored.
  bool new_best() const { return new_best_; }

 private:
  struct Standing {
    Record record;
    std::shared_ptr<const Attempt> ghost;
    Streak streak;
    bool never_landed = false;
    std::optional<std::string> failure;
  };

  static Standing read_standing(const DataFolder& folder, const Level& level);

  /// Posts `write(folder)`, which gives a `Result`.
  template <class Write>
  void save(Write write);

  std::optional<DataFolder> folder_;
  engine::Jobs& jobs_;
  std::optional<std::uint64_t> fingerprint_;
  Standing standing_;
  engine::Future<Standing> coming_standing_;
  bool new_best_ = false;
  std::shared_ptr<engine::Mailbox<bool>> coming_best_;

  std::deque<engine::Future<std::string>> saves_;  ///< Each gives why it failed, or nothing.
  std::deque<std::string> failures_;
  std::set<std::string> told_;
};

}  // namespace lander
