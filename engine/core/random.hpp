#pragma once

#include <cstdint>

namespace engine {

/// SplitMix64. The standard library's distributions differ between implementations; this never does.
class Random {
 public:
  /// Each `stream` of one `seed` is independent of the others.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(scramble(scramble(seed) + stream)) {}

  std::uint64_t next() {
    state_ += increment;
    return scramble(state_);
  }

  /// Jumps over `count` numbers, at no cost.
  Random& skip(std::uint64_t count) {
    state_ += increment * count;
    return *this;
  }

  /// In [0, 1).
  double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  double between(double low, double high) { return low + (high - low) * unit(); }

  /// In [0, count).
  std::uint32_t below(std::uint32_t count) {
    return static_cast<std::uint32_t>((next() >> 32) * count >> 32);
  }

  /// The same as `below(1 << count)`, for up to 31 bits, and quicker: mixing's last step leaves those alone.
  std::uint32_t bits(int count) {
    state_ += increment;
    return static_cast<std::uint32_t>(stir(state_) >> (64 - count));
  }

 private:
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

  static std::uint64_t stir(std::uint64_t word) {
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
    return (word ^ (word >> 27)) * 0x94d049bb133111eb;
  }

  static std::uint64_t scramble(std::uint64_t word) {
    word = stir(word);
    return word ^ (word >> 31);
  }

  std::uint64_t state_;
};

}  // namespace engine
