#include "engine/audio/openal/openal_mixer.hpp"

#include <AL/al.h>
#include <AL/alext.h>

#include "engine/core/trigonometry.hpp"

namespace engine {
namespace {

/// The times in which about two thirds of a change is made.
constexpr double swell_seconds = 0.03;
constexpr double fade_seconds = 0.05;
constexpr double bend_seconds = 0.12;
constexpr double stream_seconds = 0.15;
constexpr double volume_seconds = 0.03;

double eased(double from, double to, double seconds) {
  constexpr double inaudible = 1e-4;
  const double next = mix(from, to, OpenAlMixer::step_seconds / seconds);
  return std::abs(to - next) < inaudible ? to : next;
}

void set_tone(ALuint source, Tone tone) {
  alSourcef(source, AL_GAIN, static_cast<float>(tone.gain));
  alSourcef(source, AL_PITCH, static_cast<float>(tone.pitch));
  // In front of the listener, between loudspeakers that are 30 degrees to each side.
  const Vec2 way = heading(30 * std::clamp(tone.pan, -1.0, 1.0));
  alSource3f(source, AL_POSITION, static_cast<float>(way.x), 0, static_cast<float>(-way.y));
}

bool is_playing(ALuint source) {
  ALint state = AL_STOPPED;
  alGetSourcei(source, AL_SOURCE_STATE, &state);
  return state == AL_PLAYING;
}

}  // namespace

std::unique_ptr<OpenAlMixer> OpenAlMixer::open(ALCdevice* device, std::span<const ALCint> attributes) {
  ALCcontext* const context = alcCreateContext(device, attributes.data());
  return context ? std::make_unique<OpenAlMixer>(context) : nullptr;
}

OpenAlMixer::OpenAlMixer(ALCcontext* context) : context_(context) {
  alcSetThreadContext(context_);
  alGenSources(1, &queue_.source);
  alGenBuffers(static_cast<ALsizei>(queue_.buffers.size()), queue_.buffers.data());
}

OpenAlMixer::~OpenAlMixer() {
  for (const Voice& voice : voices_) {
    alDeleteSources(static_cast<ALsizei>(voice.sources.size()), voice.sources.data());
    alDeleteBuffers(1, &voice.buffer);
  }
  alDeleteSources(1, &queue_.source);
  alDeleteBuffers(static_cast<ALsizei>(queue_.buffers.size()), queue_.buffers.data());
  alcSetThreadContext(nullptr);
  alcDestroyContext(context_);
}

void OpenAlMixer::follow(const Mix& mix) {
  wanted_gain_ = mix.gain;
  queue_.stream = mix.stream;
  queue_.wanted_gain = mix.stream_gain;
  for (std::size_t i = 0; i < mix.voices.size(); ++i) {
    const Mix::Voice& wanted = mix.voices[i];
    if (i == voices_.size()) add_voice(wanted);
    if (std::exchange(voices_[i].wanted, wanted).plays != wanted.plays) start(voices_[i]);
  }
}

void OpenAlMixer::add_voice(const Mix::Voice& wanted) {
  Voice& voice = voices_.emplace_back(Voice{wanted});
  const Samples samples = wanted.clip.synthesise();
  alGenBuffers(1, &voice.buffer);
  alBufferData(voice.buffer, AL_FORMAT_MONO_FLOAT32, samples.data(),
               static_cast<ALsizei>(std::span(samples).size_bytes()), sample_rate);
  alGenSources(static_cast<ALsizei>(voice.sources.size()), voice.sources.data());
  for (const ALuint source : voice.sources) {
    alSourcei(source, AL_BUFFER, static_cast<ALint>(voice.buffer));
    alSourcei(source, AL_LOOPING, wanted.clip.loops ? AL_TRUE : AL_FALSE);
  }
}

void OpenAlMixer::start(const Voice& voice) {
  const auto* const idle = std::ranges::find_if_not(voice.sources, is_playing);
  if (idle == voice.sources.end() || wanted_gain_ == 0) return;
  if (!anything_playing()) ease_gain(false);
  set_tone(*idle, voice.wanted.tone);
  alSourcePlay(*idle);
}

bool OpenAlMixer::advance() {
  ease_gain(anything_playing());
  for (Voice& voice : voices_) ease_loop(voice);
  feed_stream();
  if (gain_ == 0) {
    for (Voice& voice : voices_) {
      alSourceStopv(static_cast<ALsizei>(voice.sources.size()), voice.sources.data());
      voice.now = {};
    }
  }
  return anything_playing();
}

void OpenAlMixer::feed_stream() {
  const ALuint source = queue_.source;
  const bool starting = queue_.gain == 0;
  queue_.gain = gain_ == 0 ? 0 : eased(queue_.gain, queue_.wanted_gain, stream_seconds);
  if (queue_.gain == 0 && starting) return;
  if (queue_.gain == 0) return alSourceStop(source);

  alSourcef(source, AL_GAIN, static_cast<float>(queue_.gain));
  // It has also stopped if it ran dry.
  if (!is_playing(source)) {
    alSourcei(source, AL_BUFFER, 0);
    for (const ALuint buffer : queue_.buffers) queue_block(buffer);
    return alSourcePlay(source);
  }
  ALint played = 0;
  alGetSourcei(source, AL_BUFFERS_PROCESSED, &played);
  for (ALuint buffer = 0; played > 0; --played) {
    alSourceUnqueueBuffers(source, 1, &buffer);
    queue_block(buffer);
  }
}

void OpenAlMixer::queue_block(ALuint buffer) {
  std::array<StereoSample, sample_rate / 50> block{};
  if (queue_.stream) queue_.stream->render(block);
  alBufferData(buffer, AL_FORMAT_STEREO_FLOAT32, block.data(), sizeof(block), sample_rate);
  alSourceQueueBuffers(queue_.source, 1, &buffer);
}

void OpenAlMixer::ease_loop(Voice& voice) const {
  const Tone before = voice.now;
  const Tone wanted = voice.wanted.tone;
  if (!voice.wanted.clip.loops || gain_ == 0 || (before.gain == 0 && wanted.gain == 0)) return;
  voice.now = {eased(before.gain, wanted.gain, wanted.gain > before.gain ? swell_seconds : fade_seconds),
               eased(before.pitch, wanted.pitch, bend_seconds),
               before.gain == 0 ? wanted.pan : eased(before.pan, wanted.pan, bend_seconds)};
  const ALuint source = voice.sources.front();
  set_tone(source, voice.now);
  if (before.gain == 0) alSourcePlay(source);
  if (voice.now.gain == 0) alSourceStop(source);
}

void OpenAlMixer::ease_gain(bool anything_playing) {
  gain_ = anything_playing ? eased(gain_, wanted_gain_, volume_seconds) : wanted_gain_;
  alListenerf(AL_GAIN, static_cast<float>(gain_));
}

bool OpenAlMixer::anything_playing() const {
  return queue_.gain > 0 || std::ranges::any_of(voices_, [](const Voice& voice) {
           return std::ranges::any_of(voice.sources, is_playing);
         });
}

}  // namespace engine
