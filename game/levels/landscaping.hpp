#pragma once

#include "engine/core/random.hpp"
#include "game/levels/design.hpp"

// What generated levels are made with. Players compare scores on them, so what a seed or a date gives must
// not change from release to release, but for the look. Every draw from `random` is a statement or a braced
// item of its own, because those have a fixed order.
namespace lander {

inline double whole_between(engine::Random& random, double low, double high) {
  return std::round(random.between(low, high));
}

inline double either_way(engine::Random& random) {
  return random.below(2) == 0 ? -1 : 1;
}

/// A whole number between the two, for a `hardness` from 0 to 1.
inline double graded(double hardness, double easy, double hard) {
  return std::round(engine::mix(easy, hard, hardness));
}

template <class List>
void shuffle(List& items, engine::Random& random) {
  for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left)
    std::swap(items[left - 1], items[random.below(left)]);
}

/// Each asks one thing of the pilot.
enum class Room : std::uint8_t { teeth, hammers, mill, ferry, vault, collapse, haul };

/// A level whose rooms lie in a row, each with a stop after it. `hardness` is from 0 to 1.
Design dig_cave(std::span<const Room> rooms, double hardness, engine::Random& random);

}  // namespace lander
