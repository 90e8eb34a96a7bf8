#pragma once

#include <map>

#include "game/levels/level.hpp"

namespace lander {

/// A reload, as a flight meets it. What has happened in the flight follows each object's identity, wherever
/// that object now stands in the file.
class LevelChange {
 public:
  LevelChange(LevelPtr before, LevelPtr after);

  const LevelPtr& after() const { return after_; }

  /// Whether every flight is the same in both levels, as after a change of texts or colours.
  bool keeps_the_rules() const { return before_->fingerprint == after_->fingerprint; }

  /// A state of the level before, as a valid state of the level after. There is none where the lander or its
  /// load would be in something solid, where it would rest on nothing, or where it would have no stop left to
  /// make.
  std::optional<State> carry(const State& state) const;

 private:
  Events carry_events(const State& state) const;

  LevelPtr before_;
  LevelPtr after_;
  std::map<std::string_view, Origins> origins_;  ///< By the table of each kind that a `State` refers to.
  Origins event_origins_;
};

}  // namespace lander
