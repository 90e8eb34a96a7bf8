#include <fmt/format.h>

#include "game/view/world/world_painter.hpp"
#include "tests/game/view/pixels.hpp"
#include "tests/rig/rig.hpp"

namespace lander::test {
namespace {

bool has_back_wall(const Scenery& scenery, Vec2 place) {
  return std::ranges::any_of(scenery.back_walls, [&](const BackWall& back) {
    const engine::Trapezoid& wall = back.shape;
    return place.x >= wall.top.a.x && place.x <= wall.top.b.x && place.y <= wall.top.y_at(place.x) &&
           place.y >= wall.bottom.y_at(place.x);
  });
}

std::string flat_ground_with_rock(std::string_view corners) {
  return fmt::format("{}[[rock]]\npoints = [{}]\n[lander]\nposition = [640, 200]\n", flat_ground, corners);
}

/// A thick roof over the pad, on a pillar at its right.
constexpr std::string_view cave_roof =
    "[100, 400], [1100, 400], [1100, 100], [1200, 100], [1200, 520], [100, 520]";

TEST(Scenery, TheHollowHasAWallBehindItsTubeAndItsSkylightAndSkyAboveThem) {
  const SceneryPtr scenery = scenery_of(level_from(*Catalogue().find("hollow").read()));
  for (const Vec2 inside : {Vec2{460, 560}, {700, 400}, {1260, 500}, {1960, 300}, {2190, 330}})
    EXPECT_TRUE(has_back_wall(*scenery, inside)) << inside.x;
  for (const Vec2 outside : {Vec2{260, 940}, {450, 800}, {1500, 1000}})
    EXPECT_FALSE(has_back_wall(*scenery, outside)) << outside.x;
}

TEST(Scenery, ARoofMakesACaveButAnIslandOrACraneDoesNot) {
  const auto is_cave = [](std::string_view corners) {
    return has_back_wall(*scenery_of(level_from(flat_ground_with_rock(corners))), {1000, 300});
  };
  EXPECT_TRUE(is_cave(cave_roof));
  EXPECT_FALSE(is_cave("[700, 400], [1100, 400], [1100, 520], [700, 520]"));
  EXPECT_FALSE(is_cave("[900, 400], [1100, 400], [1100, 100], [1120, 100], [1120, 420], [900, 420]"));
}

TEST(Scenery, ACaveIsDarkerThanItsRockAndTheLanderLightsIt) {
  const auto brightness_at = [](Vec2 lander, Vec2 place) {
    Rig rig(flat_ground_with_rock(cave_roof));
    rig.flight().edit_state({.position = lander, .fuel = 50});
    rig.texts();
    return brightness(colour_at(rig.renderer.picture(), {place.x, 720 - place.y}));
  };
  const Vec2 wall{301, 251};
  const int lit = brightness_at({260, 250}, wall);
  EXPECT_GT(lit, 2 * brightness_at({1000, 250}, wall));
  EXPECT_LT(lit, brightness_at({260, 250}, {301, 510}));
}

TEST(Scenery, ALanderWhoseLoadIsDashedKeepsItsLampAndDoesNotBlaze) {
  const Attempt attempt(level_from(flat_ground_with_rock(cave_roof)));
  const SceneryPtr scenery = scenery_of(attempt.level());
  const auto wall_beside = [&](Phase phase, bool dashed) {
    engine::DrawList list;
    const engine::ControlLabels labels;
    const Canvas canvas{list, {1280, 720}, 1, palette_for(Theme::moon), {{}, labels}};
    const State lander{.position = {260, 250}, .phase = phase, .sling = {.dashed = dashed}};
    WorldPainter().draw(canvas, {.scenery = scenery.get(),
                                 .camera = {{640, 360}, 1, canvas.size},
                                 .lander = lander,
                                 .attempt = &attempt});
    return colour_at(list, {301, 469});
  };
  EXPECT_EQ(wall_beside(Phase::crashed, true), wall_beside(Phase::flying, false));
  EXPECT_NE(wall_beside(Phase::crashed, false), wall_beside(Phase::flying, false));
}

TEST(Scenery, SkyAndGroundFillAWindowOfAnyShape) {
  const std::string shaft =
      "world = {width = 300, height = 1500, edges = 'walls'}\nterrain.points = [[0, 400], [300, 400]]\n"
      "pad = [{left = 100, right = 200}]\nlander.position = [150, 900]";
  for (const std::string& level :
       {*Catalogue().find("apollo").read(), *Catalogue().find("hollow").read(), shaft}) {
    Rig rig(level);
    for (const Vec2 size : {Vec2{390, 844}, {1280, 720}, {5120, 1080}}) {
      rig.texts(size);
      for (int i = 0; i < 36; ++i) {
        const Vec2 pixel = Vec2{i % 6 * 0.199 + 0.002, std::floor(i / 6.0) * 0.199 + 0.002} * size;
        EXPECT_EQ(colour_at(rig.renderer.picture(), pixel).a, 255) << pixel.x << ", " << pixel.y;
      }
    }
  }
}

TEST(Scenery, ApolloFliesAModuleAndItsGroundGoesOnPastTheWalls) {
  const SceneryPtr scenery = scenery_of(level_from(*Catalogue().find("apollo").read()));
  EXPECT_EQ(scenery->level->design.shape, Shape::module);
  EXPECT_EQ(scenery->outskirts[0].back(), scenery->profile.front());
  EXPECT_EQ(scenery->outskirts[1].front(), scenery->profile.back());
  for (const Profile& hills : scenery->outskirts) EXPECT_GT(engine::bounds_of(hills).size().y, 30);
}

/// A picture of nothing but beds, whose red is their tone.
engine::DrawList beds_seen_by(const Camera& camera, const engine::Trapezoid& shape) {
  Strata strata;
  strata.lay(camera, World{}, 7, 30);
  engine::DrawList list;
  strata.fill(list, shape,
              [](const Strata::Corner& corner) { return mix(rgb(0), rgb(0xff0000), 0.5 + corner.tone / 3); });
  return list;
}

TEST(Strata, FillAShapeExactlyInAboutAsManyPiecesAtAnyZoom) {
  const engine::Trapezoid shape{{{100, 700}, {1100, 500}}, {{100, 50}, {1100, 450}}};
  for (const double zoom : {0.4, 1.0, 7.0, 300.0, 1e5}) {
    const engine::DrawList list = beds_seen_by({{400, 200}, zoom, {1280, 720}}, shape);
    double area = 0;
    for (std::size_t i = 0; i < list.vertices().size(); i += 3) {
      const auto corner = [&](std::size_t k) {
        return Vec2{list.vertices()[i + k].x, list.vertices()[i + k].y};
      };
      area += std::abs(engine::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    EXPECT_NEAR(area, 350'000, 5) << zoom;
    EXPECT_THAT(list.vertices().size() / 3, testing::AllOf(testing::Gt(50), testing::Lt(1500))) << zoom;
  }
}

TEST(Strata, KeepTheirPlacesAsTheCameraMovesAndMeetAtTheSeam) {
  const engine::Trapezoid all{{{0, 720}, {1280, 720}}, {{0, 0}, {1280, 0}}};
  const engine::DrawList whole = beds_seen_by({{640, 360}, 1, {1280, 720}}, all);
  const engine::DrawList moved = beds_seen_by({{1077, 391}, 1, {1280, 720}}, all);
  for (int row = 1; row < 12; ++row) {
    const double y = 53.3 * row;
    EXPECT_NEAR(colour_at(whole, {700.5, y}).r, colour_at(moved, {263.5, y + 31}).r, 2) << y;
    EXPECT_NEAR(colour_at(whole, {0.01, y}).r, colour_at(whole, {1279.99, y}).r, 2) << y;
  }
}

}  // namespace
}  // namespace lander::test
