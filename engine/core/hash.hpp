#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "engine/core/geometry.hpp"

namespace engine {

/// 64-bit FNV-1a. Numbers go in as eight bytes, lowest first, whatever the processor's order.
class Hash {
 public:
  Hash& bytes(std::string_view text) {
    for (const char c : text) take(static_cast<std::uint8_t>(c));
    return *this;
  }

  Hash& whole(std::uint64_t bits) {
    for (int shift = 0; shift < 64; shift += 8) take(static_cast<std::uint8_t>(bits >> shift));
    return *this;
  }

  /// Adding zero makes -0 and 0, which are equal, hash alike.
  Hash& number(double value) { return whole(std::bit_cast<std::uint64_t>(value + 0.0)); }
  Hash& point(Vec2 value) { return number(value.x).number(value.y); }

  std::uint64_t value() const { return value_; }

 private:
  void take(std::uint8_t byte) { value_ = (value_ ^ byte) * 0x100000001b3; }

  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace engine
