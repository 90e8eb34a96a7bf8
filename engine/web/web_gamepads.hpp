#pragma once

#include <utility>
#include <vector>

#include "engine/host/event.hpp"
#include "engine/input/gamepad.hpp"

namespace engine {

/// The browser's gamepads that have its standard mapping.
class WebGamepads {
 public:
  /// Adds an event for each control that has moved.
  void read(bool focused, std::vector<Event>& events);

  /// A sentence for the player on a stick with no mapping, once.
  std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }

 private:
  Gamepads merged_;
  std::vector<GamepadReading> readings_;
  std::optional<std::string> notice_;
  bool told_ = false;
};

}  // namespace engine
