#include "engine/audio/synth.hpp"

#include <numbers>

#include "engine/core/geometry.hpp"
#include "engine/core/random.hpp"

namespace engine {
namespace {

using std::numbers::pi;

std::size_t sample_count(double seconds) {
  return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

/// From 0 at the first of `count` samples to 1 at the last.
double progress(std::size_t index, std::size_t count) {
  return static_cast<double>(index) / static_cast<double>(std::max<std::size_t>(count, 2) - 1);
}

/// A state-variable filter, which gives both bands at once and is stable at any cutoff.
class Filter {
 public:
  struct Bands {
    double low;
    double high;
  };

  explicit Filter(double cutoff) : rate_(std::tan(pi * cutoff / sample_rate)) {}

  Bands next(double sample) {
    const double feedback = std::numbers::sqrt2 + rate_;
    const double high = (sample - feedback * middle_ - low_) / (1 + feedback * rate_);
    const double middle = middle_ + rate_ * high;
    const double low = low_ + rate_ * middle;
    middle_ = middle + rate_ * high;
    low_ = low + rate_ * middle;
    return {low, high};
  }

 private:
  double rate_;
  double middle_ = 0;
  double low_ = 0;
};

}  // namespace

Samples silence(double seconds) {
  return Samples(sample_count(seconds));
}

Samples white_noise(double seconds, std::uint64_t seed) {
  Samples samples = silence(seconds);
  Random random(seed);
  for (float& sample : samples) sample = static_cast<float>(random.between(-1, 1));
  return samples;
}

Samples glide(double seconds, double from, double to) {
  Samples samples = silence(seconds);
  double phase = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] = static_cast<float>(std::sin(phase));
    phase += 2 * pi * mix(from, to, progress(i, samples.size())) / sample_rate;
  }
  return samples;
}

Samples low_pass(Samples samples, double cutoff) {
  Filter filter(cutoff);
  for (float& sample : samples) sample = static_cast<float>(filter.next(sample).low);
  return samples;
}

Samples high_pass(Samples samples, double cutoff) {
  Filter filter(cutoff);
  for (float& sample : samples) sample = static_cast<float>(filter.next(sample).high);
  return samples;
}

Samples struck(Samples samples, double attack) {
  const std::size_t rising = sample_count(attack);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double left = 1 - progress(i, samples.size());
    samples[i] *= static_cast<float>(smooth_step(progress(i, rising)) * left * left * left);
  }
  return samples;
}

Samples with_peak(Samples samples, double peak) {
  float loudest = 0;
  for (const float sample : samples) loudest = std::max(loudest, std::abs(sample));
  if (loudest == 0) return samples;
  for (float& sample : samples) sample = static_cast<float>(sample * peak / loudest);
  return samples;
}

Samples layered(Samples samples, const Samples& layer, double start) {
  const std::size_t first = sample_count(start);
  samples.resize(std::max(samples.size(), first + layer.size()));
  for (std::size_t i = 0; i < layer.size(); ++i) samples[first + i] += layer[i];
  return samples;
}

Samples looped(Samples noise, double overlap) {
  const std::size_t blended = std::min(sample_count(overlap), noise.size() / 2);
  const std::size_t length = noise.size() - blended;
  for (std::size_t i = 0; i < blended; ++i) {
    // Unrelated noises add by power, so these weights keep the loudness even.
    const double angle = progress(i, blended) * pi / 2;
    noise[i] = static_cast<float>(noise[i] * std::sin(angle) + noise[length + i] * std::cos(angle));
  }
  noise.resize(length);
  const auto quietest = std::ranges::min_element(noise, {}, [](float s) { return std::abs(s); });
  std::rotate(noise.begin(), quietest, noise.end());
  return noise;
}

}  // namespace engine
