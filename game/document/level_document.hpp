#pragma once

#include "game/document/level_text.hpp"
#include "game/document/recovery.hpp"

namespace lander {

/// Whether a level there would be a new one. A link to a file that is yet to be made counts too.
bool is_missing(const engine::Path& path);

/// Where a document's files are.
struct DocumentPlace {
  std::optional<engine::Path> path;  ///< Nothing for a built-in level, until it is saved.
  std::string name;                  ///< Of a built-in level. Its copy is called after it.
  engine::Path own_levels;           ///< Where a copy goes.
  engine::Path recovery;             ///< Empty for none.

  /// The same for every way of naming one level. Recovery files are called after it, so it never changes.
  std::string identity() const { return path ? engine::real_path(*path).string() : "built-in " + name; }
};

/// What the file says now, where the document has not taken that in.
struct OutsideChange {
  engine::FileContent content;
  LevelPtr level;      ///< Null where it is broken.
  bool asked = false;  ///< The author has been asked which version to keep.
};

/// What is left of unsaved tuning once the file has been saved from outside.
struct MergedTuning {
  std::optional<Design> design;   ///< Nothing where no tuning is left.
  std::vector<std::string> kept;  ///< Names, such as "gravity" and "pad 2 left".
  /// The file has changed these too, or they no longer make a valid level.
  std::vector<std::string> dropped;
};

/// Carries the differences from `old_file` to `tuned` over to `new_file`.
MergedTuning merge_tuning(const Design& old_file, const Design& tuned, const Design& new_file);

/// Whether `tuned` has generated ground in place of what the author drew.
inline bool replaces_drawn_ground(const Design& file, const Design& tuned) {
  return !file.generator && tuned.generator;
}

/// A level's text and its file. The editor, the inspector's sliders and the page's text pane all change this
/// one text. No call loses the author's work or anyone else's.
class LevelDocument {
 public:
  /// `content` is the file as it was read, and `level` what that gave, if anything. A file that does not
  /// exist yet starts as the starter level. `jobs` outlives the document.
  LevelDocument(DocumentPlace place, const engine::FileContent& content, const ReadOptions& options,
                const LevelPtr& level, engine::Jobs& jobs);

  LevelText& text() { return text_; }
  const LevelText& text() const { return text_; }
  const DocumentPlace& place() const { return place_; }
  const std::optional<engine::Path>& path() const { return place_.path; }
  /// Without a folder. For a built-in level, it is what a copy would be called.
  std::string file_name() const;

  /// The text as it was last read or saved.
  const TextVersion& saved() const { return saved_; }
  bool edited() const;
  /// Whether it is edited, or its file is not there.
  bool unsaved() const { return missing_ || edited(); }

  /// A change by a slider. While sliders have made all the unsaved changes, a save from outside joins them.
  void tune(Design design);

  /// Why the text is not to be saved. What was typed is saved even with errors, as a text editor would, but
  /// an edit that leaves errors is not.
  std::optional<engine::Failure> refusal() const;
  /// Fails, and writes nothing, where there is a `refusal` or an `outside_change`.
  engine::Result<> save();
  /// Saves under a free name among the player's own levels, and goes on with that file. It is what `save`
  /// does for a built-in level, and the way out where a file cannot be written.
  engine::Result<> save_copy();
  /// Writes `NAME.LABEL.toml`, or the next free name, beside the file.
  engine::Result<engine::Path> keep_beside(std::string_view label, std::string_view bytes) const;
  /// Goes back to what was saved, as a step of undo.
  void discard();

  /// Takes a new reading of the file where that loses nothing but tuning, and says what became of the tuning.
  MergedTuning follow_file(const engine::FileContent& content, const LevelPtr& level);
  std::optional<OutsideChange>& outside_change() { return outside_; }
  /// Whether the author must choose. A broken file, with nothing unsaved, only needs its errors shown.
  bool in_conflict() const { return outside_ && (outside_->level || edited()); }
  /// Keeps one version, and returns the file beside this one where the other is kept. It does not save.
  engine::Result<engine::Path> settle_conflict(bool keep_mine);

  /// Call every frame. It has unsaved work written to the recovery folder.
  void keep_safe();
  RecoveryFile& recovery() { return recovery_; }
  /// Whether `recovery` has just found work that the file lacks.
  bool take_offer_news();
  /// Takes the work that `recovery` has found, as a step of undo.
  void recover();

 private:
  void take_in_if_safe(const engine::FileContent& content, const LevelPtr& level);
  void take_outside_change(const std::optional<Design>& instead = std::nullopt);
  void mark_saved(const std::string& bytes);

  DocumentPlace place_;
  engine::Jobs* jobs_;
  bool missing_;
  LevelText text_;
  TextVersion saved_;
  std::optional<OutsideChange> outside_;
  RecoveryFile recovery_;
  std::uint64_t safe_revision_;
  std::uint64_t tuned_revision_ = 0;  ///< The last at which only sliders had made the unsaved changes.
};

}  // namespace lander
