#pragma once

#include <array>

#include "engine/core/random.hpp"
#include "game/pilots/pilot.hpp"

namespace lander {

/// Presses left, right, thrust or nothing, afresh each tick.
class RandomPilot final : public Pilot {
 public:
  /// Each `number` is another pilot. It depends on the tick alone, so a rewound flight goes the same way.
  RandomPilot(std::uint32_t seed, std::uint64_t number) : random_(seed, stream::first_pilot + number) {}

  Command command(const Rules&, const State& state) override { return command_at(state.tick); }

  const Command& command_at(std::uint32_t tick) const {
    return choices[engine::Random(random_).skip(tick).bits(2)];
  }

 private:
  static constexpr std::array<Command, 4> choices{{{.turn = -Command::full_turn},
                                                   {.turn = Command::full_turn},
                                                   {.throttle = Command::full_throttle},
                                                   {}}};

  engine::Random random_;
};

}  // namespace lander
