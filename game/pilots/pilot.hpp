#pragma once

#include "game/sim/command.hpp"
#include "game/sim/rules.hpp"
#include "game/sim/state.hpp"

namespace lander {

/// Whoever flies a lander. It is asked once a tick, and the same questions must get the same answers.
class Pilot {
 public:
  virtual ~Pilot() = default;
  virtual Command command(const Rules& rules, const State& state) = 0;
};

}  // namespace lander
