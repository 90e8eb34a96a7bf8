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
constexpr double volume_seconds = 0.03;

double eased(double from, double to, double seconds) {
  constexpr double inaudible = 1e-4;
  const double next = mix(from, to, OpenAlMixer::step_seconds / seconds);
  return std::abs(to - next) < inaudible ? to : next;
}

/// In front of the listener, between loudspeakers that are 30 degrees to each side.
void place_source(ALuint source, double pan) {
  const Vec2 way = heading(30 * std::clamp(pan, -1.0, 1.0));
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
}

OpenAlMixer::~OpenAlMixer() {
  for (const Voice& voice : voices_) {
    alDeleteSources(static_cast<ALsizei>(voice.sources.size()), voice.sources.data());
    alDeleteBuffers(1, &voice.buffer);
  }
  alcSetThreadContext(nullptr);
  alcDestroyContext(context_);
}

void OpenAlMixer::load(std::span<const Clip> clips) {
  for (const Clip& clip : clips) {
    Voice& voice = voices_.emplace_back();
    const Samples samples = clip.synthesise();
    alGenBuffers(1, &voice.buffer);
    alBufferData(voice.buffer, AL_FORMAT_MONO_FLOAT32, samples.data(),
                 static_cast<ALsizei>(std::span(samples).size_bytes()), sample_rate);
    alGenSources(static_cast<ALsizei>(voice.sources.size()), voice.sources.data());
    for (const ALuint source : voice.sources) {
      alSourcei(source, AL_BUFFER, static_cast<ALint>(voice.buffer));
      alSourcei(source, AL_LOOPING, clip.loops ? AL_TRUE : AL_FALSE);
    }
  }
}

void OpenAlMixer::play(std::size_t clip, double pan) {
  const auto& sources = voices_[clip].sources;
  const auto* const idle = std::ranges::find_if_not(sources, is_playing);
  if (idle == sources.end() || wanted_gain_ == 0) return;
  if (!anything_playing()) ease_gain(false);
  place_source(*idle, pan);
  alSourcePlay(*idle);
}

bool OpenAlMixer::advance() {
  ease_gain(anything_playing());
  for (Voice& voice : voices_) ease_loop(voice);
  if (gain_ == 0) {
    for (Voice& voice : voices_) {
      alSourceStopv(static_cast<ALsizei>(voice.sources.size()), voice.sources.data());
      voice.now = {};
    }
  }
  return anything_playing();
}

void OpenAlMixer::ease_loop(Voice& voice) const {
  const Tone before = voice.now;
  const Tone wanted = voice.wanted;
  if (gain_ == 0 || (before.gain == 0 && wanted.gain == 0)) return;
  voice.now = {eased(before.gain, wanted.gain, wanted.gain > before.gain ? swell_seconds : fade_seconds),
               eased(before.pitch, wanted.pitch, bend_seconds),
               before.gain == 0 ? wanted.pan : eased(before.pan, wanted.pan, bend_seconds)};
  const ALuint source = voice.sources.front();
  alSourcef(source, AL_GAIN, static_cast<float>(voice.now.gain));
  alSourcef(source, AL_PITCH, static_cast<float>(voice.now.pitch));
  place_source(source, voice.now.pan);
  if (before.gain == 0) alSourcePlay(source);
  if (voice.now.gain == 0) alSourceStop(source);
}

void OpenAlMixer::ease_gain(bool anything_playing) {
  gain_ = anything_playing ? eased(gain_, wanted_gain_, volume_seconds) : wanted_gain_;
  alListenerf(AL_GAIN, static_cast<float>(gain_));
}

bool OpenAlMixer::anything_playing() const {
  return std::ranges::any_of(
      voices_, [](const Voice& voice) { return std::ranges::any_of(voice.sources, is_playing); });
}

}  // namespace engine
