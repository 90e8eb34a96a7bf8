#include "game/audio/soundscape.hpp"

#include <utility>

#include "game/audio/music/conductor.hpp"
#include "game/audio/music/piece.hpp"

namespace lander {
namespace {

/// The volume at which the clips play as they were made, and at which the mix is measured.
constexpr double usual_volume = 0.7;

double share_of(double value) {
  return value > 0 ? std::min(value, 1.0) : 0;
}

/// Nothing is ever all in one ear, which is tiring through headphones.
double narrowed(double pan) {
  return 0.75 * (share_of(pan) - share_of(-pan));
}

}  // namespace

Soundscape::Soundscape(engine::Speaker& speaker)
    : speaker_(speaker), conductor_(std::make_shared<music::Conductor>()) {
  speaker_.load(game_clips());
}

void Soundscape::update(const SoundCues& cues, bool in_front) {
  pan_ = cues.pan;
  follow_music(cues.music, in_front);
  follow_ambience(in_front ? cues.ambience : std::nullopt);
  follow_lander(cues);
  sustain(SoundLoop::field, cues.field);
  sustain(SoundLoop::mover, cues.mover);
  sustain(SoundLoop::solid_edge, cues.solid_edge);
  // A flight that a debugger holds gives the same tick again and again.
  if (std::exchange(tick_heard_, cues.happenings.tick) != cues.happenings.tick) play_all(cues.happenings);
}

void Soundscape::play_all(const Happenings& happenings) {
  // One event may set off several sounds, which then share the headroom.
  const auto count = std::ranges::count_if(happenings.sounds, [](Nearby from) { return from.loudness > 0; });
  const double share = 1 / std::cbrt(std::max(static_cast<double>(count), 1.0));
  for (std::size_t sound = 0; const Nearby& from : happenings.sounds) {
    if (from.loudness > 0) play_from(static_cast<Sound>(sound), share * from.loudness, pan_ + from.side);
    ++sound;
  }
}

void Soundscape::follow_music(const std::optional<MusicCue>& cue, bool in_front) {
  if (cue && cue->music != music_.music) key_pitch_ = music::pitch_from_c(cue->music);
  music_ = cue.value_or(music_);
  // Silence only stops the stream, so the music goes on from the same note after a pause.
  const bool plays = music_.music != Music::none;
  if (plays) conductor_->cue(music_);
  speaker_.stream(conductor_, plays && in_front ? music_gain_ : 0);
}

void Soundscape::follow_lander(const SoundCues& cues) {
  // The rumble comes in early and the roar late, so the engine grows brighter as well as louder.
  const double throttle = share_of(cues.throttle);
  const double muffled = ambience_.under_water ? 0.6 : 1;
  sustain(SoundLoop::rumble, {std::sqrt(throttle)}, engine::mix(0.8, 1.0, throttle));
  sustain(SoundLoop::roar, {muffled * throttle * throttle}, muffled * engine::mix(0.7, 1.0, throttle));
  sustain(SoundLoop::retro, {cues.retro}, muffled);
  sustain(SoundLoop::jets, {std::abs(cues.turn)}, muffled * muffled);
  sustain(SoundLoop::refuelling, {cues.refuelling ? 1.0 : 0.0},
          engine::mix(0.85, 1.6, share_of(cues.refuelling.value_or(0))));
  sustain(SoundLoop::low_fuel, {cues.low_fuel ? 1.0 : 0.0, -pan_});
}

/// A place changes over a second or so, and not as each rock goes by.
void Soundscape::follow_ambience(const std::optional<Ambience>& ambience) {
  const Ambience was = std::exchange(ambience_, ambience.value_or(Ambience{}));
  if (ambience) {
    ambience_.wind = engine::mix(was.wind, ambience->wind, 2 * tick_seconds);
    ambience_.cave = engine::mix(was.cave, ambience->cave, tick_seconds);
  }
  sustain(SoundLoop::wind, {ambience_.wind, -pan_}, engine::mix(0.75, 1.2, share_of(ambience_.wind)));
  sustain(SoundLoop::cave, {ambience_.cave, -pan_});
  sustain(SoundLoop::water, ambience_.water, ambience_.under_water ? 0.8 : 1.3);
}

void Soundscape::sustain(SoundLoop loop, Nearby from, double pitch) {
  constexpr double inaudible = 0.002;
  const engine::Tone tone{share_of(from.loudness), is_tuned(loop) ? key_pitch_ : pitch,
                          narrowed(pan_ + from.side)};
  speaker_.sustain(clip_of(loop), tone.gain > inaudible ? tone : engine::Tone{0, tone.pitch, tone.pan});
}

void Soundscape::play_from(Sound sound, double gain, double pan) {
  speaker_.play(clip_of(sound), {share_of(gain), is_tuned(sound) ? key_pitch_ : 1, narrowed(pan)});
}

void Soundscape::set_volume(double volume, bool muted) {
  speaker_.set_gain(muted ? 0 : std::pow(share_of(volume) / usual_volume, 2));
}

void Soundscape::set_music_volume(double volume) {
  music_gain_ = std::pow(share_of(volume), 2);
}

}  // namespace lander
