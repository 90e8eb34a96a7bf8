#pragma once

#include "engine/core/jobs.hpp"
#include "game/levels/design.hpp"

namespace lander {

/// Work that was never saved, valid or not.
struct UnsavedWork {
  Design design;
  std::uint64_t file_digest = 0;  ///< Of the bytes that it was begun from.
  std::uint32_t first_seed = 0;   ///< What it began with, which may have come from the command line.
};

/// Holds one editor's unsaved work, in case the program is killed, in a level file whose first line is
/// `# lander-recovery 1 DIGEST SEED`. Each editor has a file of its own, which it locks, so another editor on
/// the same level neither overwrites that nor takes it for abandoned. Only jobs use the disk.
class RecoveryFile {
 public:
  /// `identity` tells levels apart, and only its digest is in the file's name. An empty `folder` keeps
  /// nothing.
  RecoveryFile(const engine::Path& folder, std::string_view identity, engine::Jobs& jobs);

  /// Whether a job has just found work. It looks after the last editor's own writes, so it sees them.
  bool take_news();

  /// What an editor that has ended left, until it is claimed. Unclaimed or unreadable, it is never lost.
  const UnsavedWork* found() const { return found_ ? &found_->work : nullptr; }

  /// Makes what was found this editor's to overwrite or remove.
  void claim();

  /// Looks for more work, which other editors may have left.
  void search();

  /// Where the jobs are behind, only the latest is written.
  void write(UnsavedWork work);
  void remove();

  /// Why a write failed, once.
  std::optional<engine::Failure> take_failure() { return failures_->take(); }

  /// A file in the folder, and this editor's lock on it.
  struct Held {
    engine::Path path;
    engine::FileLock lock;
  };

  struct Found {
    Held file;
    UnsavedWork work;
  };

 private:
  engine::Path first_name_;  ///< The next are `NAME-2.toml` and so on.
  engine::Jobs* jobs_;
  engine::Future<std::optional<Found>> search_;
  std::optional<Found> found_;
  std::shared_ptr<std::optional<Held>> own_ = std::make_shared<std::optional<Held>>();  ///< Only jobs use it.
  std::shared_ptr<engine::Mailbox<UnsavedWork>> latest_ = std::make_shared<engine::Mailbox<UnsavedWork>>();
  std::shared_ptr<engine::Mailbox<engine::Failure>> failures_ =
      std::make_shared<engine::Mailbox<engine::Failure>>();
};

}  // namespace lander
