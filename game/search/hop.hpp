#pragma once

#include <vector>

#include "game/pilots/atlas.hpp"
#include "game/sim/command.hpp"

namespace lander {

/// Commands, and where they lead.
struct Flight {
  std::vector<Command> commands;
  State end;
};

/// How the flight of a hop ended.
struct HopResult {
  bool arrived = false;    ///< It has landed, or come to rest on the hop's pad.
  std::int64_t score = 0;  ///< Of a landing.
  double worth = 0;        ///< What it would add to the score if it had arrived, unrounded.
  // What kept it from arriving, each as the seconds that it would take to put right.
  double too_far = 0;
  double too_hard = 0;

  double miss() const { return too_far + too_hard; }
  bool beats(const HopResult& other) const;
};

/// The way from a state in the air to one pad. A level without stops is one hop.
class Hop {
 public:
  /// `site` is the pad's, in the atlas. It keeps pointers to `rules` and `atlas`.
  Hop(const Rules& rules, const Atlas& atlas, const State& from, std::size_t site);

  const Rules& rules() const { return *rules_; }
  const State& from() const { return from_; }
  const Pad& pad() const { return *pad_; }
  std::size_t site() const { return site_; }

  /// About how long it takes, which sets the scale of the search.
  double seconds() const { return seconds_; }

  /// For how many ticks a command is held.
  std::uint32_t beat() const { return beat_; }

  /// About what a second of flight costs of `HopResult::worth`.
  double price_of_a_second() const { return price_of_a_second_; }

  /// Whether arriving ends the flight.
  bool is_last() const;

  bool has_arrived(const State& state) const;
  bool is_over(const State& state) const { return !state.in_air() || state.stops_made != from_.stops_made; }
  HopResult result_of(const State& end) const;

 private:
  bool is_my_pad(std::int8_t index) const;
  double distance_from(const State& state) const;
  double worth_of(const State& end) const;

  const Rules* rules_;
  const Atlas* atlas_;
  State from_;
  std::size_t site_;
  const Pad* pad_;
  double power_;  ///< The acceleration at full throttle.
  double seconds_ = 0;
  double mean_speed_ = 0;
  double price_of_a_second_ = 0;
  std::uint32_t beat_ = 0;
};

}  // namespace lander
