#pragma once

#include "engine/audio/band.hpp"
#include "engine/core/mailbox.hpp"
#include "game/audio/cues.hpp"

namespace lander::music {

/// The game's music, as a speaker's stream. It arranges a piece when that is first heard, so no frame does.
class Conductor final : public engine::SoundStream {
 public:
  /// From any thread. The cue holds until the next.
  void cue(const MusicCue& cue) { cues_.put(cue); }

  void render(std::span<engine::StereoSample> samples) override;

 private:
  /// A piece, and the bar that it goes on from.
  struct Bookmark {
    Music music = Music::none;
    std::shared_ptr<const engine::Score> score;
    double bar = 0;
  };

  void follow(const MusicCue& next);
  void break_off();
  void go_on();

  engine::Mailbox<MusicCue> cues_;

  // Only `render` uses the rest.
  engine::Band band_;
  MusicCue cue_;
  Bookmark piece_;
  Bookmark piece_before_;  ///< So that a look at the menu does not start a level's piece afresh.
  std::shared_ptr<const engine::Score> answer_;  ///< While it plays.
};

}  // namespace lander::music
