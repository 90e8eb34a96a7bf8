#pragma once

#include <algorithm>
#include <cstdint>

namespace engine {

struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  /// The same colour with `share` of its opacity.
  constexpr Colour faded(double share) const {
    return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(share, 0.0, 1.0))};
  }
  bool operator==(const Colour&) const = default;
};

/// An opaque colour from 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

constexpr Colour mix(Colour from, Colour to, double t) {
  const auto channel = [share = std::clamp(t, 0.0, 1.0)](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * share);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

}  // namespace engine
