#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/audio/synth.hpp"

namespace engine {

/// A sound, as the recipe for it, so that the speaker chooses when and on which thread to make it.
/// Its samples start at silence, and either end there or loop.
struct Clip {
  Samples (*synthesise)() = nullptr;
  bool loops = false;
};

/// How a clip sounds.
struct Tone {
  double gain = 0;   ///< From 0 to 1.
  double pitch = 1;  ///< As a share of the clip's own.
  double pan = 0;    ///< From -1, all in the left ear, to 1.
  bool operator==(const Tone&) const = default;
};

struct StereoSample {
  float left = 0;
  float right = 0;
};

/// Sound that is made as it plays, such as music.
class SoundStream {
 public:
  virtual ~SoundStream() = default;

  /// Writes the next samples, a little before they are heard. The speaker may call it on a thread of its own.
  virtual void render(std::span<StereoSample> samples) = 0;
};

/// All that a game has asked to hear.
struct Mix {
  struct Voice {
    Clip clip;
    Tone tone{};            ///< What a loop is held at, or what another clip was last played at.
    std::size_t plays = 0;  ///< A device starts the clip each time that this grows.
  };

  std::vector<Voice> voices;
  std::shared_ptr<SoundStream> stream;
  double stream_gain = 0;
  double gain = 1;
};

/// Where a game's sound goes. Clips are named by their index, and every change is eased, so nothing clicks.
class Speaker {
 public:
  virtual ~Speaker() = default;

  /// Called once, before anything is played.
  void load(std::span<const Clip> clips) {
    for (const Clip& clip : clips) mix_.voices.push_back({clip});
    follow(mix_);
  }

  /// Holds a loop at that tone until told otherwise.
  void sustain(std::size_t clip, Tone tone) {
    if (std::exchange(mix_.voices.at(clip).tone, tone) != tone) follow(mix_);
  }

  /// Starts a clip that does not loop, over any that are still sounding. A muted speaker leaves it out.
  void play(std::size_t clip, Tone tone) {
    Mix::Voice& voice = mix_.voices.at(clip);
    if (mix_.gain > 0) voice = {voice.clip, tone, voice.plays + 1};
    follow(mix_);
  }

  /// Plays the speaker's one stream at a gain from 0 to 1. At 0 it fades out, and then waits where it is.
  void stream(const std::shared_ptr<SoundStream>& stream, double gain) {
    mix_.stream = stream;
    mix_.stream_gain = stream ? gain : 0;
    follow(mix_);
  }

  /// The gain of everything, which starts at 1. A limiter keeps the sum from clipping.
  void set_gain(double gain) {
    mix_.gain = gain;
    follow(mix_);
  }

  std::span<const Mix::Voice> voices() const { return mix_.voices; }
  double stream_gain() const { return mix_.stream_gain; }
  double gain() const { return mix_.gain; }

  /// A sentence for the player on why there is no sound, once.
  virtual std::optional<std::string> take_notice() { return std::nullopt; }

 private:
  /// Makes the device sound like the mix, which may have changed.
  virtual void follow(const Mix& mix) = 0;

  Mix mix_;
};

/// Makes no sound. Like any speaker, it remembers what it was asked for.
class NullSpeaker final : public Speaker {
  void follow(const Mix&) override {}
};

}  // namespace engine
