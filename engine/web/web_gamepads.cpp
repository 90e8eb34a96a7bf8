#include "engine/web/web_gamepads.hpp"

#include <emscripten/html5.h>
#include <fmt/format.h>

#include <algorithm>

#include "engine/core/utf8.hpp"

namespace engine {
namespace {

GamepadReading reading_of(const EmscriptenGamepadEvent& pad) {
  // The standard mapping's numbers for the buttons from `pad_a` to `pad_left`.
  constexpr std::array numbers{0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};
  constexpr std::size_t left_trigger = 6;
  GamepadReading reading{.slot = static_cast<std::size_t>(pad.index)};
  std::ranges::transform(numbers, reading.buttons.begin(),
                         [&](int number) { return pad.digitalButton[number]; });
  for (std::size_t i = 0; i < 4; ++i) reading.axes[i] = static_cast<float>(pad.axis[i]);
  for (const std::size_t side : {0U, 1U})
    reading.axes[4 + side] = static_cast<float>(2 * pad.analogButton[left_trigger + side] - 1);
  return reading;
}

}  // namespace

void WebGamepads::read(bool focused, std::vector<Event>& events) {
  readings_.clear();
  const int count =
      emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS ? emscripten_get_num_gamepads() : 0;
  for (int slot = 0; slot < std::min(count, static_cast<int>(most_gamepads)); ++slot) {
    EmscriptenGamepadEvent pad{};
    if (emscripten_get_gamepad_status(slot, &pad) != EMSCRIPTEN_RESULT_SUCCESS) continue;
    if (std::string_view(pad.mapping) == "standard") {
      readings_.push_back(reading_of(pad));
    } else if (!std::exchange(told_, true)) {
      notice_ = fmt::format("This browser does not know \"{}\" as a gamepad.", printable(pad.id));
    }
  }
  merged_.update(readings_, focused, [&](const ControlChanged& change) { events.emplace_back(change); });
}

}  // namespace engine
