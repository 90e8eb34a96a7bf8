#include "game/audio/music/conductor.hpp"

#include <utility>

#include "game/audio/music/piece.hpp"

namespace lander::music {
namespace {

/// For each `Role`, the fullness at which it has gone. The chords stay to the end.
constexpr std::array<double, role_count> gone_at{without_tune,  without_tune,  -1,           0.15, 0,
                                                 without_drums, without_drums, without_drums};
constexpr double fading_over = 0.25;

}  // namespace

void Conductor::render(std::span<engine::StereoSample> samples) {
  follow(cues_.take().value_or(cue_));
  band_.render(samples);
}

void Conductor::follow(const MusicCue& next) {
  const bool has_just_ended = std::exchange(cue_, next).phase == Phase::flying && next.phase != Phase::flying;
  if (next.music != piece_.music) {
    break_off();
    std::swap(piece_, piece_before_);
    if (next.music != piece_.music) piece_ = {next.music};
    go_on();
  } else if (has_just_ended && piece_.score) {
    break_off();
    answer_ =
        std::make_shared<engine::Score>(arrange_answer(piece_of(piece_.music), next.phase == Phase::landed));
    band_.play(answer_);
  } else if (answer_ && (next.phase == Phase::flying || band_.bar() == answer_->bars)) {
    go_on();
  }
  const double fullness = answer_ ? 1 : next.fullness;
  for (std::size_t role = 0; role < role_count; ++role)
    band_.set_level(role, (fullness - gone_at[role]) / fading_over);
}

/// It will go on from the next pair of bars, so a player who crashes often still hears all of a piece.
void Conductor::break_off() {
  if (piece_.score && !answer_) piece_.bar = std::fmod(2 * std::ceil(band_.bar() / 2), piece_.score->bars);
}

void Conductor::go_on() {
  answer_.reset();
  if (!piece_.score && piece_.music != Music::none)
    piece_.score = std::make_shared<engine::Score>(arrange(piece_of(piece_.music)));
  band_.play(piece_.score, piece_.bar);
}

}  // namespace lander::music
