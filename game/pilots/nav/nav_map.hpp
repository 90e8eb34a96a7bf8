#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/pilots/nav/rooms.hpp"

namespace lander {

/// A part of the route that is shut until a tick.
struct Hold {
  double length = 0;  ///< Of the route that is left where the lander must wait.
  std::uint32_t until = 0;
};

/// What events and errands make of one leg. All of it is empty in a level's own map.
struct Prospect {
  std::vector<std::size_t> agenda{};  ///< The targets to reach, in order. The leg is for the first.
  TargetSet closed{};                 ///< Those that cannot be had on the way there.
  std::vector<Hold> holds{};
  std::uint32_t leave_at = 0;  ///< To leave a pad sooner is only to wait in the air.
  std::uint32_t ready_at = 0;  ///< The goal counts from then on.
  bool is_urgent = false;      ///< Something is counting down, or on the move.
  bool is_hopeless = false;    ///< No agenda was found that a lander could keep.
};

/// Whether the level has something to carry, or events or single moves that change a flight.
bool needs_agenda(const Rules& rules);

/// Where a lander can go in a level, and by which routes. Where events or errands change that, each leg has a
/// map of its own, which `map_for_leg` makes from the level's.
struct NavMap {
  static engine::Steps<NavMap> survey(const Rules& rules);
  /// It is quicker, and enough for an agenda.
  static engine::Steps<NavMap> survey_without_routes(const Rules& rules);

  /// A copy in which `target` has a cost map, whether or not the survey gave it one.
  NavMap with_route_to(const Rules& rules, std::size_t target) const;
  bool has_route(std::size_t target, Vec2 from) const;

  /// The length of the route to a target's gate. Where there is none, it is four times the straight line.
  double distance(std::size_t target, Vec2 from) const;

  /// The same by way of another target. The first part counts `first_weight` times.
  double distance_by(std::size_t waypoint, std::size_t target, Vec2 from, double first_weight = 1) const {
    return first_weight * distance(waypoint, from) + distance(target, targets[waypoint].gate);
  }

  /// The nearest of `waypoints` that has not been reached.
  std::optional<std::size_t> next_waypoint(const TargetSet& waypoints, const State& state) const;

  /// Whether its level `needs_agenda`.
  bool is_eventful() const { return rooms != nullptr; }

  NavGrid grid;
  /// In the order of `targets_of`. A pad's index here is its index in the level.
  std::vector<Target> targets{};
  std::size_t pad_count = 0;
  /// The targets that a flight may need, the most important first. Without stops, it begins with every pad.
  std::vector<std::size_t> useful{};
  double longest_period = 0;       ///< Of all that moves or pulses, in seconds. It is 0 where nothing does.
  bool is_mission = false;         ///< There is more to the level than flying to a pad through steady air.
  bool has_choice_of_pad = false;  ///< Neither stops nor an agenda say where a leg goes.
  std::shared_ptr<const Rooms> rooms{};
  Prospect prospect{};
};

using NavMapPtr = std::shared_ptr<const NavMap>;

}  // namespace lander
