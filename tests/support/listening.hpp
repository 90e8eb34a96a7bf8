#pragma once

#include <algorithm>
#include <cmath>
#include <span>

// Measures of a stretch of sound.
namespace engine::test {

/// The root mean square.
inline double loudness(std::span<const float> samples) {
  double sum = 0;
  for (const double sample : samples) sum += sample * sample;
  return std::sqrt(sum / static_cast<double>(samples.size()));
}

inline double peak(std::span<const float> samples) {
  float largest = 0;
  for (const float sample : samples) largest = std::max(largest, std::abs(sample));
  return largest;
}

/// A click is a step from one sample to the next that is larger than the sound's own.
inline double largest_step(std::span<const float> samples) {
  float largest = 0;
  for (std::size_t i = 1; i < samples.size(); ++i)
    largest = std::max(largest, std::abs(samples[i] - samples[i - 1]));
  return largest;
}

}  // namespace engine::test
