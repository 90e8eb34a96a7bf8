#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "game/sim/ground.hpp"
#include "game/sim/kinds/field.hpp"
#include "game/sim/kinds/load.hpp"
#include "game/sim/kinds/pickup.hpp"
#include "game/sim/kinds/stop.hpp"
#include "game/sim/kinds/trigger.hpp"

// Lengths are in world units, times in seconds and angles in degrees. The values here are the level format's
// defaults, and docs/level-reference.md says what each one means.
namespace lander {

struct World {
  double width = 1280;
  double height = 720;
  Edges edges = Edges::wrap;
  double gravity = 30;
  double wind = 0;
  double gust = 0;
  double drag = 0;
  bool operator==(const World&) const = default;
};

struct Craft {
  Vec2 size{28, 32};
  double mass = 1;
  double fuel_mass = 0;
  double thrust = 78;
  double retro = 0.3;
  double burn_rate = 8;
  double turn_rate = 120;
  double turn_acceleration = 0;
  std::optional<double> tank{};  ///< Without one, it holds as much as it starts with.
  std::uint32_t armour = 0;      ///< How many knocks it can take.

  double mass_with(double fuel) const { return mass + fuel * fuel_mass; }
  bool operator==(const Craft&) const = default;
};

struct Start {
  Vec2 position{640, 612};
  Vec2 velocity{0, 0};
  double angle = 0;
  double fuel = 100;
  bool operator==(const Start&) const = default;
};

/// What counts as being on a pad: any touch of it, or coming down with the centre over it.
enum class Contact : std::uint8_t { touch, support };

struct Limits {
  double max_vertical_speed = 35;
  double max_horizontal_speed = 20;
  double max_angle = 12;
  Contact contact = Contact::touch;
  bool operator==(const Limits&) const = default;
};

struct Scoring {
  std::int64_t base = 1000;
  std::int64_t per_fuel = 5;
  std::int64_t softness = 500;
  std::optional<double> par{};
  std::int64_t per_second = 0;
  bool operator==(const Scoring&) const = default;
};

/// All that affects a flight or its score.
struct Rules {
  std::uint32_t seed = 0;
  World world;
  Craft craft;
  Start start;
  Limits limits;
  Scoring scoring;
  Ground ground;
  std::vector<Stop> stops{};
  std::vector<Pickup> pickups{};
  std::vector<Field> fields{};
  std::vector<Trigger> triggers{};
  std::vector<Load> loads{};
  std::vector<std::string> events{};  ///< Their names, by number.
};

/// The closed list of the kinds of object that affect a flight, in the order in which they act and are
/// fingerprinted. Naming every member makes this fail to compile when `Rules` gains one.
[[gnu::always_inline]] inline auto objects_of(const Rules& rules) {
  const auto& [seed, world, craft, start, limits, scoring, ground, stops, pickups, fields, triggers, loads,
               events] = rules;
  return std::tuple_cat(ground.objects(), std::tie(stops, pickups, fields, triggers, loads));
}

/// Calls `visit(objects)` with the list of each kind that has `role`.
template <bool Roles::*role, class Visit>
void for_each_list(const Rules& rules, const Visit& visit) {
  const auto visit_if_wanted = [&]<class Kind>(const std::vector<Kind>& objects) {
    if constexpr (Kind::roles.*role) visit(objects);
  };
  std::apply([&](const auto&... lists) { (visit_if_wanted(lists), ...); }, objects_of(rules));
}

template <bool Roles::*role>
bool has_objects(const Rules& rules) {
  bool found = false;
  for_each_list<role>(rules, [&](const auto& objects) { found = found || !objects.empty(); });
  return found;
}

/// Calls `visit(object, index)` with each object that has `role`, and its index within its kind.
template <bool Roles::*role, class Visit>
void for_each_object(const Rules& rules, const Visit& visit) {
  for_each_list<role>(rules, [&](const auto& objects) {
    for (std::size_t index = 0; const auto& object : objects) visit(object, index++);
  });
}

/// Which random stream of the level's seed each use takes. Replays depend on the first three.
namespace stream {
inline constexpr std::uint64_t gusts = 1;
inline constexpr std::uint64_t terrain = 2;
inline constexpr std::uint64_t pad = 3;
inline constexpr std::uint64_t scatter = 4;
inline constexpr std::uint64_t first_pilot = 1000;
}  // namespace stream

}  // namespace lander
