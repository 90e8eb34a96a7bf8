#pragma once

#include <cstdint>
#include <vector>

// Small steps from which sounds are made. Times are in seconds and frequencies in hertz.
namespace engine {

inline constexpr int sample_rate = 48'000;

/// One channel, from -1 to 1.
using Samples = std::vector<float>;

Samples silence(double seconds);

/// A sine wave that glides from one frequency to another.
Samples glide(double seconds, double from, double to);

/// Noise between two frequencies. Its top falls away steeply, which takes out the hiss.
Samples rush(double seconds, double low, double high, std::uint64_t seed);

/// Rises over `attack`, then dies away, to silence at the last sample.
Samples struck(Samples samples, double attack);

/// Scaled so that the loudest sample has that size.
Samples with_peak(Samples samples, double peak);

/// `samples` with `layer` added from the time `start`, and lengthened to hold it.
Samples layered(Samples samples, const Samples& layer, double start = 0);

/// Makes a loop of noise, by blending its last `overlap` seconds into its first. It starts as it crosses
/// zero.
Samples looped(Samples noise, double overlap);

}  // namespace engine
