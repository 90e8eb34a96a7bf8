#pragma once

#include "game/pilots/descent.hpp"
#include "game/pilots/leg.hpp"

namespace lander {

/// Flies one leg by feedback alone: off its pad, along the routes, and then by sight to its goal. The same
/// leg from the same state is always the same flight, which is how the planner looks ahead.
class LegPilot {
 public:
  explicit LegPilot(const Leg& leg = {}) : leg_(leg), heading_for_(leg.goal) {}

  /// Call it once a tick.
  Command command(const Rules& rules, const NavMap& map, const State& state) {
    if (state.resting()) {
      ticks_held_ = 0;
      const bool waits = state.tick < leg_.departure || is_at_goal(map, state);
      return {.throttle = waits ? std::uint8_t{0} : Command::full_throttle};
    }
    if (ticks_held_ == 0) decide(rules, map, state);
    --ticks_held_;
    return held_;
  }

  /// At a stop that does not count yet, it rests until it does.
  bool has_arrived(const NavMap& map, const State& state) const {
    return is_at_goal(map, state) && (!state.resting() || !is_for_agenda(map, leg_.goal) ||
                                      tick_on_map(state) >= map.prospect.ready_at);
  }

  /// The work of its own thinking, beyond the ticks that it flies.
  std::int64_t work_done() const { return descent_.work_done(); }

 private:
  static bool is_for_agenda(const NavMap& map, std::size_t target) {
    return !map.prospect.agenda.empty() && map.prospect.agenda.front() == target;
  }
  bool is_at_goal(const NavMap& map, const State& state) const {
    return stops_at_start_ && map.targets[leg_.goal].is_reached_since(*stops_at_start_, state);
  }
  std::uint32_t tick_on_map(const State& state) const {
    return static_cast<std::uint32_t>(std::max<std::int64_t>(std::int64_t{state.tick} - leg_.lateness, 0));
  }

  void decide(const Rules& rules, const NavMap& map, const State& state);
  Demand swinging_demand(const Rules& rules, const NavMap& map, const State& state, Guidance& guidance);
  /// `lift` is how far a `Tail` raises the deck.
  Demand demand(const Rules& rules, const NavMap& map, const State& state, Guidance& guidance,
                Vec2 lift = {0, 0});
  bool can_fly_by_sight(const Rules& rules, const NavGrid& grid, const Target& target, const State& state,
                        Vec2 lift) const;

  Leg leg_;
  std::size_t heading_for_;                     ///< The goal, or a waypoint.
  std::optional<std::uint8_t> stops_at_start_;  ///< How many had been made. None until it has flown.
  bool by_sight_ = false;
  std::uint8_t decisions_ = 0;
  std::uint8_t ticks_held_ = 0;
  Command held_;
  Descent descent_;
};

}  // namespace lander
