#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/sim/rules.hpp"

namespace lander {

inline constexpr std::int64_t level_format = 1;
inline constexpr std::size_t most_points = 100'000;

enum class CameraMode : std::uint8_t { fixed, follow };
enum class Theme : std::uint8_t { moon, mars, ice, vector };

struct Generator {
  std::uint32_t divisions = 16;
  double ground_height = 60;
  double mountain_height = 180;
  bool operator==(const Generator&) const = default;
};

struct PadDesign {
  double left = 0;
  double right = 0;
  std::optional<double> y;
  std::int64_t multiplier = 1;
  bool operator==(const PadDesign&) const = default;
};

/// A level as its file words it: editable, and not yet known to be valid. `build_level` makes a `Level` of
/// it.
struct Design {
  std::int64_t format = level_format;
  std::string name;
  std::string briefing;
  std::uint32_t seed = 0;

  World world;
  double time_scale = 1;
  CameraMode camera = CameraMode::fixed;
  Theme theme = Theme::moon;

  std::optional<std::vector<Vec2>> points;
  std::optional<Generator> generator;
  std::vector<PadDesign> pads;
  std::vector<Rock> rocks;

  std::optional<Vec2> position;
  Vec2 velocity{0, 0};
  double angle = 0;
  double fuel = Start{}.fuel;
  Craft craft;
  bool held = true;

  Limits limits;
  Scoring scoring;
  std::optional<std::int64_t> silver;
  std::optional<std::int64_t> gold;

  Vec2 start_position() const { return position.value_or(Vec2{world.width / 2, world.height * 85 / 100}); }
  bool operator==(const Design&) const = default;
};

}  // namespace lander
