#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "game/pilots/nav/cost_map.hpp"

namespace lander {

/// A place that a leg can fly to. It answers for its kind, so that the planner need not know the kinds.
struct Target {
  enum class Kind : std::uint8_t {
    pad,       ///< To come to rest on.
    pickup,    ///< To fly through.
    trigger,   ///< A box to enter.
    load,      ///< To hook.
    delivery,  ///< A load's pad, to set it down on.
  };

  Kind kind = Kind::pad;
  std::size_t index = 0;  ///< Among the level's pads, pickups, triggers or loads.
  Zone zone{};            ///< Where one without a pad acts.
  double reach = 0;       ///< How far from that zone's centre its gate may be.
  Event event{};          ///< What reaching it sets off. A load has that of its delivery.
  Presence presence{};
  double fuel = 0;          ///< What it gives: at once, or in each second on a pad.
  std::int64_t points = 0;  ///< For reaching it.
  std::uint64_t stops = 0;  ///< A bit for each stop that is at this pad.
  Vec2 gate{0, 0};          ///< Where routes end: a little above a pad, or at the object.
  double gate_height = 0;   ///< Above the pad.
  double gate_clearance = 0;
  CostMap costs{};  ///< Empty for the lesser targets of a level with very many, which are flown to by sight.

  bool is_pad() const { return kind == Kind::pad; }
  /// Whether the lander or its load comes down on a pad there.
  bool has_pad() const { return is_pad() || kind == Kind::delivery; }
  const Pad& pad(const Rules& rules) const;
  bool is_reached(const State& state) const;

  /// The same, or it has made a stop here since it had made `stops_before`. That counts a lander that left
  /// at once, or whose pad went as the stop was made.
  bool is_reached_since(std::size_t stops_before, const State& state) const;
  /// Whether the next target in the list can be reached only after this one.
  bool opens_next() const { return kind == Kind::load; }

  /// The stop that a rest here would make next, if any.
  const Stop* stop_made(const Rules& rules, const State& state) const;
  bool ends_flight(const Rules& rules, const State& state) const;

  /// Whether an agenda may go there next. Some targets must be reached even where no aim says that it
  /// `matters`.
  bool is_called_for(const Rules& rules, const State& state, bool matters) const;

  /// Whether a flight to `goal` should keep out of its zone, so as not to set it off.
  bool is_trap(const State& state, const Target& goal) const;

  /// What a flight to it was doing, such as `it was carrying the load "crate"`. It is empty for a pad.
  std::string errand() const;

  /// Why no flight can reach it, where that is sure.
  std::optional<std::string> hindrance(const Rules& rules) const;

  /// Changes the state's stops, pickups, load and events as reaching it now would.
  void pretend_reached(const Rules& rules, State& state) const;

  void find_routes(const Rules& rules, const NavGrid& grid);
};

/// A bit for each index in `NavMap::targets`.
using TargetSet = std::bitset<128 + most_triggers + 2 * most_loads>;

/// The pads, then the pickups, then the triggers that matter, and then each load with its delivery.
std::vector<Target> targets_of(const Rules& rules, const NavGrid& grid);

/// The start, the doors and the targets that a flight may need, where the grid should be fine.
std::vector<Vec2> landmarks_of(const Rules& rules);

/// Counts the events that have been set off, and each load once when it is hooked and again when delivered.
int errands_done(const State& state);

/// Finds the most open place for a target's gate. A pad is taken to be where it is at `tick`, unless it is
/// going through a cycle.
void place_gate(Target& target, const Rules& rules, const NavGrid& grid, const Events& events,
                std::uint32_t tick);

/// Whether it is going out and back, or round, at that tick.
bool is_cycling(const Motion& motion, const Events& events, std::uint32_t tick);

/// The share of a move that the upright hull can make before it meets what never changes.
double share_of_room(const Rules& rules, Vec2 from, Vec2 move);

}  // namespace lander
