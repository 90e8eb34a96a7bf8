#include "game/audio/soundscape.hpp"

#include "engine/core/geometry.hpp"

namespace lander {
namespace {

double share_of(double value) {
  return value > 0 ? std::min(value, 1.0) : 0;
}

}  // namespace

Soundscape::Soundscape(engine::Speaker& speaker) : speaker_(speaker) {
  speaker_.load(game_clips());
}

void Soundscape::update(const SoundCues& cues) {
  // The rumble comes in early and the roar late, so the engine grows brighter as well as louder.
  const double throttle = share_of(cues.throttle);
  speaker_.sustain(clip_of(SoundLoop::rumble), {std::sqrt(throttle), engine::mix(0.8, 1.0, throttle)});
  speaker_.sustain(clip_of(SoundLoop::roar), {throttle * throttle, engine::mix(0.7, 1.0, throttle)});
  speaker_.sustain(clip_of(SoundLoop::retro), {share_of(cues.retro)});
  speaker_.sustain(clip_of(SoundLoop::jets), {share_of(std::abs(cues.turn))});
  speaker_.sustain(clip_of(SoundLoop::low_fuel), {cues.low_fuel ? 1.0 : 0.0});
}

void Soundscape::play(Sound sound) {
  speaker_.play(clip_of(sound));
}

void Soundscape::set_volume(double volume, bool muted) {
  speaker_.set_gain(muted ? 0 : share_of(volume) * share_of(volume));
}

}  // namespace lander
