#include "game/app/options.hpp"

#include <fmt/ranges.h>

#include "engine/core/number_text.hpp"
#include "engine/core/utf8.hpp"
#include "game/profile/actions.hpp"
#include "game/profile/records.hpp"

namespace lander {
namespace {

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

template <class Value>
using Choices = std::vector<std::pair<std::string_view, Value>>;

template <class Value>
CLI::Option* add_choice(CLI::App& command, const std::string& name, std::optional<Value>& target,
                        const Choices<Value>& choices, const std::string& help) {
  std::vector<std::string_view> words(choices.size());
  std::ranges::transform(choices, words.begin(), [](const auto& choice) { return choice.first; });
  return add_strict(
      command, name, fmt::to_string(fmt::join(words, "|")), help,
      [&target, choices, words](const std::string& text) -> std::string {
        const auto chosen = std::ranges::find(choices, text, &Choices<Value>::value_type::first);
        if (chosen == choices.end())
          return fmt::format("{} is not one of `{}`", engine::backticked(text), fmt::join(words, "`, `"));
        target = chosen->second;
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

void add_size(CLI::App& command, Arguments& arguments) {
  const auto read = [&](std::string_view text) -> std::string {
    constexpr int least = WindowSize::least_side;
    constexpr int most = WindowSize::most_side;
    std::string_view rest = text;
    const int width = engine::parse_whole<int>(engine::take_until(rest, "xX")).value_or(0);
    const int height = engine::parse_whole<int>(rest).value_or(0);
    arguments.size = engine::PixelSize{width, height};
    if (std::min(width, height) >= least && std::max(width, height) <= most) return {};
    return fmt::format("{} is not a size such as 1280x720, with each side from {} to {}",
                       engine::backticked(text), least, most);
  };
  add_strict(command, "--size", "WxH", "The size of the window or screenshot; as last left, or 1280x720",
             read);
}

void add_input(CLI::App& command, Arguments& arguments) {
  add_strict(command, "--input", "SCRIPT", "Injected input, such as \"thrust:30-200,pause:210\", or @FILE",
             [&](const std::string& text) -> std::string {
               if (text.starts_with('@')) {
                 arguments.input_file = text.substr(1);
                 return text == "@" ? "`@` needs the name of a file straight after it" : "";
               }
               const engine::Result<engine::Script> script = engine::parse_script(text, script_words);
               if (!script)
                 return script.message() +
                        (engine::path_exists(text) ? "; to read a file, put `@` before its name" : "");
               arguments.input = *script;
               return {};
             });
}

void add_flight_options(CLI::App& command, Arguments& arguments) {
  Choices<PilotPtr> pilots{{"auto", std::make_shared<SessionAutopilot>()},
                           {"best", std::make_shared<BestPilot>()},
                           {"random", std::make_shared<SessionRandomPilot>()}};
  std::string pilot_help = "Who flies, in place of the flight keys. `best` first searches for some seconds";
  if (command.get_name() == "run") {
    pilots.emplace_back("stdin", arguments.piped_pilot);
    pilot_help += ". `stdin` answers each report with a line of TICKS TURN THROTTLE RETRO";
  }
  add_choice(command, "--pilot", arguments.pilot, pilots, pilot_help);
  add_whole<std::size_t>(command, "--swarm", arguments.swarm, 1, largest_swarm, "Fly N landers at once");
  add_file(command, "--replay", arguments.replay, "Fly a recorded flight")
      ->excludes("--seed", "--pilot", "--swarm");
  add_file(command, "--record", arguments.record, "Save the last attempt as a replay");
  add_whole<std::size_t>(command, "--from-stop", arguments.from_stop, 1, most_stops,
                         "Practise from the Nth stop of a mission")
      ->excludes("--replay", "--record", "--swarm");
  add_input(command, arguments);
  add_whole<std::uint64_t>(command, "--frames", arguments.frames, 0, INT64_MAX,
                           "Close after N frames of 1/120 s");
}

void add_run_options(CLI::App& command, Arguments& arguments) {
  add_file(command, "--commands", arguments.commands,
           "Fly a replay's commands on LEVEL, not on its own level")
      ->excludes("--replay", "--pilot", "--swarm", "--from-stop");
  add_choice(command, "--expect", arguments.expect,
             {{"landed", Phase::landed}, {"crashed", Phase::crashed}, {"flying", Phase::flying}},
             "Exit with 1, and say why, where the flight ends otherwise");
  command.add_flag("--hud", arguments.hud, "Add each instrument's label and text to the report");
  add_file(command, "--screenshot", arguments.screenshot, "Save the last frame as a PNG; needs no display");
  add_file(command, "--trace", arguments.trace, "Write a CSV row after each tick");
}

bool is_any(const CLI::App& command, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, command.get_name()) > 0;
}

/// The words that follow a command with no option before them.
void add_targets(CLI::App& command, Arguments& arguments) {
  const auto add = [&](const char* title, const char* help) {
    return command.add_option(title, arguments.targets, help)->type_name("");
  };
  if (is_any(command, {"play", "run"}))
    add("LEVEL", "A built-in level's name, `daily`, `daily-mission`, or a path")
        ->expected(1)
        ->allow_extra_args(false);
  if (is_any(command, {"edit", "new"}))
    add("FILE", "The level's file")->required()->expected(1)->allow_extra_args(false);
  if (is_any(command, {"check"})) add("LEVEL", "Built-in levels' names, paths or folders")->required();
  if (is_any(command, {"verify"})) add("FILE", "Replays")->required();
  if (is_any(command, {"race"}))
    add_file(command, "FILE", arguments.replay, "A replay")->required()->type_name("");
}

}  // namespace

/// The help lists them in this order.
void add_options(CLI::App& command, Arguments& arguments) {
  const bool flies = is_any(command, {"play", "run"});
  const bool opens_window = is_any(command, {"play", "arcade", "race", "edit"});
  const bool arcade = is_any(command, {"arcade"});
  const bool checks = is_any(command, {"check"});
  add_targets(command, arguments);
  if (checks)
    command.add_flag("--prove", arguments.prove, "Also land each level, and try every pad and pickup");
  if (flies || arcade || checks)
    add_whole<std::uint32_t>(command, "--seed", arguments.seed, 0, UINT32_MAX,
                             arcade ? "Fly the sites of that seed" : "Override the level's seed");
  if (arcade) command.add_flag("--caves", arguments.caves, "Fly the cave run, with doors, mills and loads");
  if (flies) add_flight_options(command, arguments);
  if (flies || opens_window) add_size(command, arguments);
  if (flies) command.add_flag("--inspector", arguments.inspector, "Show the inspector");
  if (flies && !opens_window) add_run_options(command, arguments);
  if (opens_window)
    add_file(command, "--log", arguments.log, "Write events as JSON Lines; - is standard output");
  if (is_any(command, {"check", "verify", "levels"}))
    command.add_flag("--json", arguments.json, "Print JSON");
  add_file(command, "--assets", arguments.assets,
           "Use and watch DIR/levels and DIR/shaders, not the built-in ones")
      ->type_name("DIR");
}

}  // namespace lander
