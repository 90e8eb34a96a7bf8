#pragma once

#include <array>

#include "engine/core/trigonometry.hpp"

namespace lander {

using engine::Vec2;

/// The corners of the lander's triangle, about its centre: left foot, right foot, nose.
using Hull = std::array<Vec2, 3>;

inline Hull hull_at(Vec2 size, double angle) {
  const Vec2 up = engine::heading(angle);
  const Vec2 half = size * 0.5;
  return {engine::turned({-half.x, -half.y}, up), engine::turned({half.x, -half.y}, up),
          engine::turned({0, half.y}, up)};
}

/// How far the hull reaches from its centre, at any angle.
inline double hull_radius(Vec2 size) {
  return engine::length(size) / 2;
}

}  // namespace lander
