#pragma once

#include <array>
#include <string_view>

#include "game/replay/replay.hpp"

// What the replay's writer and reader share.
namespace lander::replay_format {

inline constexpr std::string_view signature = "lander-replay";
inline constexpr std::uint32_t version = 1;
inline constexpr std::uint32_t ticks_per_hash = ticks_per_second;

inline std::string_view words_for(Marks marks) {
  constexpr std::array<std::string_view, 4> words{"none", "practice", "assisted", "practice assisted"};
  return words[(marks.practice ? 1U : 0U) + (marks.assisted ? 2U : 0U)];
}

}  // namespace lander::replay_format
