#pragma once

#include "engine/core/jobs.hpp"
#include "engine/core/utf8.hpp"
#include "game/document/level_document.hpp"
#include "game/scene/scenery.hpp"
#include "game/session/arcade_run.hpp"
#include "game/session/catalogue.hpp"

namespace lander {

/// One reading of a level's file, ready to draw.
struct LevelVersion {
  engine::FileContent content = std::string();
  engine::Diagnostics diagnostics;
  SceneryPtr scenery;  ///< Null where there are errors.

  static LevelVersion of(engine::FileContent content, const ReadOptions& options);
  LevelPtr level() const { return scenery ? scenery->level : nullptr; }
};

/// Someone's flight, to be raced as a ghost. The higher score wins.
struct Rival {
  std::string name;
  Attempt flight;

  /// As much of the name as a card has room for.
  std::string_view short_name() const { return engine::first_characters(name, 24); }
  bool landed() const { return flight.state().phase == Phase::landed; }
  std::int64_t score() const { return flight.score(); }
};

/// A level or a replay that has been read, and is ready to go on screen.
struct OpenedLevel {
  LevelSource source;
  std::optional<std::uint32_t> seed;
  LevelVersion version;
  std::optional<Replay> replay;        ///< To be watched first.
  std::shared_ptr<const Rival> rival;  ///< To be raced.
  std::optional<ArcadeRun> arcade;     ///< The run that this is a site of.
  std::shared_ptr<const Rival> gold_ghost{};
  std::shared_ptr<const Rival> ace_ghost{};
  std::size_t from_stop = 0;  ///< Each attempt begins at rest on this stop, counted from 1.

  static OpenedLevel of_level(LevelSource source, std::optional<std::uint32_t> seed = std::nullopt);
  /// For a file that is yet to be written. The starter level stands in for it.
  static OpenedLevel of_new_level(LevelSource source);
  /// The same level on the next seed that gives a valid one. It fails where no seed near does.
  static engine::Result<OpenedLevel> of_next_site(const LevelSource& source, std::uint32_t seed);
  static OpenedLevel of_arcade(const ArcadeRun& run);

  /// The replay's level, with that flight as a rival called `name`.
  static OpenedLevel of_race(const Replay& replay, const std::string& name);
  /// The same from a file, with the flight shown first.
  static engine::Result<OpenedLevel> of_replay(const engine::Path& path);
  /// The first level in a folder. It fails where there is none.
  static engine::Result<OpenedLevel> of_pack(const engine::Path& folder);

  /// Whichever the path is: a level, a replay or a pack. It fails where it cannot be read, or is a replay
  /// that cannot be flown.
  static engine::Result<OpenedLevel> of_file(const engine::Path& path);
};

/// The level on screen: where it came from, its document, and a watch on its file.
class LevelFile {
 public:
  /// `document` outlives it.
  LevelFile(const OpenedLevel& opened, LevelDocument& document, engine::Jobs& jobs, bool watch);

  LevelDocument& document() const { return *document_; }
  const LevelSource& source() const { return source_; }
  const ReadOptions& read_options() const { return document_->text().options(); }

  /// The file as it was last saved, once. A job has read and parsed it.
  std::optional<LevelVersion> take_save() { return saves_.take(); }
  /// Gives the document a new reading of the file, and says what became of any tuning.
  MergedTuning accept(LevelVersion version);
  /// Goes on from what the document has just saved, which may be a copy.
  void follow_save();
  const LevelVersion& latest() const { return latest_; }

  /// What is to be flown: the document, or the file's last valid level while the document has errors. Null
  /// where there is neither.
  const SceneryPtr& scenery();
  /// Whether that was last found to have unsaved changes.
  bool tuned() const { return tuned_ != nullptr; }

  std::size_t reloads() const { return reloads_; }
  std::size_t failures() const { return failures_; }
  bool watched() const { return saves_.watching(); }

 private:
  void watch_from(LevelVersion version);
  void note(LevelVersion version);

  LevelSource source_;
  LevelDocument* document_;
  engine::Jobs* jobs_;
  bool watch_;
  std::optional<std::uint32_t> seed_;  ///< What the file is being read with.
  LevelVersion latest_;
  SceneryPtr last_good_;
  SceneryPtr tuned_;
  std::optional<std::uint64_t> tuned_revision_;  ///< Of the document, when `tuned_` was worked out.
  std::size_t reloads_ = 0;
  std::size_t failures_ = 0;
  engine::Watch<LevelVersion> saves_;
};

}  // namespace lander
