#include "engine/desktop/joysticks.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>

#include "engine/core/utf8.hpp"
#include "engine/data/encoding.hpp"

namespace engine {
namespace {

void add_mappings(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    std::string line(trimmed(take_line(text)));
    // Newer SDL puts a checksum of the pad's name in its identifier, where GLFW on Linux has zeros.
    if (line.find(',') == 32 && line.find("platform:Windows") == std::string::npos)
      line.replace(4, 4, "0000");
    lines += line + '\n';
  }
  glfwUpdateGamepadMappings(lines.c_str());
}

Result<> add_mappings_in(const Path& file) {
  const Result<std::string> bytes = read_file(file, 4 * mebibyte);
  if (!bytes) return bytes.failure();
  Diagnostics diagnostics;
  const std::optional<DecodedText> decoded = decode_text(*bytes, diagnostics);
  if (!decoded) return first_error(diagnostics);
  add_mappings(decoded->text);
  return Done{};
}

}  // namespace

Joysticks::Joysticks(std::optional<Path> file, std::function<void(std::string)> tell)
    : file_(std::move(file)), tell_(std::move(tell)) {
  readings_.reserve(most_gamepads);
  if (file_ && path_exists(*file_)) {
    if (const Result<> added = add_mappings_in(*file_); !added)
      tell_(fmt::format("cannot read {}: {}", with_tilde(*file_), added.message()));
  }
  if (const char* const lines = std::getenv("SDL_GAMECONTROLLERCONFIG")) add_mappings(lines);
}

std::span<const GamepadReading> Joysticks::read() {
  static_assert(GLFW_JOYSTICK_LAST < most_gamepads);
  readings_.clear();
  for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
    const auto slot = static_cast<std::size_t>(joystick);
    const bool present = glfwJoystickPresent(joystick) == GLFW_TRUE;
    if (present && !present_[slot]) tell_if_unmapped(joystick);
    present_[slot] = present;
    GLFWgamepadstate state;
    if (!present || glfwGetGamepadState(joystick, &state) == GLFW_FALSE) continue;
    GamepadReading& reading = readings_.emplace_back(GamepadReading{.slot = slot});
    std::ranges::transform(state.buttons, reading.buttons.begin(),
                           [](unsigned char button) { return button == GLFW_PRESS; });
    std::ranges::copy(state.axes, reading.axes.begin());
  }
  return readings_;
}

void Joysticks::tell_if_unmapped(int joystick) {
  int axes = 0;
  int buttons = 0;
  glfwGetJoystickAxes(joystick, &axes);
  glfwGetJoystickButtons(joystick, &buttons);
  const char* const name = glfwGetJoystickName(joystick);
  // Keyboards, mice and motion sensors pose as joysticks with no stick or no buttons.
  if (!name || axes < 2 || buttons < 2 || glfwJoystickIsGamepad(joystick) == GLFW_TRUE) return;
  tell_(fmt::format("\"{}\" has no gamepad mapping. Put one in {}, and start again.", printable(name),
                    file_ ? with_tilde(*file_) : "SDL_GAMECONTROLLERCONFIG"));
}

}  // namespace engine
