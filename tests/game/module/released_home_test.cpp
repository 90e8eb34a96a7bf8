#include "engine/core/hash.hpp"
#include "tests/rig/author.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;

/// A copy of the home folder that release 1.0 wrote.
class ReleasedHome : public testing::Test {
 protected:
  ReleasedHome() {
    for (const char* part : {"config", "data"}) {
      std::filesystem::copy(source_path("tests/data/released/1.0") / part / "lander", home / part,
                            std::filesystem::copy_options::recursive);
    }
    // A recovery file is named after its level's path.
    std::filesystem::rename(
        engine::files_in(data.recovery(), ".toml").at(0),
        data.recovery() /
            fmt::format("{:016x}.toml", engine::Hash().bytes(engine::real_path(mine).string()).value()));
  }

  ScratchFolder home;
  DataFolder data{home / "data"};
  engine::Path mine = data.levels() / "mine.toml";
};

TEST_F(ReleasedHome, ItsSettingsProgressRecordsAndGhostsOpenWithNoComplaint) {
  EXPECT_EQ(data.last_level()->id, "feather");
  const std::string settings = read_text(home / "config/settings.toml");
  for (const auto& [source, best] :
       {std::pair{Catalogue().find("feather"), 1361}, {LevelSource::at(mine), 1468}}) {
    GameOptions options = Rig::player_in(home);
    options.warn = [](const std::string& message) { ADD_FAILURE() << message; };
    Rig rig(OpenedLevel::of_level(source), options);
    rig.game.catch_up();
    EXPECT_EQ(rig.settings(), Settings{.muted = true});
    EXPECT_TRUE(rig.game.context().settings_file.diagnostics().empty());
    EXPECT_EQ(rig.record(), (Record{1, rig.session().name(), 1, best, Medal::bronze, false}));
    ASSERT_TRUE(rig.game.context().logbook.ghost());
    EXPECT_EQ(rig.game.context().logbook.ghost()->state().phase, Phase::landed);
  }
  EXPECT_EQ(read_text(home / "config/settings.toml"), settings);
}

TEST_F(ReleasedHome, ItsReplaysAreInTheMenu) {
  Rig rig(OpenedLevel::of_level(LevelSource::at(mine)), Rig::player_in(home));
  rig.tap("tab");
  rig.tap("page_down");
  rig.game.catch_up();
  rig.screen();
  rig.game.catch_up();
  EXPECT_THAT(rig.screen(), testing::AllOf(HasSubstr("last attempt"), HasSubstr("landed, 1,361"),
                                           HasSubstr("landed, 1,468")));
}

TEST_F(ReleasedHome, ItsUnsavedWorkIsOfferedBack) {
  Author author(home, LevelSource::at(mine));
  EXPECT_THAT(author.words(), testing::Not(HasSubstr("The file has changed since")));
  author.choose("Bring the changes back");
  EXPECT_EQ(author.design().points, (std::vector<Vec2>{{0, 110}, {1280, 110}}));
  EXPECT_EQ(author.design().position, Vec2(640, 622));
}

}  // namespace
}  // namespace lander::test
