#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/sim/ground.hpp"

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

inline constexpr std::size_t most_stops = 64;
inline constexpr std::size_t most_pickups = 64;

struct Stop {
  std::int8_t pad = 0;  ///< Its index among the pads.
  double cargo = 0;     ///< The mass that is carried from here to the next stop.
  bool operator==(const Stop&) const = default;
};

struct Pickup {
  Vec2 position{0, 0};
  double radius = 16;
  double fuel = 0;
  std::int64_t score = 0;
  bool operator==(const Pickup&) const = default;
};

/// A box, by its centre, that acts on a lander whose centre is in it.
struct Field {
  Vec2 position{0, 0};
  Vec2 size{100, 100};
  Vec2 push{0, 0};
  double pull = 0;
  double drag = 0;
  double period = 0;
  double phase = 0;

  /// Whether it acts in the tick that follows `tick` earlier ones.
  bool is_on(std::uint32_t tick) const { return period == 0 || cycle_share(period, phase, tick) < 0.5; }
  engine::Box box() const { return {position - size * 0.5, position + size * 0.5}; }
  bool operator==(const Field&) const = default;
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
};

/// Which random stream of the level's seed each use takes. Replays depend on the first three.
namespace stream {
inline constexpr std::uint64_t gusts = 1;
inline constexpr std::uint64_t terrain = 2;
inline constexpr std::uint64_t pad = 3;
inline constexpr std::uint64_t scatter = 4;
inline constexpr std::uint64_t first_pilot = 1000;
}  // namespace stream

}  // namespace lander
