#pragma once

#include "engine/audio/speaker.hpp"
#include "game/audio/clips.hpp"

namespace lander {

/// What can be heard of the lander at this moment. All zero is silence, as while paused.
struct SoundCues {
  double throttle = 0;  ///< From 0 to 1, while fuel burns.
  double retro = 0;     ///< From 0 to 1.
  double turn = 0;      ///< From -1 to 1.
  bool low_fuel = false;
};

/// Turns what happens in the game into sound. After it is made, nothing here waits or allocates.
class Soundscape {
 public:
  /// The speaker outlives it, and serves no other.
  explicit Soundscape(engine::Speaker& speaker);

  /// The cues hold until the next call.
  void update(const SoundCues& cues);
  void play(Sound sound);

  /// `volume` is from 0 to 1, in steps that sound about even.
  void set_volume(double volume, bool muted);

 private:
  engine::Speaker& speaker_;
};

}  // namespace lander
