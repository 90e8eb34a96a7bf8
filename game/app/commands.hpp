#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/gl/image.hpp"
#include "engine/input/script.hpp"
#include "game/app/piped_pilot.hpp"
#include "game/session/catalogue.hpp"
#include "game/session/flight_session.hpp"

// Each command, and what the command line has given it.
namespace lander {

/// How a command ended. The numbers are the exit codes; a signal adds its own to `signal_base`.
enum class Exit : int { done = 0, failed = 1, usage = 2, signal_base = 128 };

struct Arguments {
  std::optional<engine::Path> assets;
  std::vector<std::string> targets;  ///< Levels or files.
  std::optional<std::uint32_t> seed;
  std::optional<PilotPtr> pilot;
  std::shared_ptr<PipedPilot> piped_pilot = std::make_shared<PipedPilot>();  ///< For `--pilot stdin`.
  std::size_t swarm = 0;
  std::size_t from_stop = 0;
  std::optional<engine::Path> replay;
  std::optional<engine::Path> commands;
  std::optional<engine::Path> record;
  std::optional<engine::Path> log;
  std::optional<engine::Path> screenshot;
  std::optional<engine::Path> trace;
  std::optional<engine::Script> input;
  std::optional<engine::Path> input_file;
  std::optional<Phase> expect;
  std::optional<std::uint64_t> frames;
  std::optional<engine::PixelSize> size;
  bool inspector = false;
  bool hud = false;
  bool editor = false;
  bool arcade = false;
  bool caves = false;
  bool race = false;  ///< `replay` is to be raced, and not watched.
  bool json = false;
  bool prove = false;

  /// Nothing where `--assets` has no such folder, and the built-in files are used.
  std::optional<engine::Path> asset_folder(const char* name) const {
    return assets && engine::is_folder(*assets / name) ? std::optional(*assets / name) : std::nullopt;
  }
  Catalogue catalogue() const { return Catalogue(asset_folder("levels")); }
  std::optional<LevelSource> level() const {
    return targets.empty() ? std::nullopt : std::optional(catalogue().find(targets.front()));
  }
};

/// Serves `play`, `edit`, `arcade` and `race`.
Exit play_command(const Arguments& arguments);

Exit run_command(const Arguments& arguments);
Exit check_command(const Arguments& arguments);
Exit verify_command(const Arguments& arguments);
Exit new_command(const Arguments& arguments);
Exit levels_command(const Arguments& arguments);
Exit schema_command(const Arguments& arguments);

}  // namespace lander
