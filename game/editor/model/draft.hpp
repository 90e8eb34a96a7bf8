#pragma once

#include "game/editor/model/editor.hpp"
#include "game/editor/model/recovery.hpp"
#include "game/levels/read_level.hpp"

namespace lander {

/// Whether a draft there would be a new level. A link to a file that is yet to be made counts too.
bool is_missing(const engine::Path& path);

struct DraftFolders {
  engine::Path own_levels;  ///< Where a built-in level's copy goes.
  engine::Path recovery;    ///< Empty for none.
};

/// What the file says now, where that has not been taken in.
struct OutsideChange {
  engine::FileContent content;
  LoadedLevel loaded;  ///< Without a level where it is broken.
};

/// A level in the editor, and its file. No call loses the author's work or anyone else's.
class Draft {
 public:
  /// Opens a file whose keys are each valid, even where the level is not. One that does not exist yet starts
  /// as the starter level. `jobs` outlives the draft.
  static engine::Result<Draft> open(const engine::Path& path, const ReadOptions& options,
                                    DraftFolders folders, engine::Jobs& jobs);

  /// `name` is the one that `lander levels` lists. The copy's file is called after it.
  static engine::Result<Draft> open_built_in(std::string_view name, std::string_view bytes,
                                             const ReadOptions& options, DraftFolders folders,
                                             engine::Jobs& jobs);

  Editor& editor() { return editor_; }
  const Editor& editor() const { return editor_; }

  /// Nothing for a built-in level, until it is saved.
  const std::optional<engine::Path>& path() const { return path_; }

  /// The file's name without its folder, fit to show.
  std::string file_name() const;

  /// The text as it was last read or saved.
  const std::string& bytes() const { return saved_.bytes; }

  /// Whether a save would change the disk, the copy of an unedited built-in level aside.
  bool unsaved() const;

  /// Fails, and writes nothing, where the level is not valid or there is an `outside_change`.
  engine::Result<> save();

  /// Saves under a free name among the player's own levels, and goes on with that file. It is what `save`
  /// does for a built-in level, and the way out where a file cannot be written.
  engine::Result<> save_copy();

  /// Call when the file may have changed. A valid change is taken, as a step of undo, where that loses
  /// nothing.
  void look_at_disk();
  const std::optional<OutsideChange>& outside_change() const { return outside_; }

  /// Whether the author must choose. A broken change over nothing unsaved only needs its errors shown.
  bool in_conflict() const { return outside_ && (outside_->loaded.level || unsaved()); }

  /// Copies their text to `NAME.theirs.toml`, or the like, and returns that path. `save` may then replace it.
  engine::Result<engine::Path> keep_mine();

  /// Writes this level to `NAME.mine.toml`, or the like, returns that path, and takes theirs.
  engine::Result<engine::Path> take_theirs();

  /// Call every frame. Between gestures, it has unsaved work written to the recovery folder.
  void keep_safe();
  bool keeps_work_safe() const { return !folders_.recovery.empty() && !recovery_failed_; }
  std::optional<engine::Failure> take_recovery_failure();

  struct Offer {
    bool file_changed_since = false;
  };

  /// Call every frame. True where there has just come to be an `offer`.
  bool take_offer_news();

  /// Work that a killed run left, until it is recovered, as a step of undo, or declined.
  std::optional<Offer> offer() const;
  void recover();
  void decline();

  /// Goes back to what was saved, and forgets the unsaved work for good. Call it to close without saving.
  void discard();

 private:
  /// A text, and what it says when read with those options.
  struct Version {
    std::string bytes;
    Design design;
    ReadOptions options;
  };

  Draft(Version version, std::string_view identity, DraftFolders folders, engine::Jobs& jobs);

  bool edited() const { return editor_.design() != saved_.design; }
  engine::Result<Version> next_version() const;
  void mark_saved(Version version);
  void adopt_outside_change();

  Editor editor_;
  Version opened_;  ///< As the author last wrote it by hand, so that undoing all gives these very bytes.
  Version saved_;
  std::optional<std::string> on_disk_;  ///< What a save may replace; nothing where there is no file.
  std::optional<OutsideChange> outside_;

  std::optional<engine::Path> path_;
  std::string built_in_name_;
  DraftFolders folders_;
  engine::Jobs* jobs_;
  RecoveryFile recovery_;
  std::optional<std::uint64_t> safe_revision_;
  bool recovery_failed_ = false;
};

}  // namespace lander
