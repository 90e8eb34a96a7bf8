#include "game/editor/model/links.hpp"
#include "game/levels/patch_level.hpp"
#include "tests/game/editor/mouse.hpp"
#include "tests/support/fixtures.hpp"

namespace lander {
namespace {

using test::click;
using test::drag;
using test::key_at;
using testing::ElementsAre;

class EditingAMission : public testing::Test {
 protected:
  const Design& design() const { return editor.design(); }
  Vec2 place_of(Handle handle) const { return editor.shapes().place_of(handle); }

  void stop_at(std::initializer_list<std::size_t> pads) {
    editor.use(test::tool("Stop"));
    for (const std::size_t pad : pads) click(editor, place_of({"pad", pad}));
    editor.use(test::tool("Select"));
  }

  std::vector<std::string> route() const {
    std::vector<std::string> names;
    for (const StopDesign& stop : design().stops) names.push_back(stop.pad);
    return names;
  }

  void remove_at(Handle handle) {
    editor.use(test::tool("Select"));
    click(editor, place_of(handle));
    editor.delete_selection();
  }

  void rename(std::size_t pad, const std::string& name) {
    ASSERT_TRUE(editor.slide(key_at("pad.name"), name, pad));
  }

 public:
  const Design first{.points = std::vector<Vec2>{{0, 100}, {1280, 100}},
                     .pads = {{.left = 100, .right = 200, .name = "base"},
                              {.left = 500, .right = 600, .name = "mine"},
                              {.left = 1000, .right = 1100}},
                     .rocks = {{{{900, 400}, {1100, 400}, {1000, 500}}}}};
  LevelText level_text{first};
  Editor editor{level_text};
};

TEST_F(EditingAMission, EachNewThingIsOneStepAndDrawsNoWarning) {
  for (const Tool& tool : tools()) {
    if (!tool.place) continue;
    editor.use(tool);
    click(editor, {300, 400});
    EXPECT_NE(design(), first);
    EXPECT_EQ(editor.selection().size(), 1U);
    // A trigger's warning is the prompt to link it.
    EXPECT_EQ(editor.built().problems.size(), tool.table == "trigger" ? 1U : 0U) << tool.name;
    editor.undo();
    EXPECT_EQ(design(), first);
  }
}

TEST_F(EditingAMission, ASlabFloatsOverAnotherPad) {
  editor.use(test::tool("Slab"));
  drag(editor, {520, 300}, {620, 340});
  EXPECT_EQ(design().pads.back(), (PadDesign{.left = 520, .right = 620, .y = 300, .floating = true}));
  EXPECT_TRUE(editor.built().level);
}

TEST_F(EditingAMission, APadGetsAHeightAsItFloatsAndLosesItsTravelAsItStops) {
  ASSERT_TRUE(editor.set(key_at("pad.floating"), true, 1));
  ASSERT_TRUE(editor.set(key_at("pad.travel"), Vec2{0, 50}, 1));
  EXPECT_FALSE(editor.set(key_at("pad.y"), {}, 1));
  EXPECT_TRUE(editor.built().level);
  ASSERT_TRUE(editor.set(key_at("pad.floating"), false, 1));
  EXPECT_TRUE(editor.built().level);
}

TEST_F(EditingAMission, ATravelIsDraggedOutChangedByItsArrowAndDeleted) {
  editor.use(test::tool("Travel"));
  drag(editor, {980, 420}, {880, 470}, {.grid = 10});
  EXPECT_EQ(design().rocks[0], (Rock{first.rocks[0].points, {{-100, 50}}}));
  drag(editor, place_of({"rock", 0, Part::travel}), {2000, 450});
  EXPECT_EQ(design().rocks[0].motion.travel, Vec2(180, 0));
  editor.nudge({-30, 5});
  EXPECT_EQ(design().rocks[0].motion.travel, Vec2(150, 5));
  remove_at({"rock", 0, Part::travel});
  EXPECT_EQ(design(), first);
}

TEST_F(EditingAMission, APadOnTheGroundThatIsGivenATravelFloats) {
  editor.use(test::tool("Travel"));
  click(editor, {550, 100});
  EXPECT_EQ(design(), first);
  drag(editor, {550, 100}, {550, 300});
  EXPECT_TRUE(design().pads[1].floating);
  EXPECT_EQ(design().pads[1].motion.travel, Vec2(0, 200));
  EXPECT_TRUE(editor.built().level);
}

TEST_F(EditingAMission, AMoverIsTakenWhereItIsShownAndItsTrackStaysInTheWorld) {
  ASSERT_TRUE(editor.set(key_at("rock.travel"), Vec2{-600, 0}));
  drag(editor, {380, 420}, {-900, 420}, {.ticks = 4 * ticks_per_second});
  EXPECT_EQ(design().rocks[0].points[0], Vec2(600, 400));
}

TEST_F(EditingAMission, APickupIsDraggedByItsMiddleAndSizedByItsRim) {
  editor.use(test::tool("Pickup"));
  drag(editor, {300, 400}, {300, 430});
  drag(editor, {330, 400}, {350, 400});
  drag(editor, {280, 380}, {-500, 390});
  ASSERT_EQ(design().pickups.size(), 1U);
  EXPECT_EQ(design().pickups[0].position, Vec2(0, 410));
  EXPECT_EQ(design().pickups[0].radius, 50);
  remove_at({"pickup", 0});
  EXPECT_EQ(design(), first);
}

TEST_F(EditingAMission, AFieldIsSizedByACornerAndPushesAlongItsArrow) {
  editor.use(test::tool("Field"));
  drag(editor, {200, 500}, {400, 200});
  drag(editor, {400, 500}, {500, 600});
  EXPECT_EQ(design().fields.at(0).box(), (engine::Box{{200, 200}, {500, 600}}));
  const double rest =
      engine::length(place_of({"field", 0, Part::arrow}) - Vec2{350, 400}) - design().fields[0].push.y;
  drag(editor, place_of({"field", 0, Part::arrow}), {350 - rest - 25, 400});
  EXPECT_EQ(design().fields[0].push, Vec2(-25, 0));
  editor.use(test::tool("Select"));
  drag(editor, {200, 300}, {210, 320});
  EXPECT_EQ(design().fields[0].position, Vec2(360, 420));
  editor.delete_selection();
  EXPECT_EQ(design(), first);
}

TEST_F(EditingAMission, NoMoreThingsAreAddedThanAFileMayHold) {
  editor.use(test::tool("Pickup"));
  for (int i = 0; i < 70; ++i) click(editor, {100, 200 + 50 * i});
  EXPECT_EQ(design().pickups.size(), most_pickups);
}

TEST_F(EditingAMission, StopsComeInTheOrderOfTheClicksAndNameTheirPads) {
  stop_at({1, 2, 2, 0, 1});
  EXPECT_THAT(route(), ElementsAre("mine", "pad 3", "base", "mine"));
  EXPECT_TRUE(editor.built().level);
  drag(editor, place_of({"stop", 3}), {1050, 150});
  EXPECT_THAT(route(), ElementsAre("mine", "pad 3", "base", "pad 3"));
}

TEST_F(EditingAMission, StopsFollowANameThatIsTypedThroughAnothersAndThroughNone) {
  stop_at({1, 0, 1});
  for (const char* const typed : {"", "b", "base", "base camp"}) {
    rename(1, typed);
    EXPECT_TRUE(editor.built().level) << typed;
  }
  editor.finish();
  EXPECT_THAT(route(), ElementsAre("base camp", "base", "base camp"));
  editor.undo();
  EXPECT_THAT(route(), ElementsAre("mine", "base", "mine"));
}

TEST_F(EditingAMission, APadTakesItsStopsWithItAndThoseThatMeetBecomeOne) {
  stop_at({0, 1, 0, 2});
  ASSERT_TRUE(editor.set(key_at("stop.cargo"), 0.5, 2));
  remove_at({"pad", 1});
  EXPECT_THAT(design().stops, ElementsAre(StopDesign{"base", 0.5}, StopDesign{"pad 3"}));
  remove_at({"stop", 0});
  EXPECT_THAT(route(), ElementsAre("pad 3"));
}

TEST_F(EditingAMission, AProblemWithAKeyIsPlacedAtItsThing) {
  stop_at({0, 1});
  drag(editor, place_of({"stop", 1}), {150, 150});
  EXPECT_EQ(editor.built().problems.at(0).where, place_of({"stop", 1}));
  editor.undo();
  ASSERT_TRUE(editor.set(key_at("rock.period"), 3.0));
  EXPECT_EQ(editor.built().problems.at(0).where, place_of({"rock", 0}));
}

TEST(SavingAMission, ARenamedPadAndItsStopsKeepTheirLinesAndComments) {
  const auto text = [](const std::string& name) {
    return "terrain.points = [[0, 100], [1280, 100]]\n[[pad]]\nname = \"" + name +
           "\" # ours\nleft = 0\nright = 90\n[[pad]]\nname = \"b\"\nleft = 200\nright = 290\n"
           "# out\n[[stop]]\npad = \"" +
           name + "\" # first\ncargo = 1\n# back\n[[stop]]\npad = \"b\"\n";
  };
  Design design = *read_design(text("a"));
  rename_pad(design, 0, "depot");
  EXPECT_EQ(*patch_level(text("a"), design), text("depot"));
}

}  // namespace
}  // namespace lander
