#pragma once

#include <memory>

#include "engine/audio/speaker.hpp"
#include "engine/host/module.hpp"
#include "game/menu/menu.hpp"
#include "game/module/level_slot.hpp"
#include "game/module/notices.hpp"
#include "game/play/logbook.hpp"
#include "game/play/report.hpp"
#include "game/play/settings_file.hpp"
#include "game/sound/soundscape.hpp"
#include "game/view/flight_view.hpp"
#include "game/workshop/workshop_view.hpp"

namespace lander {

struct GameOptions {
  Catalogue catalogue;
  Flyer flyer = Flyer::player;
  std::size_t swarm = 0;
  bool windowed = false;  ///< Honours `held` and `time_scale`, watches the level's file and keeps a log.
  bool scripted = false;  ///< The lander is not held, and losing the focus does not pause.
  bool inspector = false;
  std::optional<engine::Path> settings_file;
  std::optional<DataFolder> data;
  engine::Speaker* speaker = nullptr;
  /// Is told, as the player is, of what could not be read, saved or heard.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

/// Lunar Lander as the engine hosts it. It joins a mission to its file, its picture, its sound and the
/// player's records, and links no window, ImGui or sound device.
class Game final : public engine::Module {
 public:
  Game(const Opening& opening, GameOptions options);

  std::span<const engine::Binding> bindings() const override { return settings_.bindings(); }
  engine::Wishes wishes() const override;
  bool intercept(const engine::Event& event) override;
  void press(engine::Action action) override;
  bool take_news() override;
  void tick(const engine::ActionLevels& levels) override;
  void draw(engine::DrawList& list, const engine::Frame& frame) override;
  std::optional<engine::Path> take_screenshot_request() override {
    return std::exchange(screenshot_, std::nullopt);
  }

  /// Takes a new reading of the level's file, as the watcher does after a save.
  void reload(const LevelVersion& version);

  /// Plays a design that is not the file's, as practice. Returns its problems; with an error nothing changes.
  std::vector<Problem> tune(Design design);
  void back_to_the_file();
  bool tuned() const { return slot_->last_good() && scenery_ != slot_->last_good() && !test_flying(); }
  /// Writes the tuned design into the level's file, as the editor would.
  void save_tuning();

  /// Opens the editor on the level on screen. Esc leaves it for `on_escape`.
  engine::Result<> open_editor(Destination on_escape);
  /// Null while the editor is closed. It stays open during its test flights.
  Workshop* workshop() { return editor_ ? &editor_->workshop : nullptr; }
  bool editor_on_screen() const { return editing() && !menu_ && !helping_; }

  /// Blocks until the work of other threads is done and collected.
  void catch_up();

  /// Keeps an attempt that is still in flight, and waits until all is on the disk.
  void close();

  /// The events since the last call, oldest first.
  std::vector<LogEntry> take_log() { return std::exchange(log_, {}); }

  /// The last attempt that left the ground, or else the one that waits.
  const Attempt& last_attempt() const;

  /// False while the level's file has never been valid. The mission is then on a stand-in, and waits.
  bool has_level() const { return slot_->last_good() != nullptr || test_flying(); }

  Mission& mission() { return *mission_; }
  const Mission& mission() const { return *mission_; }
  const LevelSlot& slot() const { return *slot_; }
  const Settings& settings() const { return settings_.settings(); }
  const Record& record() const { return logbook_.record(); }
  const std::optional<Menu>& menu() const { return menu_; }
  Overlays& overlays() { return overlays_; }
  bool inspecting() const { return inspecting_; }

 private:
  struct OpenEditor {
    OpenEditor(Draft draft, Destination escape) : workshop(std::move(draft)), on_escape(escape) {}

    Workshop workshop;
    WorkshopView view;
    Destination on_escape;
    std::optional<Opening> next_level;  ///< Waits while the author is asked about unsaved work.
  };

  // Levels: game_levels.cpp
  void open(const Opening& opening);
  void open_soon(std::function<engine::Result<Opening>()> read);
  void open_level_soon(const LevelSource& source);
  void begin_mission(SceneryPtr scenery, std::optional<Replay> replay);
  void begin_on_the_file(std::optional<Replay> replay);
  void play_on(SceneryPtr scenery);
  bool take_level_news();

  // Input: game_input.cpp
  bool intercept_control(const engine::ControlChanged& change);
  bool give_to_menu(const engine::Event& event);
  bool take_shelf();
  void press_in_flight(Act act);
  void press_in_replay(Act act);
  void open_next_level();
  void toggle(bool Settings::*setting);
  void show_menu(bool shown);
  void show_help(bool shown);
  void hold_for_overlay();
  void change_focus(bool focused);
  void ask_for_screenshot();
  void scrub();

  // The editor: game_editing.cpp
  engine::Result<Draft> open_draft(bool recoverable);
  bool give_to_editor(const engine::Event& event);
  bool press_for_editor(Act act);
  void leave_editor(Destination destination);
  void open_from_editor(const Opening& opening);
  void follow_editor();
  void begin_test_flight(const LevelPtr& level);
  void end_test_flight();
  void close_editor(Destination destination);
  void follow_save(const Draft& draft);
  bool take_editor_news();
  void draw_editor(engine::DrawList& list, const engine::Frame& frame, const KeyNames& keys);
  bool editing() const { return editor_ && !editor_->workshop.flying(); }
  bool test_flying() const { return editor_ && editor_->workshop.flying(); }

  // The rest: game.cpp
  void note(MissionEvent event);
  void leave_attempt();
  void log(std::string_view event, std::optional<std::string> file = std::nullopt,
           engine::Diagnostics diagnostics = {});
  void complain(const std::string& message);
  bool take_failures();
  void read_settings_anew();
  void follow_settings();
  void update_sound();
  bool overlaid() const { return menu_ || helping_ || editing(); }

  GameOptions options_;
  engine::NullSpeaker silence_;
  Soundscape sound_;
  SettingsFile settings_;
  Logbook logbook_;
  std::unique_ptr<LevelSlot> slot_;
  SceneryPtr scenery_;  ///< Of the level in play.
  std::unique_ptr<Mission> mission_;
  std::optional<Attempt> earlier_attempt_;
  engine::Answer<engine::Result<Opening>> coming_level_;
  engine::Answer<Shelf> coming_shelf_;
  std::unique_ptr<OpenEditor> editor_;

  FlightView view_;
  Overlays overlays_;
  Notices notices_;
  std::optional<Menu> menu_;
  std::string title_;
  std::vector<LogEntry> log_;
  std::optional<engine::Path> screenshot_;
  Box time_line_;
  Vec2 pointer_{0, 0};

  bool inspecting_;
  bool helping_ = false;
  bool paused_for_overlay_ = false;
  bool focused_ = true;
  bool on_gamepad_ = false;
  bool scrubbing_ = false;
  bool proof_awaited_ = false;
  bool picture_changed_ = false;
  bool quitting_ = false;
};

}  // namespace lander
