#pragma once

#include <memory>
#include <vector>

#include "engine/core/polygon.hpp"
#include "game/levels/level.hpp"
#include "game/scene/bodies.hpp"
#include "game/scene/consequences.hpp"
#include "game/scene/rock_light.hpp"

namespace lander {

struct BackWall {
  engine::Trapezoid shape;
  /// If the wall reaches past the end of a roof, this is the x of that end. The wall's top then fades into
  /// the sky.
  std::optional<double> roof_end;
};

/// Where a level's backdrop must lie to be seen past its ground.
struct Panorama {
  double horizon = 0;  ///< The height in the world at which the far land stands.
  Vec2 opening{0, 0};  ///< A place in the world with free sky round it, for the sun or a planet.
};

/// A sun and a giant planet lie near the horizon, and all else hangs high.
constexpr bool lies_low(Sky sky) {
  return sky == Sky::sun || sky == Sky::giant;
}

/// A small mark on the face of the rock: some snow, a window, a block of stone.
struct Patch {
  enum class Ink : std::uint8_t { cover, light, shadow, lamp };

  std::array<Vec2, 4> corners;
  Ink ink;
  double near_opacity;  ///< At the first two corners.
  double far_opacity;
};

/// A level's solid shapes, cut up for drawing. For a large level that takes a while, so the job that reads
/// the level makes it.
struct Scenery {
  LevelPtr level;
  std::vector<engine::Trapezoid> rock_fill;  ///< Of the rocks that are not bodies.
  /// The lines where solid meets sky. If `whole_profile` is set, all of `profile` is such a line too, and is
  /// not repeated here.
  std::vector<std::vector<Vec2>> edges;
  bool whole_profile = true;
  std::vector<Body> bodies;
  std::vector<Ornament> ornaments;
  Consequences consequences;
  Profile profile;  ///< The terrain's outline between the world's sides.
  /// Land to the left and the right of a world that does not wrap, so that a wide window is filled. No lander
  /// gets there.
  std::array<Profile, 2> outskirts;
  std::vector<BackWall> back_walls;
  RockLight light;
  std::vector<Patch> facing;
  Panorama panorama;
};

using SceneryPtr = std::shared_ptr<const Scenery>;

SceneryPtr scenery_of(const LevelPtr& level);

/// The rock that shows behind a level's caves, and is not solid. A cave is what lies under a large rock that
/// is joined to the ground or to the world's sides; one that floats has sky beneath it.
std::vector<BackWall> back_walls_of(const Rules& rules);

// These two need a `scenery` that has its level, its edges and its back walls already.
Panorama panorama_of(const Scenery& scenery);
/// The marks that give the ground its `surface`. All lie within what is solid.
std::vector<Patch> facing_of(const Scenery& scenery);

/// Whether a point, which may be beyond the world's sides, is in anything solid that stands still.
bool is_in_rock(const Rules& rules, Vec2 place);

/// Whether a point is in a rock of some material that stands still, and so has a pattern of its own.
bool is_in_still_body(const Rules& rules, Vec2 place);

}  // namespace lander
