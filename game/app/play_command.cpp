#include <fstream>

#include "engine/audio/openal/openal_speaker.hpp"
#include "engine/core/embedded_file.hpp"
#include "engine/core/threaded_jobs.hpp"
#include "engine/desktop/desktop.hpp"
#include "engine/platform/process.hpp"
#include "game/app/console.hpp"
#include "game/app/flight_setup.hpp"
#include "game/app/json_reports.hpp"
#include "game/imgui/inspector.hpp"
#include "game/screens/editor/editor_screen.hpp"

namespace lander {

/// packaging/lander.png, which is lander.svg at 128 pixels. The build defines this.
std::span<const engine::EmbeddedFile> embedded_icon();

namespace {

/// Where `--log` goes. A failure is told once, and the game goes on.
class EventLog {
 public:
  explicit EventLog(std::optional<engine::Path> path) : path_(std::move(path)) {
    if (!path_ || *path_ == "-") return;
    file_.open(*path_, std::ios::binary);
    check_file();
  }

  /// An entry takes the loop's counts as they are now, and then waits for its frame to be presented.
  void add(const LogEntry& entry, const engine::Loop& loop) {
    if (path_) waiting_ += log_json(entry, loop);
  }

  void flush() {
    const std::string lines = std::exchange(waiting_, {});
    if (lines.empty() || exit_ != Exit::done) return;
    if (!file_.is_open()) {
      exit_ = print(lines);
      return;
    }
    file_ << lines << std::flush;
    check_file();
  }

  Exit exit() const { return exit_; }

 private:
  void check_file() {
    if (!file_) exit_ = check_saved(engine::Failure{std::generic_category().message(errno)}, *path_);
  }

  std::optional<engine::Path> path_;
  std::ofstream file_;
  std::string waiting_;
  Exit exit_ = Exit::done;
};

/// The level that the window opens on: of a folder, the first. It tells why where there is none.
std::optional<OpenedLevel> open_for_window(const Arguments& arguments, const GameOptions& game) {
  const ArcadeKind kind = arguments.caves ? ArcadeKind::caves : ArcadeKind::peaks;
  if (arguments.arcade) return OpenedLevel::of_arcade(ArcadeRun::begin(arguments.seed, kind));
  if (arguments.targets.empty()) {
    return arguments.replay ? open_from(arguments, std::nullopt)
                            : open_from(arguments, level_to_resume(game.catalogue, game.data));
  }
  const LevelSource named = game.catalogue.find(arguments.targets.front());
  if (arguments.editor || !named.is_folder()) return open_from(arguments, named);
  const std::shared_ptr<const Pack> pack = Pack::in(*named.path);
  if (!pack->files.empty()) return open_from(arguments, LevelSource::in_pack(pack, 0));
  fail(fmt::format("{}: {}", named.file, empty_pack_message));
  return std::nullopt;
}

/// The window as the player last left it, unless `--size` says otherwise.
engine::DesktopOptions window_for(const Arguments& arguments, const GameOptions& game) {
  engine::DesktopOptions window{.shader_folder = arguments.asset_folder("shaders"),
                                .program = "lander",
                                .icon = embedded_icon().front().bytes};
  if (game.settings_file)
    window.gamepad_mappings = game.settings_file->parent_path() / "gamecontrollerdb.txt";
  if (const auto last = game.data ? window_size_in(*game.data) : WindowSize{}) {
    window.size = {last->width, last->height};
    window.keep_size = [data = game.data](engine::PixelSize size) {
      if (!data) return;
      if (const auto kept = remember_window(*data, {.width = size.width, .height = size.height}); !kept)
        warn(kept.message());
    };
  } else {
    warn(last.message());
  }
  window.size = arguments.size.value_or(window.size);
  return window;
}

}  // namespace

Exit play_command(const Arguments& arguments) {
  GameOptions options = game_options_from(arguments, arguments.catalogue());
  options.windowed = true;
  if (const auto home = engine::config_home()) options.settings_file = *home / "lander" / "settings.toml";
  if (const auto home = engine::data_home()) options.data.emplace(*home / "lander");
  std::optional<OpenedLevel> opened = open_for_window(arguments, options);
  if (!opened) return Exit::failed;
  if (const Exit exit = set_starting_stop(arguments, *opened); exit != Exit::done) return exit;

  engine::catch_signals();
  // A replay that cannot be saved is better known of before the flight.
  if (arguments.record && !engine::path_exists(*arguments.record)) {
    if (const auto trial = engine::PendingFile::open(*arguments.record); !trial)
      return check_saved(trial.failure(), *arguments.record);
  }
  EventLog log(arguments.log);
  if (log.exit() != Exit::done) return log.exit();
  const std::unique_ptr<engine::Speaker> speaker = engine::open_speaker();
  options.speaker = speaker.get();
  engine::DesktopOptions window = window_for(arguments, options);
  engine::ThreadedJobs jobs;
  Game game(*opened, std::move(options), jobs);
  if (arguments.input) prepare_pilot(game);
  if (arguments.editor) {
    if (const engine::Result<> editing = open_editor(game.context()); !editing)
      return fail(editing.message());
  }
  GamePanels panels(game.context());
  std::optional<engine::Loop> loop;
  const auto collect_events = [&] {
    for (const LogEntry& entry : game.take_log()) {
      log.add(entry, *loop);
      // The terminal has had the first level's errors already.
      if (loop->frames() > 0) show_diagnostics(entry.diagnostics, entry.file.value_or(""));
    }
  };
  window.panels = &panels;
  window.before_log_off = [&] { game.close(); };
  window.after_frame = [&] {
    collect_events();
    log.flush();
  };
  loop.emplace(game, engine::LoopOptions{arguments.input.value_or(engine::Script{}), arguments.frames, false,
                                         collect_events});
  const engine::Result<> ran = engine::run_in_window(*loop, window, jobs);
  if (!ran) return fail(ran.message() + "\n`lander run` flies without a window.");

  game.close();
  const Exit exit = first_failure(end_flight(arguments, game, *loop),
                                  game.session().has_flight() ? Exit::done : Exit::failed);
  log.add({"closed", report_of(game.session())}, *loop);
  log.flush();
  return first_failure(exit, log.exit());
}

}  // namespace lander
