#pragma once

#include "game/levels/level.hpp"

namespace lander {

inline constexpr double widest_scatter = 4;

/// How one episode begins.
struct EpisodeStart {
  State state;
  std::uint32_t gust_seed = 0;
};

/// The level's start, moved, pushed and leant at random by `scatter` times the usual amounts. It goes less
/// far where something solid is near, and never to its other side.
EpisodeStart scatter_start(const Rules& rules, double scatter, std::uint64_t seed, std::uint64_t episode);

/// A level that begins as the episode did, which is what a replay of it needs.
LevelPtr level_starting_at(const Level& level, const EpisodeStart& start);

}  // namespace lander
