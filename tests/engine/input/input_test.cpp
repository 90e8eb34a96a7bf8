#include <fmt/format.h>

#include "engine/input/gamepad.hpp"
#include "engine/input/script.hpp"
#include "tests/support/fixtures.hpp"

namespace engine {
namespace {

using testing::HasSubstr;

constexpr Action jump = 0;
constexpr Action mute = 1;

TEST(InputMap, ATapBetweenTicksCountsInExactlyOne) {
  InputMap map;
  map.change({control("space"), 1}, jump);
  map.change({control("space"), 0}, jump);
  EXPECT_EQ(map.take_levels()[jump], 1);
  EXPECT_EQ(map.take_levels()[jump], 0);
}

TEST(InputMap, AnActionIsHeldWhileAnyOfItsControlsIs) {
  InputMap map;
  map.change({control("space"), 1}, jump);
  map.change({control("pad_right_trigger"), 0.4}, jump);
  map.take_levels();
  map.change({control("space"), 0}, std::nullopt);
  EXPECT_EQ(map.take_levels()[jump], 0.4);
  map.release_all();
  EXPECT_EQ(map.take_levels()[jump], 0);
}

TEST(Bindings, PlaceWinsWhereALayoutPutsAShortcutOnASteeringKey) {
  const std::array bindings{Binding{mute, control("m"), Binding::By::label}, Binding{jump, control("w")}};
  EXPECT_EQ(action_for({control(";"), 1, control("m")}, bindings), mute);
  EXPECT_EQ(action_for({control("w"), 1, control("m")}, bindings), jump);
  EXPECT_EQ(action_for({control("m"), 1, control(",")}, bindings), std::nullopt);
  EXPECT_EQ(action_for({control("m"), 1}, bindings), mute);
}

std::map<std::string_view, double> changes(Gamepads& gamepads, const std::vector<GamepadReading>& connected,
                                           bool focused = true) {
  std::map<std::string_view, double> levels;
  gamepads.update(connected, focused,
                  [&](const ControlChanged& change) { levels[name_of(change.control)] = change.level; });
  return levels;
}

TEST(Gamepads, DriftInTheDeadZoneAndRestingTriggersAreNeutral) {
  Gamepads gamepads;
  EXPECT_THAT(changes(gamepads, {{.axes = {0.15F, -0.19F, 0, 0, -1, -0.9F}}}), testing::IsEmpty());
}

TEST(Gamepads, OneThatIsPluggedInActsAndOneThatIsUnpluggedLetsGo) {
  Gamepads gamepads;
  const auto pressed =
      changes(gamepads, {{}, {.buttons = {false, true}, .axes = {-1, 0, 0, 0, -1, 0.05F}, .slot = 1}});
  EXPECT_EQ(pressed.at("pad_b"), 1);
  EXPECT_EQ(pressed.at("pad_stick_left"), 1);
  EXPECT_NEAR(pressed.at("pad_right_trigger"), 0.5, 1e-6);
  EXPECT_THAT(changes(gamepads, {}),
              testing::AllOf(testing::SizeIs(3), testing::Each(testing::Pair(testing::_, 0))));
}

TEST(Gamepads, TriggersThatAPadLacksFireNothingAndARealOneMayBeHalfWayDown) {
  Gamepads gamepads;
  const GamepadReading zeros{.axes = {}};
  EXPECT_THAT(changes(gamepads, {zeros}), testing::IsEmpty());
  EXPECT_THAT(changes(gamepads, {{.axes = {0, 0, 0, 0, 0, -1}}}), testing::IsEmpty());
  EXPECT_THAT(changes(gamepads, {zeros}), testing::ElementsAre(testing::Key("pad_right_trigger")));
  changes(gamepads, {});
  EXPECT_THAT(changes(gamepads, {zeros}), testing::IsEmpty()) << "another pad has taken the slot";
}

TEST(Gamepads, WithoutTheFocusTheyLetGoAndPressNothing) {
  Gamepads gamepads;
  EXPECT_EQ(changes(gamepads, {{.buttons = {true}}}).at("pad_a"), 1);
  EXPECT_EQ(changes(gamepads, {{.buttons = {true}}}, false).at("pad_a"), 0);
  EXPECT_THAT(changes(gamepads, {{.buttons = {false, true}}}, false), testing::IsEmpty());
}

constexpr std::array words{ScriptWord{"jump", jump, true}, ScriptWord{"mute", mute, false}};

TEST(Script, EntriesComeInAnyOrderAndMayBeNone) {
  const Script script = *parse_script(" mute:9 , jump:2-5,jump:9-10", words);
  ASSERT_EQ(script.size(), 3);
  EXPECT_EQ(script[0].to, 5);
  EXPECT_EQ(script[1].action, mute);
  EXPECT_TRUE(parse_script(" ", words)->empty());
}

TEST(Script, ABadEntryIsNamed) {
  for (const std::string bad : {"jump", "jump:5", "jump:5-5", "jump:-1-4", "jump:1-2-3", "mute:1-2",
                                "mute:1.5", "mute:99999999999999999999", "hop:1", ""}) {
    EXPECT_THAT(parse_script("mute:1," + bad, words).message(), HasSubstr("entry 2, `" + bad + "`"));
  }
}

TEST(Script, AFileHasCommentsAndPartsEntriesByLinesToo) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    const std::string text = fmt::format("# hop:1, hop:2{0}mute:9, # late{0}{0}\tjump:2-5,jump:9-10{0}", end);
    const Script script = *parse_script_file(text, words);
    ASSERT_EQ(script.size(), 3);
    EXPECT_EQ(script[0].to, 5);
    EXPECT_EQ(script[1].action, mute);
    EXPECT_THAT(parse_script_file(text + "mute:1, hop:3", words).message(), HasSubstr("line 5, `hop:3`"));
  }
}

}  // namespace
}  // namespace engine
