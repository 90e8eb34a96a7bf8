#include "game/editor/model/draft.hpp"

#include "engine/core/pumped_jobs.hpp"
#include "game/levels/patch_level.hpp"
#include "tests/game/editor/mouse.hpp"
#include "tests/support/fixtures.hpp"

namespace lander {
namespace {

using test::read_text;
using test::write_text;
using testing::IsEmpty;

std::string level_with(std::string_view lander_keys) {
  return test::flat_ground + "\n[lander]\n" + std::string(lander_keys) + '\n';
}

void set_fuel(Draft& draft, double fuel) {
  ASSERT_TRUE(draft.editor().set(test::key_at("lander.fuel"), fuel));
}

void bury_the_start(Draft& draft) {
  ASSERT_TRUE(draft.editor().set(test::key_at("lander.position"), Vec2{50, 50}));
}

class Drafting : public testing::Test {
 public:
  Drafting() { write_text(path, level_with("fuel = 1")); }

  Draft open(const ReadOptions& options = {}) {
    Draft draft = std::move(*Draft::open(path, options, folders, jobs));
    jobs.finish(engine::Queue::urgent);
    draft.take_offer_news();
    return draft;
  }

  std::vector<engine::Path> recovery_files() {
    jobs.finish(engine::Queue::urgent);
    return engine::files_in(folders.recovery, ".toml");
  }

  /// As if the program were killed after its next frame.
  void abandon(Draft draft) {
    draft.keep_safe();
    jobs.finish(engine::Queue::urgent);
  }

  void abandon_fuel(double fuel, const ReadOptions& options = {}) {
    Draft draft = open(options);
    set_fuel(draft, fuel);
    abandon(std::move(draft));
  }

  const test::ScratchFolder folder;
  const engine::Path path = folder / "cave.toml";
  const DraftFolders folders{folder / "own", folder / "recovery"};
  engine::PumpedJobs jobs;
};

TEST_F(Drafting, IsUnsavedOnlyWhileItDiffersFromTheFile) {
  Draft draft = open();
  EXPECT_FALSE(draft.unsaved());
  set_fuel(draft, 2);
  EXPECT_TRUE(draft.unsaved());
  ASSERT_TRUE(draft.save());
  EXPECT_FALSE(draft.unsaved());
  EXPECT_EQ(read_text(path), level_with("fuel = 2"));
  draft.editor().undo();
  EXPECT_TRUE(draft.unsaved());
}

TEST_F(Drafting, AnInvalidLevelIsNeverSaved) {
  Draft draft = open();
  bury_the_start(draft);
  EXPECT_THAT(draft.save().message(), testing::HasSubstr("starts in the ground"));
  EXPECT_EQ(read_text(path), level_with("fuel = 1"));
}

TEST_F(Drafting, ALevelWhosePartsDoNotFitCanBeOpenedAndMended) {
  write_text(path, level_with("position = [50, 50] # oops"));
  Draft draft = open();
  EXPECT_FALSE(draft.editor().built().level);
  test::drag(draft.editor(), {50, 50}, {50, 400});
  ASSERT_TRUE(draft.save());
  EXPECT_EQ(read_text(path), level_with("position = [50, 400] # oops"));
}

TEST_F(Drafting, AFileThatCannotBeReadIsNotOpened) {
  write_text(path, level_with("fule = 1"));
  EXPECT_THAT(Draft::open(path, {}, folders, jobs).message(), testing::HasSubstr("did you mean `fuel`?"));
  EXPECT_THAT(Draft::open(folder.path(), {}, folders, jobs).message(), testing::HasSubstr("a folder"));
}

TEST_F(Drafting, AnOutsideChangeIsTakenWhereNothingIsUnsavedAndCanBeUndone) {
  Draft draft = open();
  write_text(path, level_with("fuel = 9 # theirs"));
  draft.look_at_disk();
  EXPECT_EQ(draft.editor().design().fuel, 9);
  EXPECT_FALSE(draft.unsaved());
  draft.editor().undo();
  ASSERT_TRUE(draft.save());
  EXPECT_EQ(read_text(path), level_with("fuel = 1 # theirs"));
}

TEST_F(Drafting, ACommentAddedOutsideJoinsUnsavedWork) {
  Draft draft = open();
  set_fuel(draft, 2);
  write_text(path, level_with("fuel = 1 # note"));
  ASSERT_TRUE(draft.save());
  EXPECT_EQ(read_text(path), level_with("fuel = 2 # note"));
}

TEST_F(Drafting, ASaveFindsAConflictAndKeepingMineKeepsTheirsBesideIt) {
  Draft draft = open();
  set_fuel(draft, 2);
  write_text(path, level_with("fuel = 9"));
  write_text(folder / "cave.theirs.toml", "older");
  EXPECT_FALSE(draft.save());
  EXPECT_TRUE(draft.in_conflict());
  EXPECT_EQ(read_text(path), level_with("fuel = 9"));

  EXPECT_EQ(*draft.keep_mine(), folder / "cave.theirs-2.toml");
  ASSERT_TRUE(draft.save());
  EXPECT_EQ(read_text(path), level_with("fuel = 2"));
  EXPECT_EQ(read_text(folder / "cave.theirs-2.toml"), level_with("fuel = 9"));
  EXPECT_EQ(read_text(folder / "cave.theirs.toml"), "older");
}

TEST_F(Drafting, TakingTheirsKeepsMineBesideItEvenIfInvalid) {
  Draft draft = open();
  bury_the_start(draft);
  const Design mine = draft.editor().design();
  write_text(path, level_with("fuel = 9"));
  draft.look_at_disk();
  EXPECT_EQ(*draft.take_theirs(), folder / "cave.mine.toml");
  EXPECT_EQ(*read_design(read_text(folder / "cave.mine.toml")), mine);
  EXPECT_EQ(draft.editor().design().fuel, 9);
  EXPECT_FALSE(draft.unsaved() || draft.in_conflict());
}

TEST_F(Drafting, ABrokenOutsideChangeOnlyShowsItsErrorsUntilMended) {
  Draft draft = open();
  write_text(path, level_with("fuel = "));
  draft.look_at_disk();
  EXPECT_FALSE(draft.outside_change().value().loaded.diagnostics.empty());
  EXPECT_FALSE(draft.in_conflict());
  EXPECT_FALSE(draft.save());
  write_text(path, level_with("fuel = 7"));
  draft.look_at_disk();
  EXPECT_FALSE(draft.outside_change());
  EXPECT_EQ(draft.editor().design().fuel, 7);
}

TEST_F(Drafting, ABrokenOutsideChangeIsKeptBeforeItIsReplaced) {
  Draft draft = open();
  set_fuel(draft, 2);
  write_text(path, "half a thou");
  EXPECT_FALSE(draft.save());
  EXPECT_FALSE(draft.take_theirs());
  EXPECT_EQ(read_text(*draft.keep_mine()), "half a thou");
  ASSERT_TRUE(draft.save());
  EXPECT_EQ(read_text(path), level_with("fuel = 2"));
}

TEST_F(Drafting, ADeletedFileIsUnsavedWork) {
  Draft draft = open();
  std::filesystem::remove(path);
  draft.look_at_disk();
  EXPECT_TRUE(draft.unsaved());
  ASSERT_TRUE(draft.save());
  EXPECT_EQ(read_text(path), level_with("fuel = 1"));
}

TEST_F(Drafting, ANewFileAppearsWithItsFolderOnlyWhenSaved) {
  const engine::Path fresh = folder / "new/fresh.toml";
  engine::Result<Draft> draft = Draft::open(fresh, {}, folders, jobs);
  EXPECT_TRUE(draft->unsaved());
  EXPECT_FALSE(engine::path_exists(fresh.parent_path()));
  ASSERT_TRUE(draft->save());
  EXPECT_TRUE(read_level(read_text(fresh)).level);
}

TEST_F(Drafting, ABuiltInLevelIsSavedAsACopyUnderAFreeName) {
  const std::string bytes = "name = '../../elsewhere'\n" + level_with("fuel = 1");
  for (const char* const name : {"classic.toml", "classic-2.toml"}) {
    engine::Result<Draft> draft = Draft::open_built_in("classic", bytes, {}, folders, jobs);
    EXPECT_FALSE(draft->path() || draft->unsaved());
    ASSERT_TRUE(draft->save());
    set_fuel(*draft, 2);
    ASSERT_TRUE(draft->save());
    EXPECT_EQ(draft->path(), folders.own_levels / name);
    EXPECT_EQ(read_design(read_text(*draft->path()))->fuel, 2);
  }
  EXPECT_EQ(engine::files_in(folders.own_levels, ".toml").size(), 2U);
}

TEST_F(Drafting, AnEditedSeedStaysTheFilesOwnEvenBackAtTheOverride) {
  Draft draft = open({.seed = 9});
  set_fuel(draft, 2);
  for (const double seed : {4.0, 9.0}) {
    ASSERT_TRUE(draft.editor().set(test::key_at("seed"), seed));
    ASSERT_TRUE(draft.save());
    EXPECT_EQ(read_design(read_text(path))->seed, seed);
  }
}

TEST_F(Drafting, InvalidWorkIsOfferedBackAfterAKill) {
  Draft killed = open();
  bury_the_start(killed);
  const Design work = killed.editor().design();
  abandon(std::move(killed));

  Draft draft = open();
  draft.keep_safe();
  EXPECT_EQ(recovery_files().size(), 1U);
  EXPECT_FALSE(draft.offer().value().file_changed_since);
  draft.recover();
  EXPECT_EQ(draft.editor().design(), work);
  EXPECT_FALSE(draft.offer());
  draft.discard();
  EXPECT_THAT(recovery_files(), IsEmpty());
}

TEST_F(Drafting, AnOfferSaysWhereTheFileHasChangedAndCanBeDeclined) {
  abandon_fuel(2);
  write_text(path, level_with("fuel = 9"));
  Draft draft = open();
  EXPECT_TRUE(draft.offer().value().file_changed_since);
  draft.decline();
  EXPECT_THAT(recovery_files(), IsEmpty());
}

TEST_F(Drafting, RecoveredWorkDoesNotBringASeedFromTheCommandLine) {
  abandon_fuel(2, {.seed = 9});
  Draft draft = open();
  draft.recover();
  ASSERT_TRUE(draft.save());
  EXPECT_EQ(read_text(path), level_with("fuel = 2"));
}

TEST_F(Drafting, RecoveryWaitsForItsJobAndASaveOvertakesIt) {
  Draft draft = open();
  set_fuel(draft, 2);
  draft.keep_safe();
  EXPECT_FALSE(engine::path_exists(folders.recovery));
  EXPECT_TRUE(draft.save());
  EXPECT_THAT(recovery_files(), IsEmpty());
}

TEST_F(Drafting, AnUnansweredOfferOrALaterVersionsFileIsNotOverwritten) {
  abandon_fuel(2);
  const engine::Path file = recovery_files().at(0);
  EXPECT_THAT(read_text(file), testing::StartsWith("# lander-recovery 1 "));
  abandon_fuel(3);
  write_text(file, "# lander-recovery 2 0 0\n" + level_with("fuel = 2"));
  abandon_fuel(4);
  std::vector<double> kept;
  for (const engine::Path& each : recovery_files()) kept.push_back(read_design(read_text(each))->fuel);
  EXPECT_THAT(kept, testing::UnorderedElementsAre(2, 3, 4));

  Draft draft = open();
  for (int offer = 0; offer < 2; ++offer) {
    ASSERT_TRUE(draft.offer());
    draft.decline();
    jobs.finish(engine::Queue::urgent);
    draft.take_offer_news();
  }
  EXPECT_FALSE(draft.offer());
  EXPECT_THAT(recovery_files(), testing::ElementsAre(file));
}

TEST_F(Drafting, ARecoveryFolderThatCannotBeWrittenIsReported) {
  write_text(folders.recovery, "a file in the way");
  Draft draft = open();
  set_fuel(draft, 2);
  draft.keep_safe();
  jobs.finish(engine::Queue::urgent);
  EXPECT_THAT(draft.take_recovery_failure().value().message, testing::HasSubstr("cannot keep unsaved work"));
}

}  // namespace
}  // namespace lander
