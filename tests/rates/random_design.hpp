#pragma once

#include "engine/core/random.hpp"
#include "game/levels/level.hpp"

// The parts that random levels and random missions share.
namespace lander::test {

inline bool chance(engine::Random& random, double probability) {
  return random.unit() < probability;
}

/// Ground and a lander, in still air and with no pad yet. Speeds and times are in proportion to gravity.
Design basic_design(std::uint32_t seed, engine::Random& random);
void add_weather(Design& design, engine::Random& random);
void add_start(Design& design, engine::Random& random);

/// Throws where the design is invalid.
LevelPtr built(const Design& design);

}  // namespace lander::test
