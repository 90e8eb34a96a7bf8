#include <fmt/format.h>

#include "engine/data/spelling.hpp"
#include "game/app/console.hpp"
#include "game/app/flight_setup.hpp"
#include "game/app/options.hpp"
#include "game/app/program.hpp"

namespace lander {
namespace {

struct CommandInfo {
  std::string_view name;
  Exit (*run)(const Arguments&);
  std::string_view does;
  std::string_view examples;
};

constexpr auto command_table = std::to_array<CommandInfo>({
    {"play", play_command, "Open the window on a level, a folder of them, or the one last played",
     "  lander\n"
     "  lander eagle --seed 7\n"
     "  lander mine.toml --inspector\n"
     "  lander my-pack\n"
     "  lander play --replay flight.replay"},
    {"arcade", play_command, "Play an arcade run: one tank over sites that get harder",
     "  lander arcade\n"
     "  lander arcade --seed 1979\n"
     "  lander arcade --caves"},
    {"race", play_command, "Play a replay's level, against that flight as a ghost",
     "  lander race classic-1468.replay"},
    {"run", run_command, "Fly with no window, as fast as possible, and print a JSON report",
     "  lander run classic --input \"right:0-15,thrust:30-200\" --frames 400\n"
     "  lander run eagle --pilot auto --screenshot end.png\n"
     "  lander run mine.toml --commands good.replay --expect landed\n"
     "  lander run eagle --pilot best --record best.replay\n"
     "  lander run classic --swarm 10000"},
    {"check", check_command, "Validate levels, or all those in a folder",
     "  lander check mine.toml\n"
     "  lander check levels --prove --json"},
    {"verify", verify_command, "Fly replays again, and confirm them", "  lander verify flight.replay"},
    {"edit", play_command, "Open the window in the editor, on a level or on a new file",
     "  lander edit mine.toml\n"
     "  lander edit eagle"},
    {"new", new_command, "Write a commented starter level; never overwrites", "  lander new mine.toml"},
    {"levels", levels_command, "List the built-in levels",
     "  lander levels\n"
     "  lander levels --json"},
    {"schema", schema_command, "Print the level format's JSON Schema", "  lander schema > level.schema.json"},
});

bool names_command(std::string_view word) {
  return std::ranges::find(command_table, word, &CommandInfo::name) != command_table.end();
}

/// Makes the command the first word: `lander eagle` is `lander play eagle`.
void put_command_first(std::vector<std::string>& words) {
  if (words == std::vector<std::string>{"help"} && !engine::path_exists("help")) words = {"--help"};
  const std::string first = words.empty() ? "" : words.front();
  if (names_command(first) || first == "--help" || first == "-h" || first == "--version") return;
  const std::size_t after_assets = first == "--assets" ? 2 : 1;
  if (first.starts_with("--assets") && after_assets < words.size() && names_command(words[after_assets])) {
    const auto command = words.begin() + static_cast<std::ptrdiff_t>(after_assets);
    std::rotate(words.begin(), command, command + 1);
  } else {
    words.insert(words.begin(), "play");
  }
}

std::string usage_advice(const std::string& command, const std::string& typed) {
  std::vector<std::string_view> names(command_table.size());
  std::ranges::transform(command_table, names.begin(), &CommandInfo::name);
  const auto meant = names_command(typed) ? std::nullopt : engine::closest_name(typed, names);
  return meant ? fmt::format("Did you mean `lander {}`?", *meant)
               : fmt::format("See `lander {} --help`.", command);
}

struct FileUse {
  std::string_view name;
  std::optional<engine::Path> path;
};

/// A pipe or a device loses nothing by being written twice.
bool same_file(const FileUse& a, const FileUse& b) {
  std::error_code error;
  return a.path && b.path && engine::real_path(*a.path) == engine::real_path(*b.path) &&
         !std::filesystem::is_other(*a.path, error);
}

/// Says which output, if any, would be written over a file that the command reads, or over another output.
std::optional<std::string> find_file_clash(const Arguments& arguments) {
  std::vector<FileUse> taken{
      {"--replay", arguments.replay}, {"--commands", arguments.commands}, {"--input", arguments.input_file}};
  if (arguments.targets.size() == 1)
    taken.push_back({"the level", arguments.catalogue().find(arguments.targets.front()).path});
  const std::array<FileUse, 4> outputs{{{"--record", arguments.record},
                                        {"--trace", arguments.trace},
                                        {"--screenshot", arguments.screenshot},
                                        {"--log", arguments.log == "-" ? std::nullopt : arguments.log}}};
  for (const FileUse& output : outputs) {
    for (const FileUse& other : taken) {
      // A replay that is taken over may be saved in its own place.
      if (output.name == "--record" && other.name == "--replay") continue;
      if (same_file(output, other)) {
        return fmt::format("{}: {} is also the file of {}, which would be lost: choose another name",
                           output.name, output.path->string(), other.name);
      }
    }
    taken.push_back(output);
  }
  return std::nullopt;
}

Exit run_command_line(std::vector<std::string> words) {
  Arguments arguments;
  CLI::App app("Lunar Lander, with levels that reload as you edit them. With no command, it plays.",
               "lander");
  app.set_version_flag("--version", "lander " LANDER_VERSION);
  app.require_subcommand(1);
  app.allow_windows_style_options(false);  // `/levels/mine.toml` is a path there too.
  app.footer(
      "Examples:\n  lander\n  lander eagle\n  lander new mine.toml && lander mine.toml\n  lander run --help");
  for (const CommandInfo& info : command_table) {
    CLI::App& command = *app.add_subcommand(std::string(info.name), std::string(info.does));
    command.footer(fmt::format("Examples:\n{}", info.examples));
    add_options(command, arguments);
  }

  const std::string typed = words.empty() ? "" : words.front();
  put_command_first(words);
  const std::string command = words.front();
  arguments.editor = command == "edit";
  arguments.arcade = command == "arcade";
  arguments.race = command == "race";
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return print(app.help());
  } catch (const CLI::CallForVersion& version) {
    return print(fmt::format("{}\n", version.what()));
  } catch (const CLI::ParseError& error) {
    return fail(fmt::format("{}\n{}", error.what(), usage_advice(command, typed)), Exit::usage);
  }
  if (arguments.assets && !arguments.asset_folder("levels") && !arguments.asset_folder("shaders")) {
    return fail(fmt::format("--assets: there is no folder {} or {}", (*arguments.assets / "levels").string(),
                            (*arguments.assets / "shaders").string()));
  }
  if (const std::optional<std::string> clash = find_file_clash(arguments)) return fail(*clash, Exit::usage);
  if (arguments.input_file) {
    arguments.input = load_script(*arguments.input_file);
    if (!arguments.input) return Exit::failed;
  }
  return std::ranges::find(command_table, command, &CommandInfo::name)->run(arguments);
}

}  // namespace

int run_program(std::vector<std::string> words) {
  try {
    return static_cast<int>(run_command_line(std::move(words)));
  } catch (const std::exception& surprise) {
    // Expected failures are values, so this is the likes of running out of memory.
    return static_cast<int>(fail(surprise.what()));
  }
}

}  // namespace lander
