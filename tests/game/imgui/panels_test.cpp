#include "tests/game/imgui/panel_rig.hpp"

namespace lander::test {
namespace {

class Panel : public testing::Test {
 protected:
  LevelSource written() {
    write_text(file, hill);
    return LevelSource::at(file);
  }

  const Design& in_play() { return rig.flight().level()->design; }
  const Design& in_editor() { return rig.showing<EditorScreen>()->ui().editor().design(); }

  void open_tab(std::string_view name) {
    rig.tap("f3");
    rig.click_on(name);
  }

  ScratchFolder home;
  engine::Path file = home / "hill.toml";
  PanelRig rig{home, written()};
};

TEST_F(Panel, IsHiddenUntilAskedForAndThenTellsOfTheFile) {
  EXPECT_FALSE(rig.shows("Step"));
  rig.tap("f3");
  rig.game.catch_up();
  EXPECT_TRUE(rig.shows("hill.toml, watched"));
  EXPECT_TRUE(rig.shows("landable:"));
  rig.save("[terrain");
  EXPECT_TRUE(rig.shows("reloads: 0, failed: 1; has errors now"));
  rig.loop.handle(engine::ShaderReloaded{"line.frag", {}});
  EXPECT_TRUE(rig.shows("shader reloads: 1, failed: 0"));
}

TEST_F(Panel, StepsPausesAndRestartsTheFlight) {
  open_tab("Flight");
  for (int i = 0; i < 2; ++i) {
    rig.click_on("Step");
    rig.run(10);
  }
  EXPECT_EQ(rig.state().tick, 2);
  rig.click_on("Resume");
  rig.run(10);
  EXPECT_EQ(rig.state().tick, 12);
  rig.click_on("Restart");
  EXPECT_EQ(rig.flight().attempt_number(), 2);
}

TEST_F(Panel, ItsPlotsAndItsTimeLineScrubTheAttempt) {
  rig.tap("up");
  rig.run_to_the_end();
  const std::uint32_t last = rig.state().tick;
  open_tab("Flight");
  EXPECT_TRUE(rig.shows("Crashed: its vertical speed of "));
  rig.click_on("Back");
  EXPECT_EQ(rig.state().tick, last - 1);
  rig.click_on("units/s");
  EXPECT_THAT(rig.state().tick, testing::AllOf(testing::Gt(last / 2), testing::Lt(last - 1)));
  rig.type_before("tick", "120");
  rig.enter();
  EXPECT_TRUE(rig.shows(fmt::format("{:.1f} units/s", rig.state().velocity.y)));
  EXPECT_TRUE(rig.shows("at 1.00 s"));
}

TEST_F(Panel, ATypedStateIsFlownAsPractice) {
  open_tab("State");
  rig.type_before("angle", "15");
  rig.enter();
  EXPECT_EQ(rig.state().angle, 15);
  EXPECT_TRUE(rig.flight().attempt().marks.practice);
}

TEST_F(Panel, ASliderTunesTheLevelWhichGoesBackOrIntoTheFile) {
  open_tab("Level");
  rig.click_before("gravity");
  EXPECT_GT(in_play().world.gravity, 30);
  rig.click_on("Back to the file");
  EXPECT_EQ(in_play().world.gravity, 30);

  rig.type_before("gravity", "1.62");
  rig.enter();
  rig.click_on("Save to the file");
  EXPECT_THAT(read_text(file),
              testing::AllOf(testing::HasSubstr("gravity = 1.62\n"), testing::HasSubstr("# the top")));
}

TEST_F(Panel, ADecimalCommaIsReadInEveryKindOfField) {
  const auto type = [&](std::string_view label, const std::string& text) {
    rig.type_before(label, text);
    rig.enter();
  };
  open_tab("State");
  type("angle", "1,62");
  EXPECT_EQ(rig.state().angle, 1.62);
  rig.click_on("Flight");
  type("speed", "0,5");
  EXPECT_EQ(rig.flight().speed(), 0.5);
  rig.click_on("Level");
  type("gravity", "1,62");
  EXPECT_EQ(in_play().world.gravity, 1.62);

  rig.tap("f2");
  rig.frame();
  rig.click(rig.showing<EditorScreen>()->ui().viewport().camera().to_screen({300, 200}));
  type("x, y", "210,5");
  EXPECT_EQ(in_editor().points->at(1).y, 210.5);
}

TEST_F(Panel, WhatIsTypedIsTakenOnLeavingTheFieldToo) {
  open_tab("Level");
  rig.type_before("gravity", "9");
  rig.click_on("hill.toml");
  EXPECT_EQ(in_play().world.gravity, 9);
}

TEST_F(Panel, WhatAFieldCannotTakeIsRefusedInWords) {
  open_tab("Level");
  for (const auto& [label, text, why] :
       {std::array<std::string, 3>{"gravity", "1,620", "could be read two ways"},
        {"gravity", "1.6.2", "is not a number"},
        {"gravity", "12 kg", "is not a number"},
        {"gravity", "-3", "is not from 0 to"},
        {"seed", "1,5", "is not a whole number"}}) {
    rig.type_before(label, text);
    rig.enter();
    EXPECT_TRUE(rig.shows(fmt::format("`{}` {}", text, why))) << text;
    EXPECT_FALSE(rig.session().tuned());
    rig.type_before(label, label == "seed" ? "0" : "30");
    rig.enter();
    EXPECT_FALSE(rig.shows("Not set"));
  }

  rig.tap("f2");
  rig.type_before("name", std::string(1000, 'n'));
  EXPECT_TRUE(rig.shows("it is longer than"));
  EXPECT_EQ(in_editor().name, "hill");
}

TEST_F(Panel, LaunchesASwarmAndFliesAloneAgain) {
  open_tab("Swarm");
  rig.click_on("Launch");
  EXPECT_TRUE(rig.shows("1000 flying, 0 landed, 0 crashed"));
  rig.click_on("Fly alone");
  EXPECT_EQ(rig.flight().count().landers(), 1);
}

TEST_F(Panel, InTheEditorItSetsKeysAsStepsOfUndoAndOffersMedals) {
  rig.tap("f2");
  rig.type_before("gravity", "12");
  rig.enter();
  EXPECT_EQ(in_editor().world.gravity, 12);
  rig.game.catch_up();
  rig.click_on("Set silver");
  EXPECT_TRUE(in_editor().gold);

  for (int step = 0; step < 2; ++step) rig.showing<EditorScreen>()->ui().press(Button::undo);
  EXPECT_EQ(in_editor(), in_play());
}

TEST_F(Panel, InTheEditorItRenamesAPadUnderItsStopsAndPutsThoseInOrder) {
  rig.tap("f2");
  rig.game.paste(
      "[[pad]]\nname = 'a'\nleft = 0\nright = 90\n[[pad]]\nname = 'b'\nleft = 900\nright = 990\n"
      "[[stop]]\npad = 'a'\n[[stop]]\npad = 'b'\n");
  const auto select = [&](Handle handle) {
    ASSERT_TRUE(
        rig.showing<EditorScreen>()->ui().editor().change([&](Design&) { return Selection{handle}; }));
  };
  select({"pad", 2});
  rig.type_before("name", "a dock");
  rig.enter();
  select({"stop", 1});
  rig.click_on("Earlier");
  EXPECT_THAT(in_editor().stops, testing::ElementsAre(StopDesign{"a dock"}, StopDesign{"a"}));
  rig.click_on("Remove");
  EXPECT_THAT(in_editor().stops, testing::ElementsAre(StopDesign{"a"}));
}

TEST_F(Panel, ListsEventsWithTheirTicksFiresOneAndBreaksOnOne) {
  rig.save(hill +
           "[[pickup]]\nname = 'key'\nposition = [90, 500]\n[[trigger]]\nname = 'bell'\nafter = 'key'\ndelay "
           "= 0.5\ntext = 'Dong'");
  open_tab("Flight");
  rig.click_on("event");
  rig.click_on("Events");
  EXPECT_TRUE(rig.shows("key waiting"));
  rig.click_on("Fire");
  EXPECT_TRUE(rig.shows("key tick 0 bell due 60"));
  rig.hold("up");
  rig.run(100);
  EXPECT_TRUE(rig.shows("bell tick 60"));
  EXPECT_EQ(rig.state().tick, 60);
  EXPECT_TRUE(rig.flight().attempt().marks.practice);
}

TEST_F(Panel, InTheEditorItOffersTheEventsThatAKeyCanName) {
  rig.tap("f2");
  rig.game.paste("pad = {name = 'a', left = 0, right = 90}\nstop = {pad = 'a', name = 'bell'}\n");
  rig.game.paste("[[sign]]\nposition = [90, 500]\ntext = 'Hi'\n");
  rig.click_before("after");
  rig.click_on("bell");
  EXPECT_THAT(in_editor().signs.at(0).presence.after.names, testing::ElementsAre("bell"));
}

TEST_F(Panel, IsLockedWhileAQuestionIsOpen) {
  rig.tap("f2");
  rig.click_before("gravity");
  const Design edited = in_editor();
  rig.tap("f2");
  rig.click_before("gravity", 0.6F);
  rig.tap("escape");
  EXPECT_EQ(in_editor(), edited);
}

}  // namespace
}  // namespace lander::test
