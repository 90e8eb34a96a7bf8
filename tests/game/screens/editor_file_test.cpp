#include "tests/rig/author.hpp"

namespace lander::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class EditedFile : public testing::Test {
 protected:
  EditedFile() {
    write_text(file, hill);
    reopen();
  }

  void reopen() {
    if (author) author->game.close();
    author.emplace(home, LevelSource::at(file));
  }

  void raise_the_top() { author->drag({{300, 200}, {300, 260}}); }
  void save() { author->type("s", Author::Held::ctrl); }

  void change_outside(const std::string& text) {
    const auto saves_seen = [&] {
      return author->session().file().reloads() + author->session().file().failures();
    };
    const std::size_t before = saves_seen();
    write_text(file, text);
    author->wait_until([&] { return saves_seen() > before; });
    author->frame();
  }

  const std::string raised = with(hill, "[300, 200]", "[300, 260]");
  const std::string windy = hill + "[world]\nwind = 2\n";
  ScratchFolder home;
  engine::Path file = home / "hill.toml";
  std::optional<Author> author;
};

TEST_F(EditedFile, ASaveChangesOneLineIsLoggedAndPutsTheLevelInPlay) {
  raise_the_top();
  EXPECT_THAT(author->words(), HasSubstr("hill.toml, unsaved"));
  save();
  EXPECT_EQ(read_text(file), raised);
  EXPECT_THAT(author->words(), Not(HasSubstr("unsaved")));
  const LogEntry entry = author->game.take_log().back();
  EXPECT_EQ(entry.event, "saved");
  EXPECT_EQ(entry.file, file.string());
  author->type("f2");
  EXPECT_EQ(author->flight().level()->design, author->session().file().latest().level()->design);
  EXPECT_EQ(author->flight().level()->design.points->at(1).y, 260);
  EXPECT_FALSE(author->flight().attempt().marks.practice);
}

TEST_F(EditedFile, ABuiltInLevelIsSavedAsACopyWhichIsThenTheOneWatched) {
  author.emplace(home,
                 LevelSource{.id = "hill", .file = "levels/01-hill.toml", .text = hill, .built_in = true});
  raise_the_top();
  save();
  const engine::Path copy = home / "data/levels/hill.toml";
  EXPECT_EQ(read_text(copy), raised);
  EXPECT_EQ(author->session().file().source().path, copy);
  write_text(copy, windy);
  author->wait_until([&] { return author->design().world.wind == 2; });
}

TEST_F(EditedFile, ABuiltInLevelFromAnAssetsFolderIsSavedInTheFileThatIsWatched) {
  author.emplace(home, Catalogue(home.path()).find("hill"));
  raise_the_top();
  save();
  EXPECT_EQ(read_text(file), raised);
  EXPECT_EQ(author->session().file().source().number, 1);
}

TEST_F(EditedFile, AChangeOutsideIsTakenWhereNothingIsUnsaved) {
  change_outside(windy);
  EXPECT_EQ(author->design().world.wind, 2);
  EXPECT_FALSE(author->showing<QuestionScreen>());
}

TEST_F(EditedFile, ABrokenChangeOutsideShowsItsErrorsUntilItIsMended) {
  change_outside(hill + "[world]\ngravty = 2\n");
  EXPECT_THAT(author->words(), HasSubstr("unknown key `gravty`"));
  change_outside(windy);
  EXPECT_THAT(author->words(), Not(HasSubstr("gravty")));
}

TEST_F(EditedFile, InAConflictTheEditorsVersionCanBeSavedAndTheOtherIsKept) {
  raise_the_top();
  change_outside(windy);
  author->choose("Save the version on screen");
  EXPECT_EQ(level_from(read_text(file))->design.points, level_from(raised)->design.points);
  EXPECT_EQ(read_text(home / "hill.theirs.toml"), windy);
  EXPECT_THAT(author->words(), HasSubstr("hill.theirs.toml"));
}

TEST_F(EditedFile, AConflictThatIsPutOffIsAskedAgainBySaving) {
  raise_the_top();
  change_outside(windy);
  author->type("escape");
  EXPECT_FALSE(author->showing<QuestionScreen>());
  save();
  author->choose("Take the file's version");
  EXPECT_EQ(read_text(file), windy);
  EXPECT_EQ(read_text(home / "hill.mine.toml"), raised);
  EXPECT_EQ(author->design().world.wind, 2);
}

TEST_F(EditedFile, AConflictWaitsForATestFlightToEnd) {
  raise_the_top();
  author->type("f5");
  change_outside(windy);
  EXPECT_EQ(author->flight().rules().world.wind, 0);
  EXPECT_FALSE(author->showing<QuestionScreen>());
  author->type("f5");
  EXPECT_THAT(author->words(), HasSubstr("THE FILE HAS CHANGED"));
}

TEST_F(EditedFile, ATestFlightKeepsItsChosenEventWhenAnotherIsAddedBeforeIt) {
  const std::string key = "[[pickup]]\nname = 'key'\nposition = [400, 400]\n";
  change_outside(hill + key);
  author->choose("key");
  author->type("f5");
  change_outside(hill + "[[pickup]]\nname = 'gem'\nposition = [600, 300]\n" + key);
  author->type("r");
  ASSERT_THAT(author->flight().rules().events, ElementsAre("gem", "key"));
  EXPECT_EQ(author->state().events.fired, 0b10);
}

TEST_F(EditedFile, TheCloseButtonAsksOnlyAboutUnsavedWork) {
  author->loop.handle(engine::CloseRequested{});
  EXPECT_EQ(author->loop.closed(), engine::CloseReason::window_closed);

  reopen();
  raise_the_top();
  author->type("f5");
  author->loop.handle(engine::CloseRequested{});
  author->frame();
  author->choose("Keep editing");
  EXPECT_FALSE(author->loop.closed());
  author->loop.handle(engine::CloseRequested{});
  author->type("enter");
  EXPECT_TRUE(author->loop.closed());
  EXPECT_EQ(read_text(file), raised);
}

TEST_F(EditedFile, DiscardedWorkIsNotOfferedBack) {
  raise_the_top();
  author->type("f2");
  author->choose("Discard the changes");
  EXPECT_FALSE(author->showing<EditorScreen>());
  author->type("f2");
  EXPECT_FALSE(author->showing<QuestionScreen>());
  EXPECT_EQ(author->design().points->at(1).y, 200);
  EXPECT_EQ(read_text(file), hill);
}

TEST_F(EditedFile, AnotherLevelWaitsForTheAnswerAndOpensInTheEditor) {
  write_text(home / "other.toml", windy);
  raise_the_top();
  author->loop.handle(engine::FileDropped{home / "other.toml"});
  author->game.catch_up();
  EXPECT_THAT(author->events(), Not(Contains("opened")));
  author->type("enter");
  EXPECT_THAT(author->events(), ElementsAre("saved", "opened"));
  EXPECT_EQ(read_text(file), raised);
  EXPECT_EQ(author->design().name, "other");
}

TEST_F(EditedFile, AnExitInMidDragLeavesTheWorkToBeOfferedBack) {
  author->point_at({300, 200});
  author->hold("mouse_left");
  author->point_at({300, 260});
  reopen();
  author->choose("Bring the changes back");
  EXPECT_EQ(read_text(file), hill);
  save();
  EXPECT_EQ(read_text(file), raised);
}

TEST_F(EditedFile, ALevelWithErrorsIsNeverSavedButCanBeKeptForNextTime) {
  author->drag({{640, 612}, {300, 150}});
  save();
  EXPECT_THAT(author->words(), HasSubstr("not saved: the lander starts in the ground"));
  EXPECT_EQ(read_text(file), hill);
  author->type("f2");
  author->choose("Keep the work for next time");
  author->type("f2");
  author->type("enter");
  EXPECT_EQ(author->design().position, Vec2(300, 150));
}

TEST_F(EditedFile, WorkIsNotOfferedToBeKeptWhereItCannotBeWritten) {
  std::filesystem::create_directories(home / "data");
  write_text(DataFolder(home / "data").recovery(), "a file, where the folder was to be");
  author->drag({{640, 612}, {300, 150}});
  author->game.catch_up();
  author->type("f2");
  EXPECT_THAT(author->words(), testing::AllOf(HasSubstr("UNSAVED WORK"), Not(HasSubstr("Keep the work"))));
}

TEST_F(EditedFile, AQuestionLetsOnlyFullScreenAndScreenshotsThrough) {
  raise_the_top();
  author->type("f2");
  for (const char* key : {"tab", "r", "f2", "f11"}) author->type(key);
  EXPECT_TRUE(author->showing<QuestionScreen>());
  EXPECT_FALSE(author->menu());
  EXPECT_EQ(author->flight().attempt_number(), 1);
  EXPECT_TRUE(author->settings().full_screen);
}

TEST_F(EditedFile, ALevelThatIsMendedInTheEditorIsFlownByThePilotThatWasAskedFor) {
  write_text(file, hill + "[lander]\nposition = [300, 150]\n");
  Rig rig(OpenedLevel::of_level(LevelSource::at(file)),
          {.pilot = std::make_shared<SessionRandomPilot>(), .swarm = 5});
  ASSERT_TRUE(open_editor(rig.game.context()));
  EditorUi& ui = rig.showing<EditorScreen>()->ui();
  ui.editor().replace(level_from(hill)->design);
  ui.press(Button::save);
  rig.game.take_news();
  EXPECT_EQ(rig.flight().pilot().name(), "RANDOM PILOT");
  EXPECT_EQ(rig.flight().count().landers(), 5);
}

TEST_F(EditedFile, AFileThatWasNeverValidIsMendedFlownAndSaved) {
  write_text(file, hill + "[lander]\nposition = [300, 150]\n");
  reopen();
  author->drag({{300, 150}, {300, 500}});
  author->type("f5");
  author->hold("up");
  author->run(10);
  EXPECT_EQ(author->state().tick, 10);
  author->type("f5");
  EXPECT_TRUE(author->ui().document().unsaved());
  save();
  author->type("f2");
  EXPECT_EQ(author->state().position, Vec2(300, 500));
}

TEST_F(EditedFile, AFileThatCannotBeWrittenIsOfferedAPlaceAmongThePlayersLevels) {
  file = home / "later/new.toml";
  reopen();
  write_text(home / "later", "a file, where the folder was to be");
  save();
  author->type("enter");
  EXPECT_THAT(author->events(), Contains("saved"));
  EXPECT_EQ(author->session().file().source().path, home / "data/levels/new.toml");
}

TEST_F(EditedFile, TunedValuesAreSavedIntoTheFileUnlessThatHasChanged) {
  author->type("f2");
  Design design = author->flight().level()->design;
  design.pads[0].right = 720;
  author->session().tune(design);
  save_tuning(author->game.context());
  EXPECT_EQ(read_text(file), with(hill, "700", "720"));
  EXPECT_FALSE(author->session().tuned());

  design.pads[0].right = 740;
  author->session().tune(design);
  write_text(file, windy);
  save_tuning(author->game.context());
  EXPECT_EQ(read_text(file), windy);
}

TEST_F(EditedFile, TunedValuesComeAlongIntoTheEditor) {
  author->type("f2");
  Design design = author->flight().level()->design;
  design.world.gravity = 9;
  author->session().tune(design);
  author->type("f2");
  EXPECT_EQ(author->design(), design);
  EXPECT_TRUE(author->ui().document().unsaved());
}

}  // namespace
}  // namespace lander::test
