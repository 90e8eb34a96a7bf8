#pragma once

#include <emscripten/val.h>

#include "engine/audio/speaker.hpp"

namespace engine {

/// Web Audio, by way of the `Speaker` in speaker.ts.
class WebSpeaker final : public Speaker {
 public:
  explicit WebSpeaker(emscripten::val speaker) : speaker_(std::move(speaker)) {}

  /// It makes the clips now, while the page loads, so that no flight waits for one.
  void load(std::span<const Clip> clips) override {
    tones_.resize(clips.size());
    for (const Clip& clip : clips) {
      const Samples samples = clip.synthesise();
      speaker_.call<void>("add", emscripten::typed_memory_view(samples.size(), samples.data()), sample_rate);
    }
  }

  void sustain(std::size_t clip, Tone tone) override {
    if (std::exchange(tones_[clip], tone) != tone)
      speaker_.call<void>("sustain", clip, tone.gain, tone.pitch, tone.pan);
  }

  void play(std::size_t clip, double pan) override { speaker_.call<void>("play", clip, pan); }
  void set_gain(double gain) override { speaker_.call<void>("setGain", gain); }

 private:
  emscripten::val speaker_;
  std::vector<Tone> tones_;
};

}  // namespace engine
