#include "engine/audio/synth.hpp"

#include <gtest/gtest.h>

#include <numbers>

#include "engine/audio/filter.hpp"
#include "tests/support/listening.hpp"

namespace engine::test {
namespace {

TEST(Synth, FiltersPassTheirOwnSideAndFallTwelveDecibelsAnOctave) {
  const auto gain = [](double Filter::Bands::*band, double pitch) {
    const Samples note = glide(0.5, pitch, pitch);
    Samples filtered = note;
    Filter filter(400);
    for (float& sample : filtered) sample = static_cast<float>(filter.next(sample).*band);
    return loudness(filtered) / loudness(note);
  };
  EXPECT_NEAR(gain(&Filter::Bands::low, 50), 1, 0.01);
  EXPECT_NEAR(gain(&Filter::Bands::low, 400), 1 / std::numbers::sqrt2, 0.01);
  EXPECT_NEAR(gain(&Filter::Bands::low, 1600), 1.0 / 16, 0.005);
  EXPECT_NEAR(gain(&Filter::Bands::high, 3200), 1, 0.01);
  EXPECT_NEAR(gain(&Filter::Bands::high, 100), 1.0 / 16, 0.005);
}

TEST(Synth, AGlideMakesAsManyCyclesAsItsMeanFrequency) {
  const Samples note = glide(1, 100, 301);
  int cycles = 0;
  for (std::size_t i = 1; i < note.size(); ++i) cycles += note[i - 1] < 0 && note[i] >= 0 ? 1 : 0;
  EXPECT_EQ(cycles, 200);
}

TEST(Synth, AStruckSoundStartsAndEndsInSilence) {
  const Samples sound = struck(Samples(4800, 1), 0.005);
  EXPECT_EQ(sound.front(), 0);
  EXPECT_EQ(sound.back(), 0);
  EXPECT_GT(peak(sound), 0.8);
  EXPECT_LT(largest_step(sound), 0.01);
}

TEST(Synth, ALoopOfNoiseHasNoSeam) {
  const Samples noise = rush(1, 20, 100, 7);
  const Samples loop = looped(noise, 0.25);
  EXPECT_EQ(loop.size(), 36'000);
  EXPECT_LT(largest_step(layered(loop, loop, 0.75)), 1.3 * largest_step(noise));
  EXPECT_NEAR(loop.front(), 0, 1e-4);
}

TEST(Synth, LayersAddAndLengthen) {
  EXPECT_EQ(layered({1, 1}, {2, 2}, 1.0 / sample_rate), (Samples{1, 3, 2}));
}

TEST(Synth, ScalingSetsThePeakAndLeavesSilenceAlone) {
  EXPECT_EQ(with_peak({1, -4}, 0.5), (Samples{0.125, -0.5}));
  EXPECT_EQ(with_peak({0, 0}, 0.5), (Samples{0, 0}));
}

}  // namespace
}  // namespace engine::test
