#pragma once

#include "game/pilots/nav/nav_map.hpp"
#include "game/pilots/style.hpp"
#include "game/sim/command.hpp"
#include "game/sim/mission.hpp"

namespace lander {

/// What the guidance asks of the engine.
struct Demand {
  Vec2 push{0, 0};
  double tilt = 0;  ///< The furthest to lean for it.
};

/// The pad's top, as a descent aims for it.
struct Deck {
  Vec2 centre{0, 0};
  double width = 0;
  double gate_height = 0;
  Vec2 velocity{0, 0};
  Vec2 acceleration{0, 0};
  double seconds_early = 0;  ///< How long it is until the pad gets there.

  Vec2 gate() const { return centre + Vec2{0, gate_height}; }
};

/// How a weight on a taut rope changes the way in which the lander flies.
struct Burden {
  double mass = 0;
  double delay = 0;     ///< How long it takes to correct the weight's speed.
  double sideways = 0;  ///< The most sideways acceleration that the rope may give it.
  Air air{};
};

/// The feedback laws that a leg is flown by, worked out for one state.
class Guidance {
 public:
  Guidance(const Rules& rules, const State& state, const Style& style,
           const std::optional<Burden>& burden = {});

  /// How long to hold each command. Deciding less often makes looking ahead cheaper.
  std::uint8_t ticks_per_decision() const;

  Demand lift_off() const;
  Demand at_velocity(Vec2 wanted) const;

  /// Gives nothing where no route is known from here. It passes none of `holds` before it is over at `tick`.
  std::optional<Demand> along_route(const NavGrid& grid, const CostMap& costs, std::span<const Hold> holds,
                                    std::uint32_t tick) const;

  /// Straight to a point, slowly enough to stop within `overrun` beyond it.
  Demand through(Vec2 point, double overrun) const;

  /// Across to the deck and down onto it. From here on, speeds are relative to the deck.
  Demand by_sight(const Deck& deck);

  /// Holding height comes first, and moving sideways gets what is left.
  Command command_for(const Demand& demand, double seconds) const;

 private:
  double sideways_power() const;
  double agility() const;
  double touch_speed() const { return style_.touch * rules_.limits.max_vertical_speed; }
  double seconds_to_fall(double height) const;
  double side_push(double wanted) const;
  double lift(double wanted, double gain, double braking) const;
  double last_burn(double height) const;

  const Rules& rules_;
  const State& state_;
  const Style& style_;
  Air air_;
  Vec2 velocity_;
  double gravity_;
  double power_;  ///< The acceleration at full throttle.
  double spare_;  ///< What is left of that after gravity, and any field that presses down.
  double sideways_;
  double delay_;  ///< How long it takes to correct an error of speed.
  Vec2 nose_;
};

}  // namespace lander
