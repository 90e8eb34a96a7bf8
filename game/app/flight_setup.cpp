#include "game/app/flight_setup.hpp"

#include "engine/data/encoding.hpp"
#include "engine/data/spelling.hpp"
#include "engine/platform/process.hpp"
#include "game/app/console.hpp"
#include "game/document/level_document.hpp"
#include "game/pilots/nav/stop_start.hpp"

namespace lander {

void explain_mix_up(const Catalogue& catalogue, const LevelSource& source, const engine::FileContent& content,
                    engine::Diagnostics& diagnostics) {
  if (content && looks_like_replay(*content)) {
    diagnostics = {{engine::Severity::error,
                    engine::Fault::file,
                    {},
                    "this is a replay, not a level",
                    "give it to `--replay` or to `lander verify`"}};
  }
  if (source.is_folder())
    diagnostics.front().hint = "name one of its levels; only `lander FOLDER` plays them all";
  if (content || engine::path_exists(*source.path)) return;
  std::vector<std::string_view> names{"daily", "daily-mission"};
  for (const LevelSource& built_in : catalogue.campaign()) names.push_back(built_in.id);
  if (const auto meant = engine::closest_name(source.file, names))
    diagnostics.front().hint = fmt::format("did you mean the built-in level `{}`?", *meant);
}

std::optional<OpenedLevel> open_from(const Arguments& arguments, const std::optional<LevelSource>& source) {
  std::optional<OpenedLevel> level;
  if (source) {
    level = OpenedLevel::of_level(*source, arguments.seed);
    if (arguments.editor && level->source.path && is_missing(*level->source.path))
      return OpenedLevel::of_new_level(level->source);
    explain_mix_up(arguments.catalogue(), level->source, level->version.content, level->version.diagnostics);
    show_diagnostics(level->version.diagnostics, level->source.file);
    if (!level->version.content || looks_like_replay(*level->version.content)) return std::nullopt;
  }
  if (!arguments.replay) return level;

  engine::Result<OpenedLevel> replay = OpenedLevel::of_replay(*arguments.replay);
  if (!replay) {
    fail(replay.message());
    return std::nullopt;
  }
  show_diagnostics(replay->version.diagnostics, replay->source.file);
  const bool other_level = level && (!level->version.scenery || level->version.scenery->level->fingerprint !=
                                                                    replay->replay->level->fingerprint);
  if (other_level)
    warn(fmt::format("the replay carries its own level, which is flown in place of {}", level->source.file));
  if (arguments.race) replay->replay.reset();
  return std::move(*replay);
}

Exit set_starting_stop(const Arguments& arguments, OpenedLevel& level) {
  const std::size_t stop = level.from_stop = arguments.from_stop;
  if (stop == 0 || !level.version.scenery) return Exit::done;
  const auto refuse = [&](std::string_view why) {
    return fail(fmt::format("--from-stop {}: {}", stop, why), Exit::usage);
  };
  if (arguments.pilot && (*arguments.pilot)->needs() == SessionPilot::Needs::best_flight)
    return refuse("--pilot best flies a whole level; use --pilot auto");
  const Rules& rules = level.version.scenery->level->rules;
  if (rules.stops.size() < 2) return refuse(fmt::format("{} has no stop before its end", level.source.file));
  if (stop >= rules.stops.size())
    return refuse(fmt::format("{} ends at stop {}, so the last to start from is {}", level.source.file,
                              rules.stops.size(), rules.stops.size() - 1));
  if (!state_at_stop(rules, stop))
    return refuse("that stop's pad has gone, or the lander has no room to rest in the middle of it");
  return Exit::done;
}

std::optional<engine::Script> load_script(const engine::Path& path) {
  const engine::FileContent bytes = engine::read_file(path, 16 * engine::mebibyte);
  if (!bytes) {
    fail(fmt::format("cannot read {}: {}", path.string(), bytes.message()));
    return std::nullopt;
  }
  engine::Diagnostics diagnostics;
  const std::optional<engine::DecodedText> decoded = engine::decode_text(*bytes, diagnostics);
  engine::finish_diagnostics(diagnostics,
                             decoded ? std::string_view(decoded->text) : engine::without_mark(*bytes));
  show_diagnostics(diagnostics, path.string());
  if (!decoded) return std::nullopt;
  const engine::Result<engine::Script> script = engine::parse_script_file(decoded->text, script_words);
  if (script) return *script;
  fail(fmt::format("{}, {}", path.string(), script.message()));
  return std::nullopt;
}

GameOptions game_options_from(const Arguments& arguments, Catalogue catalogue) {
  return {.catalogue = std::move(catalogue),
          .pilot = arguments.pilot.value_or(arguments.swarm > 0 ? std::make_shared<SessionRandomPilot>()
                                                                : nullptr),
          .swarm = arguments.swarm,
          .scripted = arguments.input.has_value(),
          .inspector = arguments.inspector,
          .warn = [](const std::string& message) { warn(message); }};
}

void prepare_pilot(Game& game) {
  if (!game.session().has_flight() ||
      game.session().flight().pilot().needs() != SessionPilot::Needs::best_flight)
    return;
  ProgressLine progress("Searching for the best flight");
  game.session().flight().planner().find_best_flight_now([&](int percent) {
    progress.show(percent);
    return !engine::caught_signal();
  });
}

Exit end_flight(const Arguments& arguments, const Game& game, const engine::Loop& loop) {
  Exit exit = Exit::done;
  if (arguments.record && game.session().has_flight()) {
    const Replay replay = game.session().last_attempt().replay();
    exit = check_saved(engine::save_file(*arguments.record, write_replay(replay)), *arguments.record);
    if (!game.session().last_attempt().replays_whole()) {
      warn(fmt::format("the replay ends at tick {}, where the flight was edited or had lasted an hour",
                       replay.commands.size()));
    }
  }
  if (loop.closed() != engine::CloseReason::signal) return exit;
  return static_cast<Exit>(static_cast<int>(Exit::signal_base) + engine::caught_signal().value());
}

}  // namespace lander
