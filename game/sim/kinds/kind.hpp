#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/hash.hpp"
#include "game/sim/kinds/looks.hpp"
#include "game/sim/motion.hpp"
#include "game/sim/state.hpp"

// What a kind of level object tells the simulation. `objects_of` in rules.hpp lists the kinds.
namespace lander {

struct World;
struct Rules;

/// Each kind has a `static constexpr Roles roles`. A role asks for the members that are named beside it, and
/// the build fails while one is missing.
struct Roles {
  bool any = true;          ///< Every kind has a part in the fingerprint: `add_to`.
  bool solid = false;       ///< It stops the hull: `solid` and `add_outline_to`.
  bool air = false;         ///< It acts on a lander that is within it: `zone` and `change_air`.
  bool passing = false;     ///< It acts on a lander that has just moved: `zone`, `is_spent` and `after_move`.
  bool landing = false;     ///< It acts on a safe touch of a pad: `after_landing`.
  bool earned = false;      ///< A flight earns it once: `event`, `score`, `is_earned` and `earn`.
  bool remembered = false;  ///< `State` has its index: `table`, `may_have_been`, `carry` and `fits`.
};

/// A solid polygon, where its motion begins.
struct Solid {
  std::vector<Vec2> corners;
  Motion motion;
  std::int8_t pad = State::no_pad;  ///< The index of the pad that its first edge is the top of.
  Presence presence{};
};

/// Whether an object is there after `events`. A kind that can come and go has a member `presence`.
template <class Kind>
bool is_present(const Kind& object, const Events& events) {
  if constexpr (requires { object.presence; }) {
    return object.presence.holds(events);
  } else {
    return true;
  }
}

/// What acts on a lander besides its engines.
struct Air {
  Vec2 acceleration{0, 0};
  double drag = 0;
};

/// Where an object that is not solid can ever act on a lander, and the most that it does there. Code that
/// looks ahead goes by zones, and so needs to know no kind.
struct Zone {
  Vec2 centre{0, 0};
  Vec2 size{0, 0};
  double radius = 0;  ///< It acts on a lander whose centre is within this distance of the box.
  Vec2 push{0, 0};
  double pull = 0;
  double drag = 0;
  double period = 0;  ///< 0 where it is always on.
  double phase = 0;
  double fuel = 0;

  engine::Box box() const { return {centre - size * 0.5, centre + size * 0.5}; }
  bool is_on(std::uint32_t tick) const { return pulse_is_on(period, phase, tick); }
  bool changes_air() const { return push != Vec2{0, 0} || pull != 0 || drag != 0; }

  /// Across the seam too. It is 0 or less within the zone.
  double distance_from(const World& world, Vec2 point) const;
};

/// For each object of one kind after a reload, the index that it had before, unless it is new.
using Origins = std::vector<std::optional<std::size_t>>;

/// Earns, in `after`, each object that was earned `before` a reload.
template <class Kind>
void carry_earned(const Origins& origins, const State& before, State& after) {
  for (std::size_t i = 0; i < origins.size(); ++i) {
    const std::optional<std::size_t> origin = origins[i];
    if (origin && Kind::is_earned(before, *origin)) Kind::earn(after, i);
  }
}

// The parts of the simulation that kinds call.

/// From `from` to `to`, across the seam where that is shorter.
Vec2 offset_between(const World& world, Vec2 from, Vec2 to);

/// Fills the tank by up to `amount`.
void add_fuel(const Rules& rules, State& state, double amount);

/// Whether the hull has touched a circle on its way from `from` to where it is.
bool has_passed_circle(const Rules& rules, const State& state, Vec2 from, Vec2 centre, double radius);

/// Whether the lander's centre has been within a box on its way from `from` to where it is.
bool has_centre_passed_box(const Rules& rules, const State& state, Vec2 from, Vec2 centre, Vec2 size);

/// Whether a point is within anything solid, at the state's tick.
bool is_in_solid(const Rules& rules, const State& state, Vec2 point);

/// From the lander's centre.
double distance_to(const Rules& rules, const State& state, Vec2 point);

}  // namespace lander
