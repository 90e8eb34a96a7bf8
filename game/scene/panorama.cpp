#include <limits>

#include "game/scene/scenery.hpp"

namespace lander {
namespace {

/// The top of the terrain, of a cave or of a lake.
double skyline_at(const Level& level, std::span<const BackWall> back_walls, double x) {
  double top = height_at(level.rules.ground.profile(), x);
  if (level.design.sea != Sea::none) top = std::max(top, level.design.sea_level);
  for (const BackWall& wall : back_walls) {
    if (x >= wall.shape.top.a.x && x <= wall.shape.top.b.x) top = std::max(top, wall.shape.top.y_at(x));
  }
  for (const Field& field : level.design.fields) {
    if (field.look == FieldLook::water && std::abs(x - field.position.x) <= field.size.x / 2)
      top = std::max(top, field.position.y + field.size.y / 2);
  }
  return top;
}

double horizon_of(const Level& level, std::span<const BackWall> back_walls) {
  constexpr int samples = 48;
  double total = 0;
  for (int i = 0; i < samples; ++i)
    total += skyline_at(level, back_walls, level.rules.world.width * (i + 0.5) / samples);
  // Over a high roof, the far land would crowd the instruments.
  const bool fixed = level.design.camera == CameraMode::fixed;
  return fixed ? std::min(total / samples, 0.58 * level.rules.world.height) : total / samples;
}

/// How far a place is from all that a player needs to see. It is negative in rock.
double room_at(const Level& level, Vec2 place) {
  const Rules& rules = level.rules;
  double room = 0.5 * engine::length(rules.start.position - place);
  const auto keep_from = [&](Vec2 point) { room = std::min(room, engine::length(point - place)); };
  for (const Sign& sign : level.design.signs) {
    for (const double aside : {-0.1, 0.0, 0.1}) keep_from(sign.position + Vec2{aside * rules.world.width, 0});
  }
  for (const Pickup& pickup : level.design.pickups) keep_from(pickup.position);
  for (const Field& field : level.design.fields)
    keep_from({field.position.x, std::min(place.y, field.position.y + field.size.y / 2)});
  for (const Pad& pad : rules.ground.pads()) keep_from(pad.centre() + Vec2{0, 2 * rules.craft.size.y});
  rules.ground.outlines().search(
      [&](const engine::Box& box) { return box.squared_distance_to(place) < room * room; },
      [&](std::size_t, const engine::Segment& edge) { keep_from(edge.nearest_to(place)); });
  return rules.ground.is_buried(place) ? -room : room;
}

}  // namespace

Panorama panorama_of(const Scenery& scenery) {
  const Level& level = *scenery.level;
  const World& world = level.rules.world;
  const double horizon = horizon_of(level, scenery.back_walls);
  const bool low = lies_low(level.design.sky);
  const double height = std::min(low ? horizon + 0.27 * world.height : world.height, 0.71 * world.height);
  Panorama best{horizon, {0, height}};
  double most_room = std::numeric_limits<double>::lowest();
  for (int percent = 18; percent <= 82; percent += 4) {
    const Vec2 place{world.width * percent / 100, height};
    // With room enough, a place to one side is better, since the cards are in the middle.
    const double room = std::min(room_at(level, place), 0.2 * world.height) -
                        0.001 * world.height * std::abs(std::abs(percent - 50) - 32);
    if (room <= most_room) continue;
    most_room = room;
    best.opening = place;
  }
  return best;
}

}  // namespace lander
