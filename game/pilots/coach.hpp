#pragma once

#include <optional>
#include <span>
#include <string>

#include "game/pilots/autopilot.hpp"

// For the debrief. Each takes a flight as its first state and its commands, and may work for some tenths of a
// second.
namespace lander {

/// One small change that turns a crash into a landing or a rest, such as "Braking 0.4 s sooner would have
/// landed it." Or it saves what hung from the lander, or gets past a door. It gives only advice that it has
/// flown.
engine::Steps<std::optional<std::string>> find_advice(const Rules& rules, State from,
                                                      std::span<const Command> commands);

/// How many of the commands can be kept, so that a fresh `Autopilot` that takes over there lands. It is the
/// latest that a bounded search back from the end finds.
engine::Steps<std::optional<std::size_t>> last_savable(const Rules& rules, LevelPlanPtr plan, State from,
                                                       std::span<const Command> commands);

}  // namespace lander
