#pragma once

#include <optional>
#include <string>

#include "engine/core/result.hpp"
#include "game/sim/command.hpp"

namespace lander {

/// One line of a pilot's: a command, and how long it holds.
struct HeldCommand {
  std::uint32_t ticks = 0;
  Command command;
};

/// A pilot in another program, which writes `TICKS TURN THROTTLE RETRO` lines to our standard input.
class PipedPilot {
 public:
  /// Waits for a line. Nothing at the end of the input, or after a signal. A failure names the line.
  engine::Result<std::optional<HeldCommand>> next();

 private:
  std::optional<std::string> read_line();

  std::string unread_;
  std::size_t line_number_ = 0;
};

}  // namespace lander
