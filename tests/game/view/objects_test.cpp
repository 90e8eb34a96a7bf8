#include <fmt/format.h>

#include "engine/draw/passes.hpp"
#include "game/view/objects/changes.hpp"
#include "game/view/world/world_painter.hpp"
#include "tests/allocations/allocations.hpp"
#include "tests/game/view/pixels.hpp"
#include "tests/rig/rig.hpp"

namespace lander::test {
namespace {

using testing::Contains;
using testing::Not;

std::string level_with(std::string_view objects, std::string_view lander, std::string_view world = "") {
  return fmt::format(
      "[world]\ngravity = 0\n{}\n[terrain]\npoints = [[0, 100], [1280, 100]]\n"
      "[[pad]]\nname = 'home'\nleft = 580\nright = 700\n{}\n[lander]\n{}\n",
      world, objects, lander);
}

/// A level without gravity, drawn with no sky, at a pixel to the unit.
struct Exhibit {
  explicit Exhibit(std::string_view objects, std::string_view lander = "position = [100, 400]")
      : attempt(level_from(level_with(objects, lander))), scenery(scenery_of(attempt.level())) {}

  void fly_to(double seconds) {
    while (attempt.state().time() < seconds && attempt.state().flying()) attempt.fly({});
  }

  const engine::DrawList& picture() {
    list.clear();
    Canvas canvas{list, {1280, 720}, 1, palette_for(Theme::moon), {{}, labels}, attempt.state().time()};
    canvas.effects = effects;
    canvas.reduced_motion = reduced_motion;
    const Shot shot{.scenery = scenery.get(),
                    .camera = {{640, 360}, 1, canvas.size},
                    .ticks = static_cast<double>(attempt.state().tick),
                    .lander = attempt.state(),
                    .attempt = &attempt,
                    .age = attempt.state().tick};
    WorldPainter().draw(canvas, shot);
    return list;
  }

  Colour colour_of(Vec2 place) { return colour_at(picture(), {place.x + 0.3, 720 - place.y + 0.3}); }

  /// The corners of triangles and the ends of lines that are within a box of the world.
  std::vector<Vec2> marks_in(const Box& box, std::optional<Colour> colour = std::nullopt) {
    std::vector<Vec2> marks;
    const auto add = [&](float x, float y, Colour its) {
      if (box.contains({x, 720 - y}) && its == colour.value_or(its)) marks.emplace_back(x, 720 - y);
    };
    for (const auto& vertex : picture().vertices()) add(vertex.x, vertex.y, vertex.colour);
    for (const auto& line : list.lines()) add(line.x1, line.y1, line.colour);
    return marks;
  }

  Attempt attempt;
  SceneryPtr scenery;
  engine::ControlLabels labels;
  engine::DrawList list;
  bool effects = true;
  bool reduced_motion = false;
};

const std::string square_rock = "[[rock]]\npoints = [[800, 300], [900, 300], [900, 400], [800, 400]]\n";
const Box round_the_rock{{780, 280}, {920, 420}};

std::string timer_of(double seconds) {
  return fmt::format("[[trigger]]\nname = 'bell'\ndelay = {}\n", seconds);
}

TEST(Objects, EachMaterialFillsItsShapeExactlyAndHasItsOwnColour) {
  std::vector<Colour> seen;
  for (const std::string_view material :
       {"rock", "metal", "ice", "wood", "brick", "glass", "crystal", "plant"}) {
    Exhibit exhibit(
        fmt::format("[[rock]]\npoints = [[700, 300], [1000, 330], [860, 380], [950, 560], [720, 470]]\n"
                    "travel = [50, 0]\nmaterial = '{}'",
                    material));
    const Body& body = exhibit.scenery->bodies.at(0);
    double area = 0;
    for (const Facet& facet : body.surfacing.facets) area += std::abs(engine::polygon_area(facet.corners));
    EXPECT_NEAR(area, std::abs(engine::polygon_area(body.corners)), 0.1) << material;
    const Colour colour = exhibit.colour_of({780, 380});
    EXPECT_THAT(seen, Not(Contains(colour))) << material;
    seen.push_back(colour);
  }
}

TEST(Objects, ARockIsWholeUntilItGoesThenCrumblesAwayAndRewindBringsItBack) {
  Exhibit exhibit(square_rock + "until = 'bell'\n" + timer_of(1));
  exhibit.fly_to(0.99);
  const std::vector<Vec2> whole = exhibit.marks_in(round_the_rock);
  const std::uint32_t tick = exhibit.attempt.state().tick;
  EXPECT_EQ(exhibit.colour_of({820, 320}).a, 255);
  exhibit.fly_to(1.3);
  EXPECT_FALSE(exhibit.marks_in(round_the_rock).empty());
  EXPECT_TRUE(exhibit.marks_in(round_the_rock, palette_for(Theme::moon).edge).empty())
      << "it still looks solid";
  exhibit.fly_to(2.2);
  EXPECT_TRUE(exhibit.marks_in(round_the_rock).empty());
  exhibit.attempt.go_back_to(tick);
  EXPECT_EQ(exhibit.marks_in(round_the_rock), whole);
}

TEST(Objects, ARockToComeIsAnOutlineAndIsSolidFromItsFirstTick) {
  Exhibit exhibit(square_rock + "after = 'bell'\n" + timer_of(1));
  EXPECT_FALSE(exhibit.marks_in(round_the_rock).empty());
  EXPECT_EQ(exhibit.colour_of({820, 320}).a, 0);
  exhibit.fly_to(1);
  EXPECT_EQ(exhibit.colour_of({820, 320}).a, 255);
}

TEST(Objects, AKeyAndItsDoorShareABadgeAndATrapShowsNothing) {
  const std::string mover = "travel = [0, 100]\nmotion = 'once'\n";
  Exhibit exhibit(
      "[[pickup]]\nname = 'other'\nposition = [300, 600]\n"
      "[[pickup]]\nname = 'key'\nposition = [400, 400]\n"
      "[[trigger]]\nname = 'open'\nafter = 'key'\ndelay = 1\n"
      "[[trigger]]\nname = 'trap'\nposition = [600, 500]\nsize = [80, 80]\n"
      "[[rock]]\npoints = [[1000, 300], [1100, 300], [1050, 400]]\nstarts = 'trap'\n"
      "travel = [0, -100]\nmotion = 'once'\n"
      "[[rock]]\npoints = [[1000, 600], [1100, 600], [1050, 650]]\nuntil = 'other'\n" +
      square_rock + mover + "material = 'metal'\nstarts = 'open'\n");
  for (const Box& box : {Box{{380, 380}, {420, 420}}, round_the_rock}) {
    EXPECT_FALSE(exhibit.marks_in(box, badge_colour(1)).empty());
    EXPECT_TRUE(exhibit.marks_in(box, badge_colour(0)).empty());
  }
  EXPECT_TRUE(exhibit.marks_in({{550, 450}, {650, 550}}).empty());
}

TEST(Objects, TheSwitchOfAPlainRockThatSlidesUpShows) {
  Exhibit exhibit("[[trigger]]\nname = 'open'\nposition = [600, 500]\nsize = [80, 80]\n" + square_rock +
                  "travel = [0, 100]\nmotion = 'once'\nstarts = 'open'\n");
  for (const Box& box : {Box{{550, 450}, {650, 550}}, round_the_rock})
    EXPECT_FALSE(exhibit.marks_in(box, badge_colour(0)).empty());
}

TEST(Objects, AWrecksLoadFallsToTheGround) {
  Exhibit exhibit("[[load]]\nposition = [300, 200]\nrope = 200\n",
                  "position = [300, 160]\nvelocity = [0, -100]");
  exhibit.reduced_motion = true;
  exhibit.fly_to(2);
  ASSERT_TRUE(exhibit.attempt.state().wrecked() && exhibit.attempt.state().carrying());
  EXPECT_TRUE(exhibit.marks_in({{280, 180}, {320, 220}}, ink::cargo).empty());
  EXPECT_FALSE(exhibit.marks_in({{280, 100}, {320, 124}}, ink::cargo).empty());
}

TEST(Objects, DecorIsHazyUnlessItIsPaintAndRidesOnItsRock) {
  Exhibit exhibit(
      square_rock +
      "travel = [0, 200]\nperiod = 2\n"
      "[[decor]]\npoints = [[810, 310], [840, 310], [840, 340], [810, 340]]\ncolour = '#ff0000'\n"
      "[[decor]]\npoints = [[300, 310], [340, 310], [340, 340], [300, 340]]\ncolour = '#ff0000'\n");
  EXPECT_EQ(exhibit.colour_of({830, 320}), rgb(0xff0000));
  EXPECT_LT(exhibit.colour_of({330, 320}).r, 160);
  exhibit.fly_to(1);
  EXPECT_EQ(exhibit.colour_of({830, 520}), rgb(0xff0000));
}

TEST(Objects, WaterSplashesOnlyWithTheExtrasOn) {
  Exhibit exhibit("[[field]]\nposition = [300, 200]\nsize = [400, 200]\ndrag = 0.1\nlook = 'water'",
                  "position = [300, 340]\nvelocity = [0, -80]");
  const Box above{{200, 315}, {400, 400}};
  exhibit.fly_to(0.4);
  EXPECT_TRUE(exhibit.marks_in(above).empty());
  exhibit.fly_to(0.9);
  EXPECT_GT(exhibit.marks_in(above).size(), 10);
  exhibit.effects = false;
  EXPECT_TRUE(exhibit.marks_in(above).empty());
  exhibit.effects = exhibit.reduced_motion = true;
  EXPECT_TRUE(exhibit.marks_in(above).empty());
}

TEST(Objects, WithReducedMotionNoFieldMoves) {
  for (const std::string_view look : {"water", "steam", "wind", "gravity"}) {
    Exhibit exhibit(fmt::format(
        "[[field]]\nposition = [850, 350]\nsize = [200, 200]\npush = [9, 0]\npull = 5\nlook = '{}'", look));
    const std::vector<Vec2> moving = exhibit.marks_in(round_the_rock);
    exhibit.fly_to(0.5);
    EXPECT_NE(exhibit.marks_in(round_the_rock), moving) << look;
    exhibit.reduced_motion = true;
    const std::vector<Vec2> still = exhibit.marks_in(round_the_rock);
    exhibit.fly_to(1);
    EXPECT_EQ(exhibit.marks_in(round_the_rock), still) << look;
  }
}

TEST(Objects, APulsingFieldWarnsBeforeItComesOn) {
  Exhibit exhibit("[[field]]\nposition = [850, 350]\nsize = [100, 100]\npush = [0, 30]\nperiod = 8");
  exhibit.fly_to(5);
  EXPECT_TRUE(exhibit.marks_in(round_the_rock, ink::amber).empty());
  exhibit.fly_to(7.4);
  EXPECT_FALSE(exhibit.marks_in(round_the_rock, ink::amber).empty());
}

TEST(Objects, ASlackRopeSagsAndATautOneIsStraight) {
  Exhibit exhibit("[[load]]\nposition = [300, 400]\nrope = 100\nmass = 0.1",
                  "position = [340, 414]\nvelocity = [30, 0]");
  const Box under_the_rope{{316, 300}, {336, 401}};
  exhibit.fly_to(0.5);
  ASSERT_TRUE(exhibit.attempt.state().carrying());
  EXPECT_FALSE(exhibit.marks_in(under_the_rope).empty());
  exhibit.fly_to(2);
  EXPECT_TRUE(exhibit.marks_in(under_the_rope).empty());
  EXPECT_FALSE(exhibit.marks_in({{340, 404}, {360, 410}}).empty());
}

TEST(Objects, AKnockShowsThePlatesThatAreLeft) {
  Exhibit exhibit("", "position = [300, 120]\nvelocity = [0, -20]\narmour = 2");
  EXPECT_FALSE(lines_in(exhibit.picture(), ink::guide));
  exhibit.fly_to(1);
  ASSERT_EQ(exhibit.attempt.state().knocks, 1);
  // Of two plates, the upper one is left.
  EXPECT_LT(lines_in(exhibit.picture(), ink::guide).value().max.y, 720 - exhibit.attempt.state().position.y);
  exhibit.fly_to(3);
  EXPECT_FALSE(lines_in(exhibit.picture(), ink::guide));
}

TEST(Objects, ATimerShowsIfItMattersAndAChangeOutOfViewIsPointedAt) {
  const std::string lander = "position = [100, 160]";
  Rig idle(level_with(timer_of(5), lander));
  idle.run(120);
  EXPECT_THAT(idle.texts(), Not(Contains("bell")));

  Rig rig(
      level_with("[[rock]]\npoints = [[800, 3000], [900, 3000], [900, 3100]]\nuntil = 'bell'\n" + timer_of(5),
                 lander, "height = 4000\ncamera = 'follow'"));
  rig.run(120);
  EXPECT_THAT(rig.texts(), testing::IsSupersetOf({"bell", "0:04.0"}));
  rig.run(540);
  EXPECT_THAT(rig.texts(), Contains("rock is gone"));
  EXPECT_THAT(rig.texts(), Not(Contains("bell")));
  rig.run(480);
  EXPECT_THAT(rig.texts(), Not(Contains("rock is gone")));
}

TEST(Objects, OneOfEverythingTakesEightDrawCallsAndAllocatesNothing) {
  struct : engine::Renderer {
    void render(const engine::DrawList&, Vec2) override {}
  } nowhere;
  Rig rig(read_text(source_path("tests/data/gallery.toml")), {}, "thrust:290-400");
  rig.loop.draw(nowhere, {1280, 720});
  std::vector<engine::Pass> passes;
  for (int moment = 0; moment < 14; ++moment) {
    rig.run(60);
    const std::size_t before = allocations();
    rig.loop.draw(nowhere, {1280, 720});
    EXPECT_EQ(allocations(), before) << rig.state().tick;
    rig.texts();
    engine::plan_passes(rig.renderer.picture(), passes);
    EXPECT_LE(passes.size(), 8) << rig.state().tick;
  }
  EXPECT_EQ(rig.state().events.fired, 0b1101U);
}

}  // namespace
}  // namespace lander::test
