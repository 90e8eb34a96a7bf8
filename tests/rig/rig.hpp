#pragma once

#include "engine/core/pumped_jobs.hpp"
#include "engine/host/loop.hpp"
#include "game/screens/game.hpp"
#include "game/screens/menu/menu_screen.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {

/// The game in the engine's own loop, drawn by the null renderer. It has no threads, unless it is given some.
class Rig {
 public:
  /// On a level's text, with no file behind it.
  explicit Rig(const std::string& level, GameOptions options = {}, std::string_view script = "");
  explicit Rig(const OpenedLevel& opened, GameOptions options = {}, std::string_view script = "",
               std::unique_ptr<engine::Jobs> its_jobs = std::make_unique<engine::PumpedJobs>());

  /// As in a window, with the player's files in `home`.
  static GameOptions player_in(const ScratchFolder& home);

  void set(std::string_view control, double level);
  void hold(std::string_view control) { set(control, 1); }
  void release(std::string_view control) { set(control, 0); }
  void tap(std::string_view control);
  void click(Vec2 at);

  void run(int frames);
  void run_to_the_end();

  /// A save of the level's file, as the watcher would bring it.
  void save(const std::string& text);

  /// Draws a frame, and gives all its texts.
  std::vector<std::string> texts(Vec2 size = {1280, 720});
  /// The same, as one text with a line for each.
  std::string screen();

  /// The names of the events logged since the last call.
  std::vector<std::string> events();

  /// Runs frames until `done()`, which a job or a save will make true.
  void wait_until(const std::function<bool()>& done);

  LevelSession& session() { return game.session(); }
  FlightSession& flight() { return session().flight(); }
  const State& state() const { return game.session().flight().state(); }
  const Settings& settings() { return game.context().settings(); }
  const Record& record() { return game.context().logbook.record(); }

  /// The top screen, where it is of that kind.
  template <class Kind>
  Kind* showing() {
    return dynamic_cast<Kind*>(&game.context().screens.top());
  }

  const MenuScreen* menu() { return showing<MenuScreen>(); }

  std::unique_ptr<engine::Jobs> jobs;
  Game game;
  engine::Loop loop;
  engine::NullRenderer renderer;
};

/// Lands on `flat_ground`, with a score of 1468.
inline constexpr std::string_view landing_script = "thrust:531-851";

}  // namespace lander::test
