#pragma once

#include <array>
#include <cstdint>
#include <numbers>

#include "engine/core/geometry.hpp"

// Trigonometry in degrees, from IEEE arithmetic alone: the platform's own differs in the last bit
// from one processor to the next.
namespace engine {

inline constexpr double radians_per_degree = std::numbers::pi / 180;

// Taylor series after their first terms, good to the last digit within 45 degrees.
inline constexpr std::array sine_series{-1.0 / 6,        1.0 / 120,        -1.0 / 5040,         1.0 / 362880,
                                        -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000};
inline constexpr std::array cosine_series{
    -1.0 / 2,       1.0 / 24,        -1.0 / 720,         1.0 / 40320,
    -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000};

/// `degrees` brought into (-180, 180].
inline double wrap_degrees(double degrees) {
  if (degrees > -180 && degrees <= 180) return degrees;
  const double rest = std::fmod(degrees, 360.0);
  if (rest > 180) return rest - 360;
  return rest <= -180 ? rest + 360 : rest;
}

/// (sin, cos): the unit vector `degrees` clockwise from straight up. Exact at right angles.
inline Vec2 heading(double degrees) {
  const auto quarters = static_cast<std::int64_t>(degrees * (1.0 / 90) + std::copysign(0.5, degrees));
  const double x = (degrees - 90 * static_cast<double>(quarters)) * radians_per_degree;

  // Pairing terms lets them run side by side.
  constexpr auto s = sine_series;
  constexpr auto c = cosine_series;
  const double x2 = x * x;
  const double x4 = x2 * x2;
  const double x8 = x4 * x4;
  const double sine_low = (s[0] + x2 * s[1]) + x4 * (s[2] + x2 * s[3]);
  const double sine_high = (s[4] + x2 * s[5]) + x4 * s[6];
  const double cosine_low = (c[0] + x2 * c[1]) + x4 * (c[2] + x2 * c[3]);
  const double cosine_high = (c[4] + x2 * c[5]) + x4 * (c[6] + x2 * c[7]);
  const double sine = x + x * x2 * (sine_low + x8 * sine_high);
  const double cosine = 1 + x2 * (cosine_low + x8 * cosine_high);

  switch (quarters & 3) {
    case 0: return {sine, cosine};
    case 1: return {cosine, -sine};
    case 2: return {-sine, -cosine};
    default: return {-cosine, sine};
  }
}

/// The inverse of `heading`, in (-180, 180]; 0 for the zero vector.
double bearing(Vec2 v);

/// `point` turned clockwise about the origin, so that straight up comes to lie along the unit vector `up`.
inline Vec2 turned(Vec2 point, Vec2 up) {
  return {point.x * up.y + point.y * up.x, point.y * up.y - point.x * up.x};
}

}  // namespace engine
