#pragma once

#include "game/profile/logbook.hpp"
#include "game/session/debugger.hpp"
#include "game/session/open_documents.hpp"

namespace lander {

struct SessionOptions {
  FlightOptions flight;  ///< How each level is flown, unless it comes with a replay.
  bool watch = false;    ///< Whether saves of the level's file are followed.
  std::optional<DataFolder> data{};
};

/// One level being played. It owns the document, the file and the flight, and keeps attempts in the logbook.
class LevelSession {
 public:
  /// The listener hears of nothing that happens in here, so that it may use the session whenever it is
  /// called.
  LevelSession(const OpenedLevel& opened, SessionOptions options, engine::Jobs& jobs, Logbook& logbook,
               SessionListener listener);
  LevelSession(const LevelSession&) = delete;
  LevelSession& operator=(const LevelSession&) = delete;

  void open(const OpenedLevel& opened);

  /// Takes a new reading of the level's file, as `take_news` does after a save.
  void reload(const LevelVersion& version);

  /// Once a frame. True where the planner has news.
  bool take_news();

  LevelDocument& document() const { return file_.document(); }
  OpenDocuments& documents() { return documents_; }

  /// Puts the document in play, as practice while it is not saved. True where that is another level. The
  /// editor calls it only on leaving, since a large level takes a while to make ready.
  bool follow_document();
  /// False where it has errors, so that an earlier version is in play.
  bool plays_the_document() const;
  /// Goes on from what the document has just saved, without taking that for a reload.
  void follow_save();

  /// Changes the document as a slider does. Returns the design's problems; with an error nothing changes.
  std::vector<Problem> tune(Design design);
  void back_to_the_file();
  /// Whether the level in play has unsaved changes.
  bool tuned() const { return file_.tuned() && !testing_; }

  /// What the last change of the file did to the tuning.
  const MergedTuning& last_merge() const { return last_merge_; }

  /// Flies a level from the editor, as practice, in place of the file's.
  void begin_test_flight(const LevelPtr& level, StartingPoint start = {});
  void end_test_flight();

  /// Keeps an attempt that is still in flight, as on the way out.
  void leave_attempt();

  /// False while the level's file has never been valid, but for a test flight.
  bool has_flight() const { return flight_.has_value(); }
  FlightSession& flight() { return flight_.value(); }
  const FlightSession& flight() const { return flight_.value(); }

  /// It comes and goes with the flight.
  Debugger& debugger() { return debugger_.value(); }
  bool holds_script() const { return debugger_ && debugger_->holds_script(); }

  /// Of the level in play; null without a flight.
  const SceneryPtr& scenery() const { return scenery_; }

  /// Whether the attempt that has just ended set a record.
  bool new_best() const { return logbook_.new_best() && !flight().replay(); }

  /// A friend's flight, or else the ghost that was chosen. Null where there is none, or where the level in
  /// play is no longer the one that it flew.
  const Rival* rival() const;

  /// Whether the game has ghosts for the level in play, and no friend's flight is being raced.
  bool offers_ghosts() const { return !opened_.rival && flies_this_level(opened_.gold_ghost.get()); }
  void choose_ghost(Ghost ghost) { ghost_ = ghost; }

  /// The arcade run, as it was when this site began.
  const std::optional<ArcadeRun>& arcade() const { return opened_.arcade; }

  /// Whether another seed would give other ground.
  bool has_other_sites() const { return !testing_ && !opened_.rival && flight().level()->design.generator; }

  /// The player's, on any level, since the game began.
  std::size_t crashes() const { return crashes_; }

  /// Whether no other level has been opened since the game began.
  bool is_first_level() const { return first_level_; }

  const LevelFile& file() const { return file_; }
  std::string name() const {
    return has_flight() ? flight().level()->design.name : file_.read_options().default_name;
  }
  Shape shape() const { return has_flight() ? flight().level()->design.shape : Shape::rocket; }

  /// The last attempt that left the ground, or else the one that waits.
  const Attempt& last_attempt() const {
    return flight().held() && earlier_attempt_ ? *earlier_attempt_ : flight().attempt();
  }

 private:
  void begin_on_the_file(const OpenedLevel& opened);
  void end_flight();
  void begin_flight(SceneryPtr scenery, std::optional<Replay> replay = std::nullopt);
  void remember_level();
  bool flies_this_level(const Rival* rival) const;
  void note(SessionEvent event);
  void keep_ended_attempt();

  SessionOptions options_;
  engine::Jobs& jobs_;
  Logbook& logbook_;
  SessionListener listener_ = [](SessionEvent) {};

  OpenDocuments documents_;
  OpenedLevel opened_;  ///< As it was then. `file_` follows the saves.
  LevelFile file_;
  Ghost ghost_ = Ghost::best;
  SceneryPtr scenery_;
  SceneryPtr followed_;  ///< What `file_` last gave. A test flight may be on another.
  std::optional<FlightSession> flight_;
  std::optional<Debugger> debugger_;
  std::optional<Attempt> earlier_attempt_;
  MergedTuning last_merge_;
  std::size_t crashes_ = 0;
  bool first_level_ = true;
  bool testing_ = false;
  StartingPoint test_start_;
};

}  // namespace lander
