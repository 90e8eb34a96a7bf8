#pragma once

#include <vector>

#include "game/pilots/autopilot.hpp"
#include "game/sim/step.hpp"

namespace lander {

/// Commands, and where they lead.
struct Flight {
  std::vector<Command> commands;
  State end;

  void add(const Rules& rules, Command command) {
    commands.push_back(command);
    step(rules, end, command);
  }

  /// It has not ended, become stranded or lasted for `longest_flight`.
  bool can_go_on(const Rules& rules) const;
};

/// The commands of a planned leg, with any wait on its first pad.
Flight flight_of(const Rules& rules, const NavMap& level_map, const PlannedLeg& leg);

}  // namespace lander
