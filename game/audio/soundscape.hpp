#pragma once

#include "engine/audio/speaker.hpp"
#include "game/audio/cues.hpp"

namespace lander {

/// Turns what happens in the game into sound. After it is made, nothing here waits or allocates.
class Soundscape {
 public:
  /// The speaker outlives it, and serves no other.
  explicit Soundscape(engine::Speaker& speaker);

  /// The cues hold until the next call.
  void update(const SoundCues& cues);
  /// In the middle, or from where the last cues had the lander.
  void play(Sound sound);
  void play_at_lander(Sound sound);

  /// `volume` is from 0 to 1, in steps that sound about even.
  void set_volume(double volume, bool muted);

 private:
  engine::Speaker& speaker_;
  double pan_ = 0;
};

}  // namespace lander
