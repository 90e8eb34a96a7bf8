#pragma once

#include "engine/audio/speaker.hpp"
#include "game/audio/cues.hpp"

namespace lander {

namespace music {
class Conductor;
}

/// Turns what happens in the game into sound. After it is made, nothing here waits or allocates.
class Soundscape {
 public:
  /// The speaker must outlive the soundscape, and must not be shared with another.
  explicit Soundscape(engine::Speaker& speaker);

  /// Called each tick. The music and the ambience rest while the game is not `in_front`.
  void update(const SoundCues& cues, bool in_front = true);
  /// `play` sounds in the middle, and `play_at_lander` from where the last cues had the lander.
  void play(Sound sound) { play_from(sound, 1, 0); }
  void play_at_lander(Sound sound) { play_from(sound, 1, pan_); }

  /// A volume is from 0 to 1, in steps that sound about even. The first is that of everything.
  void set_volume(double volume, bool muted);
  void set_music_volume(double volume);

  const MusicCue& music_cue() const { return music_; }

 private:
  void follow_music(const std::optional<MusicCue>& cue, bool in_front);
  void follow_lander(const SoundCues& cues);
  void follow_ambience(const std::optional<Ambience>& ambience);
  void sustain(SoundLoop loop, Nearby from, double pitch = 1);
  void play_all(const Happenings& happenings);
  void play_from(Sound sound, double gain, double pan);

  engine::Speaker& speaker_;
  std::shared_ptr<music::Conductor> conductor_;
  MusicCue music_;
  double music_gain_ = 0;
  double key_pitch_ = 1;  ///< What takes a clip in C to the music's key.
  double pan_ = 0;
  Ambience ambience_;
  std::uint32_t tick_heard_ = 0;
};

}  // namespace lander
