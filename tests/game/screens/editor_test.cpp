#include "tests/rig/author.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Held = Author::Held;

class EditorOnScreen : public testing::Test {
 protected:
  Vec2 top() { return author.design().points->at(1); }
  const Camera& camera() { return author.ui().viewport().camera(); }

  ScratchFolder home;
  Author author{home, {.file = "hill.toml", .text = hill}};
};

TEST_F(EditorOnScreen, ADragSnapsToTheGridUntilThatIsSwitchedOff) {
  author.drag({{300, 200}, {333, 262}});
  EXPECT_EQ(top(), Vec2(330, 260));
  author.choose("Grid");
  author.drag({{330, 260}, {353, 282}});
  EXPECT_EQ(top(), Vec2(353, 282));
}

TEST_F(EditorOnScreen, ADragIsOneStepOfUndoByKeyOrByButton) {
  author.drag({{300, 200}, {310, 240}, {330, 260}});
  author.type("z", Held::ctrl);
  EXPECT_EQ(top(), Vec2(300, 200));
  author.choose("Redo");
  EXPECT_EQ(top(), Vec2(330, 260));
}

TEST_F(EditorOnScreen, ManyMotionsInOneFrameRebuildTheLevelOnce) {
  author.point_at({300, 200});
  author.hold("mouse_left");
  for (int y = 220; y <= 400; y += 20) author.loop.handle(engine::PointerMoved{camera().to_screen({300, y})});
  author.frame();
  EXPECT_EQ(top(), Vec2(300, 400));
  EXPECT_EQ(author.ui().editor().revision(), 1);
}

TEST_F(EditorOnScreen, TheWheelZoomsOnTheCursorTheRightButtonPansAndFitUndoesBoth) {
  const Camera fitted = camera();
  author.point_at({300, 200});
  author.loop.handle(engine::Scrolled{6});
  EXPECT_GT(camera().zoom, 2 * fitted.zoom);
  EXPECT_LT(author.ui().viewport().grid_step(), 10);
  author.hold("mouse_right");
  const Vec2 dragged_to = fitted.to_screen({300, 200}) + Vec2{50, -30};
  author.loop.handle(engine::PointerMoved{dragged_to});
  author.release("mouse_right");
  EXPECT_NEAR(engine::length(camera().to_screen({300, 200}) - dragged_to), 0, 1e-6);
  author.choose("Fit");
  EXPECT_EQ(camera().zoom, fitted.zoom);
  EXPECT_NEAR(engine::length(camera().centre - fitted.centre), 0, 1e-6);
}

TEST_F(EditorOnScreen, ArrowsNudgeTheSelectionByTheGrid) {
  author.click_at({300, 200});
  author.type("up");
  author.type("right", Held::shift);
  EXPECT_EQ(top(), Vec2(350, 210));
}

TEST_F(EditorOnScreen, EscapeCancelsADragThenDropsTheSelectionThenLeaves) {
  author.click_at({300, 200});
  author.hold("mouse_left");
  author.point_at({300, 400});
  author.type("escape");
  author.release("mouse_left");
  EXPECT_EQ(top(), Vec2(300, 200));
  author.type("escape");
  EXPECT_TRUE(author.ui().editor().selection().empty());
  author.type("escape");
  EXPECT_FALSE(author.showing<EditorScreen>());
  EXPECT_FALSE(author.loop.closed());
}

TEST_F(EditorOnScreen, LosingTheFocusOrOpeningTheMenuEndsADrag) {
  author.point_at({300, 200});
  author.hold("mouse_left");
  author.point_at({300, 300});
  author.loop.handle(engine::FocusChanged{false});
  author.point_at({300, 400});
  EXPECT_EQ(top(), Vec2(300, 300));

  author.point_at({300, 300});
  author.hold("mouse_left");
  author.type("tab");
  author.release("mouse_left");
  author.type("tab");
  author.point_at({300, 400});
  EXPECT_EQ(top(), Vec2(300, 300));
}

TEST_F(EditorOnScreen, TheVerdictStaysUpDuringADragAndThenFollowsIt) {
  author.game.catch_up();
  const Vec2 first_end = author.ui().proof()->end.position;
  author.point_at({640, 100});
  author.hold("mouse_left");
  for (const double x : {700, 800, 900}) {
    author.point_at({x, 100});
    EXPECT_THAT(author.words(), HasSubstr("Landable: "));
  }
  author.game.catch_up();
  EXPECT_TRUE(author.ui().editor().gesture());
  EXPECT_GT(author.ui().proof()->end.position.x, first_end.x + 100);
}

TEST_F(EditorOnScreen, TheMedalScoresOnOfferAreOnesThatTheAutopilotEarns) {
  author.game.catch_up();
  author.ui().take_medal_offer();
  EXPECT_LT(author.design().silver.value(), author.design().gold.value());
  EXPECT_THAT(author.words(), HasSubstr("points, gold,"));
  author.choose("Undo");
  EXPECT_FALSE(author.design().silver || author.design().gold);
}

TEST_F(EditorOnScreen, AProblemIsToldWhereItIsAndNothingFlies) {
  author.drag({{640, 612}, {300, 150}});
  EXPECT_THAT(author.words(), HasSubstr("Not valid: the lander starts in the ground"));
  const engine::DrawList& picture = author.renderer.picture();
  EXPECT_TRUE(std::ranges::any_of(picture.texts(), [&](const engine::DrawList::Text& text) {
    return picture.characters_of(text).starts_with("the lander starts") &&
           engine::length(text.at - camera().to_screen({300, 150})) < 200;
  }));
  author.type("f5");
  EXPECT_FALSE(author.showing<TestFlightScreen>());
}

TEST_F(EditorOnScreen, ALevelThatIsNotValidIsDrawnAsItIsNow) {
  author.type("5");
  for (const Vec2 corner : {Vec2{100, 400}, {200, 500}, {200, 400}, {100, 500}, {100, 400}})
    author.click_at(corner);
  const auto pad_labels = [&] { return std::ranges::count(author.renderer.texts(), "×1"); };
  const auto labels_of_one_pad = pad_labels();
  author.type("4");
  author.drag({{900, 100}, {1000, 100}});
  EXPECT_THAT(author.words(), HasSubstr("the rock crosses itself"));
  EXPECT_EQ(pad_labels(), 2 * labels_of_one_pad);
}

TEST_F(EditorOnScreen, ATestFlightIsPracticeOnTheEditedLevelAndTheSameKeyComesBack) {
  author.drag({{640, 612}, {640, 400}});
  author.type("f5");
  EXPECT_EQ(author.state().position.y, 400);
  author.hold("up");
  author.run(10);
  author.release("up");
  EXPECT_EQ(author.state().tick, 10);
  EXPECT_TRUE(author.flight().attempt().marks.practice);
  author.type("f5");
  EXPECT_TRUE(author.showing<EditorScreen>());
  EXPECT_EQ(author.design().start_position().y, 400);
  author.type("f2");
  author.choose("Discard the changes");
  EXPECT_EQ(author.state().position.y, 612);
}

TEST_F(EditorOnScreen, AFlightFromTheCursorLeavesTheLevelsStartAlone) {
  author.point_at({200, 500});
  author.type("f5", Held::shift);
  EXPECT_EQ(author.state().position, Vec2(200, 500));
  author.choose("back to the editor");
  author.choose("Fly from");
  author.click_at({900, 300});
  EXPECT_EQ(author.state().position, Vec2(900, 300));
  author.type("escape");
  EXPECT_FALSE(author.ui().document().unsaved());
}

TEST_F(EditorOnScreen, AFlightBeginsOnTheChosenStopAtTheTimeShownAndRestartsThere) {
  author.game.paste(
      "pad = [{name = 'a', left = 0, right = 90}, {name = 'b', left = 900, right = 990}]\n"
      "stop = [{pad = 'b'}, {pad = 'a'}]\npickup = {name = 'key', position = [400, 400]}\n");
  author.frame();
  author.choose("key");
  author.type("space");
  author.run(60);
  author.type("space");
  author.point_at(author.ui().editor().shapes().place_of({"stop", 0}));
  author.type("f5", Held::shift);
  const State first = author.state();
  EXPECT_EQ(first.tick, 60);
  EXPECT_TRUE(first.resting() && first.stops_made == 1 && first.events.has_fired(0));
  author.hold("up");
  author.run(30);
  author.release("up");
  EXPECT_TRUE(author.state().in_air());
  author.type("r");
  EXPECT_EQ(author.state(), first);
}

TEST_F(EditorOnScreen, AnIdleEditorAsksForNoFrames) {
  author.drag({{300, 200}, {330, 260}});
  author.game.catch_up();
  author.run(600);
  EXPECT_TRUE(author.game.wishes().still);
  EXPECT_FALSE(author.game.take_news());
}

TEST_F(EditorOnScreen, AFlightWaitsBehindTheEditor) {
  author.type("f2");
  author.hold("up");
  author.run(10);
  author.type("f2");
  author.run(10);
  EXPECT_EQ(author.state().tick, 10);
  author.choose("Play");
  author.run(10);
  EXPECT_EQ(author.state().tick, 20);
  EXPECT_THAT(author.words(), Not(HasSubstr("Sketch")));
}

TEST_F(EditorOnScreen, HelpListsTheEditorsOwnKeys) {
  author.type("f1");
  EXPECT_THAT(author.words(),
              testing::AllOf(HasSubstr("Paste in place Ctrl+Shift+V"), Not(HasSubstr("Thrust"))));
  author.type("escape");
  EXPECT_TRUE(author.showing<EditorScreen>());
}

TEST_F(EditorOnScreen, TimeIsScrubbedAndRunOnlyWhileSomethingMoves) {
  const TimeBar& time = author.ui().stage().time;
  author.type("7");
  author.click_at({200, 400});
  EXPECT_FALSE(time.shown());
  author.type("t");
  author.drag({{200, 400}, {400, 400}});
  const auto label_x = [&] {
    author.frame();
    const engine::DrawList& picture = author.renderer.picture();
    const auto above = [&](const engine::DrawList::Text& text) {
      return picture.characters_of(text) == "×1" && camera().to_world(text.at).y > 300 && text.at.x > 0;
    };
    return camera().to_world(std::ranges::find_if(picture.texts(), above)->at).x;
  };
  const double at_home = label_x();
  author.type("space");
  author.run(4 * ticks_per_second);
  EXPECT_FALSE(author.game.wishes().still);
  EXPECT_NEAR(label_x() - at_home, 200, 0.01);

  author.click(time.track().min + Vec2{0, 5});
  EXPECT_TRUE(author.game.wishes().still);
  EXPECT_EQ(label_x(), at_home);
  author.type("z", Held::ctrl);
  EXPECT_FALSE(time.shown());
}

TEST_F(EditorOnScreen, ASelectionGoesToTheClipboardAsTomlAndIsPastedWhenTheTextComes) {
  author.click_at({640, 100});
  author.type("x", Held::ctrl);
  const std::string text = author.game.take_clipboard_request().copied.value();
  EXPECT_EQ(text, "[[pad]]\nleft = 580\nright = 700\n");
  author.point_at({900, 300});
  author.type("v", Held::ctrl);
  EXPECT_TRUE(author.game.take_clipboard_request().wants_paste);
  EXPECT_TRUE(author.design().pads.empty());
  author.game.paste(text);
  EXPECT_EQ(author.design().pads, (std::vector<PadDesign>{{840, 960}}));

  author.choose("Paste");
  author.game.paste("name = 'Mine'\n" + text);
  EXPECT_EQ(author.design().pads.at(1), (PadDesign{580, 700}));
  EXPECT_THAT(author.words(), HasSubstr("Pasted 1 pad, and none of the other keys"));
  author.game.paste("[[pad]]\nleft = ");
  EXPECT_THAT(author.words(), HasSubstr("Cannot paste: line 2"));
}

TEST_F(EditorOnScreen, AMissionThatIsNotValidStillShowsItsNamesAndSigns) {
  author.game.paste(
      "[[pad]]\nleft = 600\nright = 650\n[[pad]]\nname = 'dock'\nleft = 900\nright = 990\n"
      "[[sign]]\nposition = [300, 400]\ntext = 'Mind the gap'");
  EXPECT_THAT(author.words(),
              testing::AllOf(HasSubstr("Not valid"), HasSubstr("dock"), HasSubstr("Mind the gap")));
}

LevelSource campaign_level(const std::string& file) {
  return {.file = file, .text = read_text(source_path("levels/" + file))};
}

/// What each text covers that has `part` in it.
std::vector<Box> boxes_of(const Author& author, std::string_view part) {
  const engine::DrawList& picture = author.renderer.picture();
  std::vector<Box> boxes;
  for (const engine::DrawList::Text& text : picture.texts()) {
    const std::string_view words = picture.characters_of(text);
    if (words.find(part) == std::string_view::npos) continue;
    const Vec2 size{text.style.width_of(words), text.style.size};
    const double before = text.style.align == engine::Align::centre ? size.x / 2 : 0;
    boxes.push_back(Box::at(text.at - Vec2{before, size.y / 2}, size));
  }
  return boxes;
}

std::ptrdiff_t count_overlaps(const Box& box, const std::vector<Box>& others) {
  return std::ranges::count_if(others, [&](const Box& other) { return box.overlaps(other); });
}

TEST(EditorsWords, TimersNamesAreWholeAndClearOfEachOtherAndOfThePad) {
  const ScratchFolder home;
  Author author(home, campaign_level("36-mine.toml"));
  const std::vector<Box> names = boxes_of(author, " fall, ");
  const Box pad_name = boxes_of(author, "pit head").at(0);
  ASSERT_EQ(names.size(), 5);
  EXPECT_EQ(count_overlaps(pad_name, names), 0);
  for (const Box& name : names) {
    EXPECT_GE(name.min.x, author.ui().viewport().camera().to_screen({0, 0}).x);
    EXPECT_EQ(count_overlaps(name, names), 1);
  }
}

TEST(EditorsWords, APickupsNameIsClearOfWhatItGives) {
  const ScratchFolder home;
  const Author author(home, campaign_level("34-heist.toml"));
  const std::vector<Box> gifts = boxes_of(author, "+50 points");
  ASSERT_EQ(gifts.size(), 2);
  for (const Box& gift : gifts) EXPECT_EQ(count_overlaps(gift, boxes_of(author, " key")), 0);
}

TEST(EditorsWords, AWarningsNoteIsNotHiddenByTheEventsSwitches) {
  const ScratchFolder home;
  Author author(home, campaign_level("36-mine.toml"));
  author.choose("Trigger");
  author.drag({{640, 860}, {860, 760}});
  EXPECT_GT(boxes_of(author, "nothing answers to").at(0).min.y, author.ui().stage().time.bottom());
}

TEST(EditorInTheSmallestWindow, EveryButtonIsOnOneOfThreePagesThatLeaveThreeQuartersFree) {
  const ScratchFolder home;
  const Box window{{0, 0}, {352, 360}};
  Author author(home, {.file = "hill.toml", .text = hill}, window.size());
  const Toolbar first = author.ui().toolbar();
  author.choose("More");
  const Toolbar second = author.ui().toolbar();
  author.choose("More");
  const Toolbar third = author.ui().toolbar();
  EXPECT_LT(second.bottom, window.size().y / 4);
  EXPECT_EQ(first.box(Button::more), second.box(Button::more));
  for (const ButtonInfo& info : buttons()) {
    std::optional<Box> box;
    for (const Toolbar* const page : {&first, &second, &third}) box = box ? box : page->box(info.button);
    EXPECT_TRUE(box ? window.with(*box) == window : info.page == ButtonPage::none) << info.name;
  }
}

TEST(EditorInTheSmallestWindow, ACaveIsBuiltAndSavedWithTheMouseAlone) {
  const ScratchFolder home;
  write_text(home / "cave.toml", "name = 'Cave'\n" + hill);
  // The panel takes the rest of 640 by 360.
  Author author(home, LevelSource::at(home / "cave.toml"), {352, 360});
  author.choose("Sketch");
  author.drag({{700, 100}, {800, 50}, {1150, 50}, {1250, 400}});
  author.choose("Rock");
  author.drag({{800, 300}, {900, 450}, {1270, 450}, {1270, 300}, {1000, 250}, {810, 300}});
  author.choose("Pad");
  author.drag({{900, 50}, {1050, 50}});
  author.choose("Select");
  author.click_at({640, 100});
  author.choose("Delete");
  author.choose("Play");
  author.choose("Save");

  const Design saved = level_from(read_text(home / "cave.toml"))->design;
  ASSERT_EQ(saved.pads.size(), 1);
  EXPECT_EQ(saved.pads[0].left, 900);
  EXPECT_EQ(saved.rocks.size(), 1);
  EXPECT_FALSE(author.showing<EditorScreen>());
  EXPECT_EQ(author.flight().level()->design, saved);
  author.game.catch_up();
  EXPECT_TRUE(author.flight().planner().proof()->landed());
}

}  // namespace
}  // namespace lander::test
