#pragma once

#include "engine/core/geometry.hpp"
#include "engine/core/random.hpp"

namespace engine {

/// Smooth noise from 0 to 1, with a knot at each whole `x`. With a `period`, which is whole too, it repeats.
inline double noise(std::uint64_t seed, double x, double period = 0) {
  const double knot = std::floor(x);
  const auto at = [&](double place) {
    const auto index = static_cast<std::int64_t>(period > 0 ? wrap(place, period) : place);
    return Random(seed).skip(static_cast<std::uint64_t>(index)).unit();
  };
  return mix(at(knot), at(knot + 1), mix(x - knot, smooth_step(x - knot), 0.6));
}

}  // namespace engine
