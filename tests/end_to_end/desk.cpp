#include "tests/end_to_end/desk.hpp"

namespace lander::test {

Desk::Desk()
    : display_({"Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"}) {
  environment_ = {{"DISPLAY", ":" + display_.read_line().value()},
                  {"WAYLAND_DISPLAY", ""},
                  {"XDG_SESSION_TYPE", ""},
                  {"HOME", home_.path()},
                  {"XDG_CONFIG_HOME", ""},
                  {"XDG_DATA_HOME", ""},
                  {"XDG_CACHE_HOME", ""},
                  {"ALSOFT_DRIVERS", "null"}};
  window_manager_ =
      std::make_unique<Process>(Words{"openbox", "--sm-disable", "--startup", "echo started"}, environment_);
  while (window_manager_->read_line().value() != "started") {
  }
}

Json Desk::launch(Words arguments) {
  arguments.insert(arguments.begin(), LANDER_PROGRAM);
  arguments.insert(arguments.end(), {"--log", "-"});
  game_ = std::make_unique<Process>(arguments, environment_, home_.path());
  Json ready = await("ready");
  window_ = std::to_string(
      std::stoul(tool({"xdotool", "search", "--sync", "--onlyvisible", "--name", "^Lunar Lander"})));
  tool({"xdotool", "windowactivate", "--sync", window_});
  return ready;
}

Json Desk::await(std::string_view event) {
  while (const auto line = game_->read_line()) {
    Json entry = Json::parse(*line);
    if (entry["event"] == event) return entry;
  }
  throw std::runtime_error("the game ended before `" + std::string(event) + "`: " + game_->errors());
}

std::string Desk::tool(const Words& command) {
  const Finished finished = run_program(command, environment_);
  if (finished.exit != 0) throw std::runtime_error(command.front() + " failed: " + finished.errors);
  return finished.output;
}

void Desk::press(const Words& keys) {
  Words command{"xdotool", "key"};
  command.insert(command.end(), keys.begin(), keys.end());
  tool(command);
}

void Desk::point_at(Vec2 place) {
  tool({"xdotool", "mousemove", "--window", window_, std::to_string(std::lround(place.x)),
        std::to_string(std::lround(place.y))});
}

}  // namespace lander::test
