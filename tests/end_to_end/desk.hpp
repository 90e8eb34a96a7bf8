#pragma once

#include <nlohmann/json.hpp>

#include <memory>

#include "tests/support/process.hpp"

namespace lander::test {

using Json = nlohmann::json;

/// A player's desk: a virtual display with a window manager, an empty home, and the real program on it.
class Desk {
 public:
  Desk();

  /// Starts `lander` with a log, and waits for its first frame and for its window to have the focus.
  Json launch(Words arguments);

  /// Waits for the next event of that name, passing over others. Throws where the program ends first.
  Json await(std::string_view event);

  /// Waits for the program to end.
  int exit_code() { return game_->wait(); }

  /// Runs a tool on this display, and gives what it printed. Throws where it fails.
  std::string tool(const Words& command);

  /// Taps keys, named as xdotool names them.
  void press(const Words& keys);

  /// Moves the pointer to a place in the game's window.
  void point_at(Vec2 place);

  Process& game() { return *game_; }
  const std::string& window() const { return window_; }
  const ScratchFolder& home() const { return home_; }
  Environment& environment() { return environment_; }

 private:
  ScratchFolder home_;
  Process display_;
  Environment environment_;
  std::unique_ptr<Process> window_manager_;
  std::unique_ptr<Process> game_;
  std::string window_;
};

}  // namespace lander::test
