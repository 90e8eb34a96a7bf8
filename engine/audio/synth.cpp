#include "engine/audio/synth.hpp"

#include <array>
#include <numbers>

#include "engine/audio/filter.hpp"
#include "engine/core/random.hpp"
#include "engine/core/trigonometry.hpp"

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

}  // namespace

Samples silence(double seconds) {
  return Samples(sample_count(seconds));
}

Samples glide(double seconds, double from, double to) {
  Samples samples = silence(seconds);
  // Turning a point a little for each sample is several times quicker than taking a sine.
  const auto turn_for = [](double frequency) { return heading(360 * frequency / sample_rate); };
  const Vec2 quickening = turn_for((to - from) * progress(1, samples.size()));
  Vec2 turn = turn_for(from);
  for (Vec2 point{0, 1}; float& sample : samples) {
    sample = static_cast<float>(point.x);
    point = turned(point, turn);
    turn = turned(turn, quickening);
  }
  return samples;
}

Samples rush(double seconds, double low, double high, std::uint64_t seed) {
  Samples samples = silence(seconds);
  Random random(seed);
  // In one pass, the processor works on the three filters at once.
  Filter floor(low);
  std::array ceilings{Filter(high), Filter(high)};
  for (float& sample : samples) {
    const auto white = static_cast<float>(random.between(-1, 1));
    sample = static_cast<float>(ceilings[1].next(ceilings[0].next(floor.next(white).high).low).low);
  }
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
  const double scale = peak / loudest;
  for (float& sample : samples) sample = static_cast<float>(sample * scale);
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
