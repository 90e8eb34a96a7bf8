#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "engine/core/number_text.hpp"
#include "engine/data/spelling.hpp"
#include "game/app/console.hpp"
#include "game/app/file_clash.hpp"
#include "game/profile/actions.hpp"

namespace lander {
namespace {

struct CommandInfo {
  std::string_view name;
  Exit (*run)(const Arguments&);
  std::string_view does;
  std::string_view examples;
};

constexpr auto command_table = std::to_array<CommandInfo>({
    {"play", play_command, "Open the window on a level, or on the one last played",
     "  lander\n  lander eagle --seed 7\n  lander mine.toml --inspector\n  lander play --replay "
     "flight.replay"},
    {"run", run_command, "Fly with no window, as fast as possible, and print a JSON report",
     "  lander run classic --input \"right:0-15,thrust:30-200\" --frames 400\n  lander run eagle --pilot "
     "auto --screenshot end.png\n"
     "  lander run classic --swarm 10000"},
    {"check", check_command, "Validate levels, or all those in a folder",
     "  lander check mine.toml\n  lander check levels --prove --json"},
    {"verify", verify_command, "Fly replays again, and confirm them", "  lander verify flight.replay"},
    {"edit", edit_command, "Open the window in the editor, on a level or on a new file",
     "  lander edit mine.toml\n  lander edit eagle"},
    {"new", new_command, "Write a commented starter level; never overwrites", "  lander new mine.toml"},
    {"levels", levels_command, "List the built-in levels", "  lander levels\n  lander levels --json"},
    {"schema", schema_command, "Print the level format's JSON Schema", "  lander schema > level.schema.json"},
});

/// Takes an option as text and reads it strictly, where the library would accept `-1`, `0x10` or `1e3`.
template <class Read>
CLI::Option* add_strict(CLI::App& command, const std::string& name, const std::string& type,
                        const std::string& help, Read read) {
  const auto take = [name, read](const std::string& text) {
    if (const std::string complaint = read(text); !complaint.empty())
      throw CLI::ValidationError(name, complaint);
  };
  return command.add_option_function<std::string>(name, take, help)->type_name(type);
}

template <class Number, class Target>
CLI::Option* add_whole(CLI::App& command, const std::string& name, Target& target, Number least, Number most,
                       const std::string& help) {
  return add_strict(command, name, "N", help, [&target, least, most](const std::string& text) -> std::string {
    const std::optional<Number> number = engine::parse_whole<Number>(text);
    if (!number || *number < least || *number > most)
      return fmt::format("{} is not a whole number from {} to {}", engine::backticked(text), least, most);
    target = *number;
    return {};
  });
}

CLI::Option* add_file(CLI::App& command, const std::string& name, std::optional<engine::Path>& target,
                      const std::string& help) {
  return add_strict(command, name, "FILE", help, [&target, name](const std::string& text) -> std::string {
    target = text;
    if (text == "-" && name != "--log")
      return "it needs the name of a file, because standard output is for the report";
    return text.empty() || text.starts_with("--") ? "it needs the name of a file" : "";
  });
}

CLI::Option* add_seed(CLI::App& command, Arguments& arguments) {
  return add_whole<std::uint32_t>(command, "--seed", arguments.seed, 0, UINT32_MAX,
                                  "Override the level's seed");
}

void add_size(CLI::App& command, Arguments& arguments) {
  add_strict(command, "--size", "WxH", "The size of the window or screenshot; as last left, or 1280x720",
             [&](std::string_view text) -> std::string {
               constexpr int least = 64;
               constexpr int most = 8192;
               const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
               arguments.size = engine::PixelSize{
                   engine::parse_whole<int>(text.substr(0, cross)).value_or(0),
                   engine::parse_whole<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0)};
               if (std::min(arguments.size->width, arguments.size->height) >= least &&
                   std::max(arguments.size->width, arguments.size->height) <= most)
                 return {};
               return fmt::format("{} is not a size such as 1280x720, with each side from {} to {}",
                                  engine::backticked(text), least, most);
             });
}

void add_flight_options(CLI::App& command, Arguments& arguments) {
  command.add_option("LEVEL", arguments.targets, "A built-in level's name, `daily`, or a path")
      ->expected(1)
      ->allow_extra_args(false)
      ->type_name("");
  CLI::Option* const seed = add_seed(command, arguments);
  CLI::Option* const pilot =
      add_strict(command, "--pilot", "auto|random", "Who flies, in place of the flight keys",
                 [&](const std::string& text) -> std::string {
                   arguments.pilot = text == "auto" ? Flyer::autopilot : Flyer::random;
                   return text == "auto" || text == "random"
                              ? ""
                              : engine::backticked(text) + " is neither `auto` nor `random`";
                 });
  CLI::Option* const swarm =
      add_whole<std::size_t>(command, "--swarm", arguments.swarm, 1, largest_swarm, "Fly N landers at once");
  add_file(command, "--replay", arguments.replay, "Fly a recorded flight")->excludes(seed, pilot, swarm);
  add_file(command, "--record", arguments.record, "Save the last attempt as a replay");
  add_strict(command, "--input", "SCRIPT", "Injected input, such as \"thrust:30-200,pause:210\"",
             [&](const std::string& text) -> std::string {
               const engine::Result<engine::Script> script = engine::parse_script(text, script_words);
               if (script) arguments.input = *script;
               return script ? "" : script.message();
             });
  add_whole<std::uint64_t>(command, "--frames", arguments.frames, 0, INT64_MAX,
                           "Close after N frames of 1/120 s");
  add_size(command, arguments);
  command.add_flag("--inspector", arguments.inspector, "Show the inspector");
}

void add_options(CLI::App& command, Arguments& arguments) {
  const std::string& name = command.get_name();
  const auto add_targets = [&](const char* title, const char* help) {
    return command.add_option(title, arguments.targets, help)->required()->type_name("");
  };
  if (name == "play" || name == "run") add_flight_options(command, arguments);
  if (name == "edit") add_size(command, arguments);
  if (name == "play" || name == "edit")
    add_file(command, "--log", arguments.log, "Write events as JSON Lines; - is standard output");
  if (name == "run") {
    add_file(command, "--screenshot", arguments.screenshot, "Save the last frame as a PNG; needs no display");
    add_file(command, "--trace", arguments.trace, "Write a CSV row after each tick");
  }
  if (name == "check") {
    add_targets("LEVEL", "Built-in levels' names, paths or folders");
    command.add_flag("--prove", arguments.prove, "Also land each level by autopilot");
    add_seed(command, arguments);
  }
  if (name == "verify") add_targets("FILE", "Replays");
  if (name == "new" || name == "edit")
    add_targets("FILE", "The level's file")->expected(1)->allow_extra_args(false);
  if (name == "check" || name == "verify" || name == "levels")
    command.add_flag("--json", arguments.json, "Print JSON");
  add_file(command, "--assets", arguments.assets,
           "Use and watch DIR/levels and DIR/shaders, not the built-in ones")
      ->type_name("DIR");
}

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

}  // namespace

Exit run_command_line(std::vector<std::string> words) {
  Arguments arguments;
  CLI::App app("Lunar Lander, with levels that reload as you edit them. With no command, it plays.",
               "lander");
  app.set_version_flag("--version", "lander " LANDER_VERSION);
  app.require_subcommand(1);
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
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return print(app.help());
  } catch (const CLI::CallForVersion& version) {
    return print(fmt::format("{}\n", version.what()));
  } catch (const CLI::ParseError& error) {
    return fail(fmt::format("{}\n{}", error.what(), usage_advice(command, typed)), Exit::usage);
  }
  if (arguments.assets && !engine::is_folder(*arguments.assets / "levels")) {
    return fail(fmt::format("--assets: there is no folder {}", (*arguments.assets / "levels").string()));
  }
  if (const std::optional<std::string> clash = find_file_clash(arguments)) return fail(*clash, Exit::usage);
  return std::ranges::find(command_table, command, &CommandInfo::name)->run(arguments);
}

}  // namespace lander
