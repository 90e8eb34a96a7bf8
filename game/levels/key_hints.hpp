#pragma once

#include <array>

#include "engine/data/document.hpp"

namespace lander {

inline constexpr std::string_view pad_ends_hint =
    "a pad is given by the x of its two ends: write `left` and `right`";

/// Keys that authors expect a table to have. Their spelling alone would point to another table.
inline constexpr auto level_key_hints = std::to_array<engine::KeyHint>({
    {"pad", "width", pad_ends_hint},
    {"pad", "size", pad_ends_hint},
    {"pad", "x", pad_ends_hint},
    {"pad", "position", pad_ends_hint},
    {"pad", "points", pad_ends_hint},
    {"pad", "height", "a pad's height is its `y`"},
});

}  // namespace lander
