#pragma once

#include <AL/alc.h>

#include <array>
#include <memory>

#include "engine/audio/speaker.hpp"

namespace engine {

/// Plays clips on an OpenAL device, from the one thread that made it. It keeps no time of its own, so a test
/// can step it beside a loopback device.
class OpenAlMixer final : public Speaker {
 public:
  /// How often `advance` is meant to be called.
  static constexpr double step_seconds = 0.005;

  /// Null where the device cannot play. `attributes` are OpenAL's, ending in 0. The device outlives the
  /// mixer.
  static std::unique_ptr<OpenAlMixer> open(ALCdevice* device, std::span<const ALCint> attributes);

  explicit OpenAlMixer(ALCcontext* context);
  OpenAlMixer(const OpenAlMixer&) = delete;
  OpenAlMixer& operator=(const OpenAlMixer&) = delete;
  ~OpenAlMixer() override;

  /// It synthesises the clips that are new to it, which takes a moment.
  void follow(const Mix& mix) override;

  /// Eases everything one step towards what is wanted. Returns whether anything can be heard.
  bool advance();

 private:
  struct Voice {
    Mix::Voice wanted;
    unsigned buffer = 0;
    /// Starting a source afresh would cut it short with a click, so a clip that comes again takes another.
    std::array<unsigned, 3> sources{};
    Tone now{};
  };

  /// The stream's blocks take turns in a queue, which is long enough to outlast a busy moment.
  struct Queue {
    std::shared_ptr<SoundStream> stream;
    unsigned source = 0;
    std::array<unsigned, 8> buffers{};
    double wanted_gain = 0;
    double gain = 0;
  };

  void add_voice(const Mix::Voice& wanted);
  void start(const Voice& voice);
  void feed_stream();
  void queue_block(unsigned buffer);
  void ease_loop(Voice& voice) const;
  void ease_gain(bool anything_playing);
  bool anything_playing() const;

  ALCcontext* context_;
  std::vector<Voice> voices_;
  Queue queue_;
  double wanted_gain_ = 1;
  double gain_ = 1;
};

}  // namespace engine
