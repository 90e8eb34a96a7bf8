#include "game/editor/model/piece.hpp"
#include "game/editor/model/rehearsal.hpp"
#include "game/levels/event_names.hpp"
#include "tests/game/editor/mouse.hpp"
#include "tests/support/fixtures.hpp"

namespace lander {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class EditingEvents : public testing::Test {
 protected:
  const Design& design() const { return editor.design(); }
  const Rock& door() const { return design().rocks.at(0); }
  Vec2 place_of(Handle handle) const { return editor.shapes().place_of(handle); }

  void use(std::string_view tool, Vec2 from, std::optional<Vec2> to = {}) {
    editor.use(test::tool(tool));
    to ? test::drag(editor, from, *to) : test::click(editor, from);
  }

  void remove_at(Handle handle) {
    use("Select", place_of(handle));
    editor.delete_selection();
  }

  void type_name(std::string_view table, std::size_t item, std::initializer_list<std::string> keystrokes) {
    for (const std::string& name : keystrokes)
      ASSERT_TRUE(editor.slide(test::key_at(std::string(table) + ".name"), name, item));
    editor.finish();
  }

  void duplicate(const Selection& selection) {
    ASSERT_TRUE(editor.change([&](Design& edited) { return duplicate_selection(edited, selection, 10); }));
  }

 public:
  const Vec2 on_key{300, 400};
  const Vec2 on_door{880, 330};
  const Design first{.points = std::vector<Vec2>{{0, 100}, {1280, 100}},
                     .pads = {{.left = 100, .right = 200, .name = "base"}, {.left = 1000, .right = 1100}},
                     .rocks = {{{{800, 300}, {900, 300}, {900, 400}, {800, 400}}}},
                     .pickups = {{.position = on_key, .score = 1}}};
  LevelText level_text{first};
  Editor editor{level_text};
};

TEST_F(EditingEvents, ALinkNamesItsSourceAndIsOneStepOfUndo) {
  use("Until", on_key, on_door);
  EXPECT_EQ(design().pickups[0].event.name, "pickup 1");
  EXPECT_EQ(door().presence.until.name, "pickup 1");
  EXPECT_THAT(editor.built().problems, IsEmpty());
  use("After", on_key, on_door);
  EXPECT_EQ(door().presence, (Presence{.after = {{"pickup 1"}}}));
  editor.undo();
  editor.undo();
  EXPECT_EQ(design(), first);
  use("After", on_key, Vec2{500, 600});
  use("Until", on_key, place_of({"pad", 0}));
  EXPECT_EQ(design(), first);
}

TEST(EventLinks, TheWordsOfLinksThatRunSideBySideLieApart) {
  Design design{.points = std::vector<Vec2>{{0, 100}, {1280, 100}},
                .pickups = {{.position = {100, 400}, .score = 1, .event = {"key"}}}};
  for (const double y : {400, 405, 410, 415}) {
    design.rocks.push_back({{{1100, y}, {1120, y}, {1110, y + 4}}});
    design.rocks.back().presence.after.names = {"key"};
  }
  const Shapes shapes(design);
  std::vector<double> places;
  for (const Link& link : shapes.links()) places.push_back(shapes.place_of(link.handle).x);
  std::ranges::sort(places);
  ASSERT_EQ(places.size(), 4);
  for (std::size_t i = 1; i < places.size(); ++i) EXPECT_GT(places[i] - places[i - 1], 70);
}

TEST_F(EditingEvents, DeletingALinkOrItsSourceLeavesNoNameThatNothingFires) {
  use("Trigger", {400, 500}, Vec2{500, 600});
  use("After", {420, 520}, on_door);
  use("After", on_key, on_door);
  EXPECT_THAT(door().presence.after.names, ElementsAre("trigger", "pickup 1"));
  remove_at({"rock", 0, Part::after, 0});
  EXPECT_THAT(door().presence.after.names, ElementsAre("pickup 1"));
  remove_at({"pickup", 0});
  EXPECT_EQ(door(), first.rocks[0]);
}

TEST_F(EditingEvents, ARenamedEventTakesItsUsesAndNoOthersWhileItIsTyped) {
  use("Trigger", {400, 500});
  use("After", place_of({"trigger", 0}), on_door);
  use("Until", on_key, on_door);
  type_name("pickup", 0, {"", "time", "timer", "timer key"});
  EXPECT_EQ(door().presence, (Presence{{{"timer"}}, {"timer key"}}));
  EXPECT_THAT(event_names(design()), ElementsAre("timer key", "timer"));

  type_name("pickup", 0, {"timer"});
  type_name("pickup", 0, {"key"});
  EXPECT_EQ(door().presence, (Presence{{{"timer"}}, {"timer"}}));
}

TEST_F(EditingEvents, ACopyOfAKeyAndItsDoorWorksByItself) {
  use("Until", on_key, on_door);
  duplicate({{"rock", 0}});
  duplicate({{"rock", 0}, {"pickup", 0}});
  EXPECT_EQ(design().rocks[1].presence.until.name, "pickup 1");
  EXPECT_EQ(design().rocks[2].presence.until.name, "pickup 2");
  EXPECT_EQ(design().pickups[1].event.name, "pickup 2");
}

TEST_F(EditingEvents, ATriggerIsABoxOrATimerAndNeverHalfOfEach) {
  use("Trigger", {400, 500});
  EXPECT_FALSE(design().triggers[0].position);
  duplicate({{"trigger", 0}});
  ASSERT_TRUE(editor.set(test::key_at("trigger.position"), Vec2{300, 600}, 1));
  EXPECT_TRUE(editor.built().level);
  ASSERT_TRUE(editor.set(test::key_at("trigger.size"), {}, 1));
  EXPECT_EQ(design().triggers[1], (Trigger{.event = {"timer 2"}, .delay = 10}));
}

TEST_F(EditingEvents, ALoadLiesOnTheGroundAndFollowsItsPad) {
  use("Load", {600, 105}, place_of({"pad", 1}));
  EXPECT_EQ(design().loads.at(0), (Load{.position = {600, 112}, .to = "pad 2"}));
  type_name("pad", 1, {"dock"});
  EXPECT_EQ(design().loads[0].to, "dock");
  use("Select", place_of({"load", 0, Part::destination}), place_of({"pad", 0}));
  use("Select", place_of({"load", 0, Part::rope}), Vec2{600, 202});
  EXPECT_EQ(design().loads[0], (Load{.position = {600, 112}, .rope = 90, .to = "base"}));
  remove_at({"pad", 0});
  EXPECT_EQ(design().loads[0].to, "");
}

TEST_F(EditingEvents, APathGrowsFromATravelAtItsEndOrOnALeg) {
  use("Travel", on_door, on_door + Vec2{0, 200});
  use("Path", {650, 550});
  use("Path", {850, 450});
  EXPECT_EQ(door().motion, (Motion{.path = {{{0, 100}, {0, 200}, {-200, 200}}}}));
  use("Select", {650, 550}, Vec2{-900, 550});
  EXPECT_EQ(door().motion.path->back(), Vec2(-800, 200));
  for (int point = 0; point < 3; ++point) remove_at({"rock", 0, Part::waypoint, 0});
  EXPECT_EQ(design(), first);
}

TEST_F(EditingEvents, APivotGoesWithItsRockAndAMirrorImageSpinsTheOtherWay) {
  use("Spin", on_door, on_door + Vec2{60, 0});
  const double spin = door().motion.spin;
  EXPECT_EQ(spin, 35);
  use("Spin", {850, 350}, Vec2{820, 350});
  use("Select", on_door, on_door + Vec2{10, 20});
  EXPECT_EQ(door().motion.pivot, Vec2(830, 370));
  ASSERT_TRUE(editor.change([&](Design& edited) { return mirror_selection(edited, {{"rock", 0}}); }));
  EXPECT_EQ(design().rocks.at(1).motion, (Motion{.spin = -spin, .pivot = Vec2{450, 370}}));
  remove_at({"rock", 0, Part::spin});
  EXPECT_EQ(door().motion, Motion{});
}

TEST_F(EditingEvents, DecorIsAnOutlineOrALine) {
  editor.use(test::tool("Decor"));
  test::drag_through(editor, {{100, 500}, {200, 500}, {150, 600}});
  test::drag(editor, {400, 500}, {600, 600});
  ASSERT_EQ(design().decor.size(), 2);
  EXPECT_EQ(design().decor[0].points.size(), 3);
  EXPECT_THAT(design().decor[1].points, ElementsAre(Vec2(400, 500), Vec2(600, 600)));
  EXPECT_TRUE(editor.built().level);
}

const std::string rehearsed = R"(terrain.points = [[0, 100], [1280, 100]]
pad = [{name = "base", left = 100, right = 200},
       {name = "lift", left = 400, right = 500, y = 200, floating = true, travel = [0, 100], motion = "once", period = 1, starts = "bell"}]
stop = [{pad = "lift", name = "aboard"}, {pad = "base"}]
pickup = {name = "key", position = [300, 400]}
trigger = {name = "bell", after = "key", delay = 2}
rock = {points = [[800, 300], [900, 300], [850, 400]], until = "bell"}
)";

TEST(Rehearsal, RunsTheTimersThatAChosenEventStarts) {
  const LevelPtr level = test::level_from(rehearsed);
  ASSERT_THAT(level->rules.events, ElementsAre("aboard", "key", "bell"));
  Rehearsal moment{.tick = 339};
  EXPECT_EQ(moment.state(level->rules).events, Events{});
  moment.chosen[1] = 100;
  EXPECT_TRUE(moment.state(level->rules).has_taken(0));
  EXPECT_FALSE((TakeOff{moment, Vec2{850, 330}}.state(level->rules)));
  moment.tick = 340;
  EXPECT_EQ(moment.state(level->rules).events.tick_of(2), 340);
  EXPECT_TRUE((TakeOff{moment, Vec2{850, 330}}.state(level->rules)));
}

TEST(Rehearsal, AFlightFromAStopRestsWhereItsPadIsThen) {
  const LevelPtr level = test::level_from(rehearsed);
  TakeOff take_off{.moment = {.tick = 600}, .stop = 1};
  take_off.moment.chosen[1] = 100;
  const engine::Result<State> state = take_off.state(level->rules);
  ASSERT_TRUE(state) << state.message();
  EXPECT_TRUE(state->resting());
  EXPECT_EQ(state->position, Vec2(450, 316));
  EXPECT_EQ(state->events.fired, 0b111);
  take_off.stop = 2;
  EXPECT_EQ(take_off.state(level->rules).message(), "the last stop ends the flight");
}

}  // namespace
}  // namespace lander
