#pragma once

#include "game/pilots/atlas.hpp"
#include "game/pilots/leg.hpp"
#include "game/sim/command.hpp"

namespace lander {

class Guidance;
struct Demand;

/// Flies one leg by feedback alone: off its pad, along the routes, and then by sight down to the next pad.
/// A copy flies exactly as the original will, which is how the autopilot looks ahead.
class Approach {
 public:
  Approach() = default;
  explicit Approach(const Leg& leg) : leg_(leg), heading_for_(leg.site) {}
  Approach(std::size_t site, const Style& style) : Approach(Leg{static_cast<std::uint8_t>(site), style}) {}

  const Leg& leg() const { return leg_; }
  std::size_t site() const { return leg_.site; }
  const Style& style() const { return leg_.style; }

  /// Call it once a tick.
  Command command(const Rules& rules, const Atlas& atlas, const State& state) {
    if (state.resting()) {
      ticks_held_ = 0;
      return {.throttle = state.tick < leg_.departure ? std::uint8_t{0} : Command::full_throttle};
    }
    if (ticks_held_ == 0) decide(rules, atlas, state);
    --ticks_held_;
    return held_;
  }

  /// Whether it has flown, and come to rest on its pad.
  bool has_arrived(const Atlas& atlas, const State& state) const {
    return state.resting() && has_flown_ &&
           static_cast<std::uint8_t>(state.pad) == atlas.sites[leg_.site].index;
  }

 private:
  void decide(const Rules& rules, const Atlas& atlas, const State& state);
  void choose_next_site(const Rules& rules, const Atlas& atlas, const State& state);
  Demand to_pickup(const Rules& rules, const Atlas& atlas, const State& state, const Guidance& guidance);
  Demand to_pad(const Rules& rules, const Atlas& atlas, const State& state, Guidance& guidance);

  Leg leg_;
  std::uint8_t heading_for_ = 0;  ///< The leg's site, or that of a pickup on the way.
  bool has_flown_ = false;
  bool by_sight_ = false;
  std::uint8_t decisions_ = 0;
  std::uint8_t ticks_held_ = 0;
  Command held_;
};

}  // namespace lander
