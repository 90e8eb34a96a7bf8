#pragma once

#include "engine/core/files.hpp"
#include "engine/core/jobs.hpp"
#include "game/levels/design.hpp"

namespace lander {

/// Work that was never saved, valid or not.
struct UnsavedWork {
  Design design;
  std::uint64_t file_digest = 0;  ///< Of the bytes that it was begun from.
  std::uint32_t first_seed = 0;   ///< What it began with, which may have come from the command line.
};

/// The file that holds one level's unsaved work, in case the program is killed. It is a level file whose
/// first line is `# lander-recovery 1 DIGEST SEED`. It is written and removed in jobs.
class RecoveryFile {
 public:
  /// `identity` tells levels apart, and only its digest is in the file's name. An empty `folder` keeps
  /// nothing.
  RecoveryFile(const engine::Path& folder, std::string_view identity, engine::Jobs& jobs);

  /// Whether a job has just found work. It looks after the last editor's own writes, so it sees them.
  bool take_news();

  /// What an earlier run left, until it is claimed.
  const std::optional<UnsavedWork>& found() const { return found_; }

  /// Makes what was found this run's to overwrite or remove. Unclaimed or unreadable, it is never lost.
  void claim();

  /// Where the jobs are behind, only the latest is written.
  void write(UnsavedWork work);
  void remove();

  /// Why a write failed, once.
  std::optional<engine::Failure> take_failure() { return failures_->take(); }

 private:
  /// Nothing means that there should be no file.
  using Wanted = std::optional<UnsavedWork>;

  void post(Wanted wanted);

  engine::Path path_;
  engine::Jobs* jobs_;
  engine::Future<std::optional<UnsavedWork>> search_;
  std::optional<UnsavedWork> found_;
  bool ours_ = false;
  std::shared_ptr<engine::Mailbox<Wanted>> wanted_ = std::make_shared<engine::Mailbox<Wanted>>();
  std::shared_ptr<engine::Mailbox<engine::Failure>> failures_ =
      std::make_shared<engine::Mailbox<engine::Failure>>();
};

}  // namespace lander
