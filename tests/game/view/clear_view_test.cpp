#include <fmt/format.h>

#include "game/view/effects/lander_figure.hpp"
#include "tests/game/view/pixels.hpp"
#include "tests/game/view/shown_texts.hpp"

namespace lander::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

/// The box round all the triangles of one colour, in a frame that this draws.
std::optional<Box> shape_in(Rig& rig, Colour colour) {
  rig.texts();
  std::optional<Box> bounds;
  for (const engine::DrawList::Vertex& vertex : rig.renderer.picture().vertices()) {
    const Box at{{vertex.x, vertex.y}, {vertex.x, vertex.y}};
    if (vertex.colour == colour) bounds = bounds.value_or(at).with(at);
  }
  return bounds;
}

std::optional<Box> close_up_in(Rig& rig) {
  return shape_in(rig, palette_for(Theme::moon).label);
}

/// In the usual window, for the usual world.
Box on_screen(Vec2 low, Vec2 high) {
  return {{low.x, 720 - high.y}, {high.x, 720 - low.y}};
}

/// A drop onto the first stop. The second is high on the other side, where the close-up would like to be.
std::string low_and_high_stops(std::string_view more = "") {
  return fmt::format(R"(
terrain.points = [[0, 100], [1280, 100]]
lander.position = [900, 135]
pad = [{{name = "low", left = 820, right = 980}}, {{name = "high", left = 100, right = 240, y = 500, floating = true}}]
stop = [{{pad = "low", text = "Now up."}}, {{pad = "high"}}]
{})",
                     more);
}

TEST(ClearView, TheCloseUpAndTheReadoutShowOnTheWayInAndNotOnTakeOff) {
  Rig rig(low_and_high_stops());
  rig.run(60);
  EXPECT_FALSE(close_up_in(rig).value().overlaps(on_screen({100, 480}, {240, 540})));
  EXPECT_THAT(rig.texts(), Contains(StartsWith("✓ ↓")));
  while (!rig.state().resting()) rig.run(1);
  rig.hold("up");
  rig.run(30);
  for (int moment = 0; moment < 8; ++moment) {
    rig.run(15);
    EXPECT_FALSE(close_up_in(rig)) << moment;
    EXPECT_THAT(rig.texts(), Not(Contains(StartsWith("✓ ")))) << moment;
  }
  EXPECT_TRUE(rig.state().in_air());
}

TEST(ClearView, TheCloseUpFollowsAPausedFlightThroughTime) {
  Rig rig(low_and_high_stops());
  rig.run(60);
  ASSERT_TRUE(close_up_in(rig));
  rig.tap("p");
  State far_away = rig.state();
  far_away.position = {400, 600};
  ASSERT_TRUE(rig.flight().edit_state(far_away));
  rig.run(1);
  EXPECT_FALSE(close_up_in(rig));
}

TEST(ClearView, APadThatHasGoneGetsNoCloseUp) {
  const std::string ledge = flat_ground +
                            "[lander]\nposition = [300, 450]\n[[trigger]]\nname = 'soon'\n"
                            "[[pad]]\nleft = 200\nright = 400\ny = 400\nfloating = true\n";
  for (const bool goes : {false, true}) {
    Rig rig(ledge + (goes ? "until = 'soon'" : ""));
    rig.run(60);
    EXPECT_EQ(close_up_in(rig).has_value(), !goes);
  }
}

TEST(ClearView, FarFromAPadThereIsNoReadoutNoHintAndNoEmptyLabel) {
  Rig rig(flat_ground + "[lander]\nposition = [300, 560]", {.windowed = true});
  EXPECT_THAT(rig.texts(), IsSupersetOf({"help", "menu"}));
  rig.tap("left");
  rig.run(60);
  EXPECT_THAT(rig.screen(), Not(testing::ContainsRegex("help|menu|✓ |BRAKE")));
  Rig mission(read_text(source_path("tests/data/missions/ore-run.toml")));
  EXPECT_THAT(mission.texts(), Contains("STOP"));
  EXPECT_THAT(mission.texts(), Not(Contains("CARGO")));
}

TEST(ClearView, CardsKeepOffSignsAndDoors) {
  const std::string things = R"(
sign = [{position = [640, 570], text = "Mind the door, which is just below this sign"}]
rock = [{points = [[600, 330], [620, 330], [620, 480], [600, 480]], travel = [0, 30]}]
)";
  Rig rig(low_and_high_stops(things), {.windowed = true});
  const auto expect_clear = [&](std::string_view card) {
    const Box box = shape_in(rig, ink::panel.faded(0.88)).value();
    EXPECT_FALSE(box.overlaps(on_screen({520, 555}, {760, 585}))) << card << " is over the sign";
    EXPECT_FALSE(box.overlaps(on_screen({600, 360}, {620, 480}))) << card << " is over the door";
    EXPECT_FALSE(box.overlaps(on_screen({100, 490}, {240, 510}))) << card << " is over a pad";
  };
  expect_clear("the briefing");
  rig.tap("left");
  while (!rig.state().resting()) rig.run(1);
  expect_clear("the stop's card");
}

TEST(ClearView, NoArrowPointsAtAPadThatIsInView) {
  Rig rig(
      "world = {width = 1280, height = 720, gravity = 5, camera = 'follow'}\n"
      "lander.position = [640, 1500]\n" +
      flat_ground);
  std::array<int, 2> moments{};
  for (; rig.state().flying(); rig.run(20)) {
    const bool pointed_at = rig.screen().find(" away") != std::string::npos;
    const std::optional<Box> pad = lines_in(rig.renderer.picture(), palette_for(Theme::moon).pad);
    const bool in_view = pad && pad->max.y < 715;
    EXPECT_FALSE(pointed_at && in_view) << rig.state().tick;
    ++moments[pointed_at ? 1 : 0];
  }
  EXPECT_THAT(moments, testing::Each(testing::Gt(3)));
}

TEST(ClearView, TheLanderIsNeverBehindTheInstrumentsWhileItIsInTheWorld) {
  for (const std::string_view camera : {"fixed", "follow"}) {
    Rig rig(
        fmt::format("world = {{gravity = 0, camera = '{}'}}\n"
                    "lander = {{position = [640, 500], velocity = [0, 100]}}\n{}",
                    camera, flat_ground));
    for (; rig.state().position.y < 720; rig.run(20)) {
      rig.texts();
      EXPECT_GT(lines_in(rig.renderer.picture(), lander_parts()[4].edge).value().min.y, 100) << camera;
    }
  }
}

TEST(ClearView, DangerHasATriangleAndAFrame) {
  Rig rig(flat_ground + "[lander]\nposition = [300, 400]\nfuel = 100\nvelocity = [0, 0]");
  EXPECT_FALSE(shape_in(rig, ink::danger.faded(0.14)));
  rig.flight().edit_state({.position = {300, 400}, .fuel = 10});
  EXPECT_TRUE(shape_in(rig, ink::danger.faded(0.14)));
  EXPECT_THAT(rig.texts(), IsSupersetOf({"FUEL LOW", "▲"}));
}

TEST(ClearView, ArmourAndWhatATriggerSaysAreShown) {
  Rig rig(
      "trigger = [{name = 'late', delay = 0.5, text = 'That did not sound good.'}]\n"
      "world.gravity = 0\nlander.armour = 2\n" +
      flat_ground);
  EXPECT_THAT(rig.texts(), IsSupersetOf({"ARMOUR", "◆◆"}));
  EXPECT_THAT(rig.screen(), Not(HasSubstr("sound good")));
  rig.run(ticks_per_second);
  EXPECT_THAT(rig.screen(), HasSubstr("That did not sound good."));
  rig.run(5 * ticks_per_second);
  EXPECT_THAT(rig.screen(), Not(HasSubstr("sound good")));
}

TEST(ClearView, AHintIsAButtonForTheMouseAndNamesTheDeviceInUse) {
  Rig rig(flat_ground, {.windowed = true});
  rig.tap("left");
  rig.tap("p");
  EXPECT_THAT(rig.texts(), IsSupersetOf({"P", "resume"}));
  rig.tap("pad_guide");
  EXPECT_THAT(rig.texts(), IsSupersetOf({"Start", "resume"}));
  const auto targets = rig.game.targets().all();
  rig.click(std::ranges::find(targets, Cue{Act::pause}, &TapTarget::cue)->box.centre());
  EXPECT_FALSE(rig.flight().paused());
}

}  // namespace
}  // namespace lander::test
