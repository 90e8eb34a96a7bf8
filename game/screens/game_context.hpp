#pragma once

#include "game/profile/settings_file.hpp"
#include "game/screens/notices.hpp"
#include "game/screens/screen_stack.hpp"
#include "game/session/level_session.hpp"
#include "game/view/overlays.hpp"

namespace lander {

struct GameOptions {
  Catalogue catalogue;
  PilotPtr pilot{};  ///< Null is the player.
  std::size_t swarm = 0;
  bool windowed = false;  ///< Honours `held` and `time_scale`, watches the level's file and keeps a log.
  bool scripted = false;  ///< The lander is not held, and losing the focus does not pause.
  bool inspector = false;
  std::optional<engine::Path> settings_file;
  std::optional<DataFolder> data;
  engine::Speaker* speaker = nullptr;
  bool can_quit = true;  ///< A page cannot, so there that key opens the menu.

  /// Shares a flight, with a name for it and its result in words. Without it, the result goes to the
  /// clipboard.
  std::function<void(const Replay&, const std::string& name, const std::string& result)> share{};
  /// The same for an arcade run.
  std::function<void(const ArcadeRun&, const std::string& result)> share_run{};

  /// Is told, as the player is, of what could not be read, saved or heard.
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

/// The level last played, where that is still there.
LevelSource level_to_resume(const Catalogue& catalogue, const std::optional<DataFolder>& data);

/// What the host has said of the window and the devices.
struct HostState {
  double density = 1;  ///< The pixels in a point of a page, which keeps text legible on a phone.
  bool focused = true;
  bool on_gamepad = false;  ///< The last press was on a gamepad.
  bool on_touch = false;    ///< A page says that fingers are in use.
  std::size_t shader_reloads = 0;
  std::size_t shader_failures = 0;

  Device device() const {
    if (on_gamepad) return Device::gamepad;
    return on_touch ? Device::touch : Device::keyboard;
  }
};

/// The inspector's switches, which last from one flight to the next.
struct Inspection {
  bool open = false;
  Overlays overlays{};
  Breakpoints breakpoints{};
};

class EditorScreen;

/// The game's services, for the screens that need them. A screen that only draws, such as the help, has none.
class GameContext {
 public:
  GameContext(const OpenedLevel& opened, GameOptions game_options, engine::Jobs& game_jobs,
              SessionListener listener);

  const SettingsFile& settings_file() const { return settings_file_; }
  const Settings& settings() const { return settings_file_.settings(); }
  void change_settings(const Settings& changed);
  /// Changes one of them.
  template <class Value>
  void set(Value Settings::*setting, Value value) {
    Settings changed = settings();
    changed.*setting = value;
    change_settings(changed);
  }
  /// The name of an action's key on a US keyboard. While drawing, the canvas knows the real keyboard.
  std::string key_for(Act act) const;

  /// Tells the player, and the terminal, of something that has failed.
  void complain(const std::string& message);
  /// Has a job read a level or a replay, which `Game` then opens.
  void open_soon(std::function<engine::Result<OpenedLevel>()> read);
  /// Goes on in the campaign or the pack. False where there is no next level.
  bool open_next_level();
  void copy(std::string text) { clipboard_.copied = std::move(text); }
  void ask_for_paste() { clipboard_.wants_paste = true; }
  void quit() { quit_ = true; }

 private:
  // Only `Game` hears from the host, follows the settings' file, and carries out what screens ask for.
  friend class Game;
  void follow_volumes();

  HostState host_;
  SettingsFile settings_file_;
  engine::Future<engine::Result<OpenedLevel>> level_to_open_;
  engine::ClipboardRequest clipboard_;
  bool quit_ = false;
  engine::NullSpeaker silence_;

 public:
  const GameOptions options;
  const HostState& host = host_;
  engine::Jobs& jobs;
  Soundscape sound;
  Logbook logbook;
  LevelSession session;
  Notices notices;
  Inspection inspection;
  OpenScreen<EditorScreen> editor;
  ScreenStack screens;  ///< This comes last, because screens use the other members.
};

}  // namespace lander
