#pragma once

#include "game/levels/design.hpp"

// Replays depend on every bit of what these give for a seed.
namespace lander {

/// Points at equal steps across the world. The landscape keeps its shape as `divisions` changes its detail.
std::vector<Vec2> generate_terrain(const Generator& generator, const World& world, std::uint32_t seed);

/// A pad on a seeded division, widened where need be to twice the hull's width.
PadDesign generate_pad(const Generator& generator, const World& world, double hull_width, std::uint32_t seed);

}  // namespace lander
