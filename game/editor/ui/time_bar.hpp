#pragma once

#include "game/editor/model/rehearsal.hpp"
#include "game/editor/model/shapes.hpp"
#include "game/levels/event_names.hpp"
#include "game/levels/level.hpp"
#include "game/view/canvas.hpp"

namespace lander {

/// The colour of events, and of the links that they make.
inline constexpr Colour event_ink = rgb(0xb8e86a);

/// The time at which the editor shows what travels and pulses, and the slider for it at the top of the stage.
/// Under that is a switch for each event, which fires it at the time shown.
class TimeBar {
 public:
  /// It spans whole turns of the longest period, enough for a flight of `flight_ticks` and for every event.
  /// Where nothing changes, it is hidden and the time is 0. `level` is null while that has errors.
  void follow(const Shapes& shapes, LevelPtr level, std::uint32_t flight_ticks);
  void lay_out(const Canvas& canvas, const Box& stage);

  bool shown() const { return span_ > 0; }
  bool covers(Vec2 pixel) const { return shown() && (box_.contains(pixel) || switch_at(pixel)); }
  bool playing() const { return playing_; }
  bool scrubbing() const { return scrubbing_; }
  double seconds() const { return seconds_; }
  double ticks() const { return seconds_ * ticks_per_second; }
  Rehearsal rehearsal() const { return {static_cast<std::uint32_t>(std::lround(ticks())), chosen_}; }

  /// Those that have fired by the time shown.
  Events events() const { return level_ ? rehearsal().events_by(level_->rules, rehearsal().tick) : Events{}; }
  std::optional<std::size_t> switch_at(Vec2 pixel) const;

  void play_or_stop() { playing_ = shown() && !playing_; }
  void run(double seconds);

  // The mouse. A press is on the bar.
  void press(Vec2 pixel);
  void move(Vec2 pixel);
  void release() { scrubbing_ = false; }

  const Box& track() const { return track_; }
  double bottom() const { return (sources_.empty() ? box_ : switches_[sources_.size() - 1]).max.y; }
  void draw(const Canvas& canvas) const;

 private:
  void draw_switches(const Canvas& canvas) const;

  LevelPtr level_;
  std::vector<EventSource> sources_;
  decltype(Rehearsal::chosen) chosen_{};
  Events coming_;  ///< All that will fire, and when.
  std::array<Box, most_events> switches_{};
  double span_ = 0;
  double seconds_ = 0;
  bool playing_ = false;
  bool scrubbing_ = false;
  Box box_;
  Box button_;
  Box track_;
};

}  // namespace lander
