#include "engine/core/hash.hpp"
#include "game/levels/sites.hpp"
#include "game/profile/arcade_table.hpp"
#include "game/profile/streak.hpp"
#include "tests/released/releases.hpp"
#include "tests/rig/author.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;

/// A copy of the home folder that a release wrote.
struct HomeOfRelease {
  explicit HomeOfRelease(const std::string& release) {
    for (const char* part : {"config", "data"}) {
      std::filesystem::copy(folder_of_release(release) / part / "lander", folder / part,
                            std::filesystem::copy_options::recursive);
    }
    // The progress file has full paths, in which HOME stands for wherever the player's folders were.
    const std::string placeholder = "HOME/data/lander";
    std::string progress = read_text(folder / "data/progress.toml");
    while (progress.find(placeholder) != std::string::npos)
      progress = with(progress, placeholder, data.root().string());
    write_text(folder / "data/progress.toml", progress);
  }

  GameOptions options() const {
    GameOptions chosen = Rig::player_in(folder);
    chosen.warn = [](const std::string& message) { ADD_FAILURE() << message; };
    return chosen;
  }

  /// A built-in level by its name, or a file among the player's own levels.
  LevelSource level(const std::string& name) const {
    return name.ends_with(".toml") ? LevelSource::at(data.levels() / name) : Catalogue().find(name);
  }

  ScratchFolder folder;
  DataFolder data{folder / "data"};
};

struct StoredLanding {
  std::string level;
  std::int64_t score;
  std::string in_menu;
  Medal medal;
};

const std::map<std::string, std::vector<StoredLanding>> stored_landings{
    {"1.0",
     {{"feather", 1361, "landed, 1,361", Medal::bronze},
      {"mine.toml", 1468, "landed, 1,468", Medal::bronze}}},
    {"1.1",
     {{"post", 1867, "landed, 1,867", Medal::gold},
      {"tour/1-first.toml", 1853, "landed, 1,853", Medal::bronze}}},
};

/// Opens the menu, turns that many pages, and gives what it shows once all has been read.
std::string menu_page(Rig& rig, int turns) {
  rig.tap("tab");
  for (int i = 0; i < turns; ++i) rig.tap("page_down");
  rig.game.catch_up();
  rig.screen();
  rig.game.catch_up();
  return rig.screen();
}

class ReleasedHome : public testing::TestWithParam<std::string> {
 protected:
  HomeOfRelease home{GetParam()};
  std::vector<StoredLanding> landings = stored_landings.at(GetParam());
};

TEST_P(ReleasedHome, ItsSettingsRecordsAndGhostsOpenWithNoComplaint) {
  const std::string settings = read_text(home.folder / "config/settings.toml");
  for (const StoredLanding& landing : landings) {
    SCOPED_TRACE(landing.level);
    Rig rig(OpenedLevel::of_level(home.level(landing.level)), home.options());
    rig.game.catch_up();
    EXPECT_EQ(rig.settings(), Settings{.muted = true});
    EXPECT_TRUE(rig.game.context().settings_file().diagnostics().empty());
    EXPECT_EQ(rig.record(), (Record{rig.session().name(), 1, landing.score, landing.medal, false}));
    ASSERT_TRUE(rig.game.context().logbook.ghost());
    EXPECT_EQ(rig.game.context().logbook.ghost()->state().phase, Phase::landed);
  }
  EXPECT_EQ(read_text(home.folder / "config/settings.toml"), settings);
}

TEST_P(ReleasedHome, ItsReplaysAreInTheMenuAndAllAreKept) {
  const std::vector<engine::Path> replays = engine::files_in(home.data.replays(), ".replay");
  Rig rig(OpenedLevel::of_level(home.level(landings.back().level)), home.options());
  const std::string page = menu_page(rig, 1);
  EXPECT_THAT(page, HasSubstr("last attempt"));
  for (const StoredLanding& landing : landings) EXPECT_THAT(page, HasSubstr(landing.in_menu));
  EXPECT_EQ(engine::files_in(home.data.replays(), ".replay"), replays);
}

INSTANTIATE_TEST_SUITE_P(Release, ReleasedHome, all_releases, name_of_release);

TEST(HomeOfRelease1_0, KnowsTheLevelLastPlayed) {
  EXPECT_EQ(last_level_in(HomeOfRelease("1.0").data).value().id, "feather");
}

TEST(HomeOfRelease1_0, OffersItsUnsavedWorkBack) {
  const HomeOfRelease home("1.0");
  const LevelSource mine = home.level("mine.toml");
  // A recovery file is named after its level's path.
  const std::uint64_t name = engine::Hash().bytes(engine::real_path(*mine.path).string()).value();
  std::filesystem::rename(engine::files_in(home.data.recovery(), ".toml").at(0),
                          home.data.recovery() / fmt::format("{:016x}.toml", name));
  Author author(home.folder, mine);
  EXPECT_THAT(author.words(), testing::Not(HasSubstr("The file has changed since")));
  author.choose("Bring the changes back");
  EXPECT_EQ(author.design().points, (std::vector<Vec2>{{0, 110}, {1280, 110}}));
  EXPECT_EQ(author.design().position, Vec2(640, 622));
}

TEST(HomeOfRelease1_1, GoesOnWithItsPack) {
  const HomeOfRelease home("1.1");
  const LastLevel last = last_level_in(home.data).value();
  const LevelSource first = Catalogue().find_again(last);
  EXPECT_EQ(level_from(first.read().value())->design.name, "First");
  EXPECT_EQ(level_from(Catalogue().after(first).value().read().value())->design.name, "Second");
}

TEST(HomeOfRelease1_1, KeepsItsStreakAndItsDailyRecord) {
  using namespace std::chrono_literals;
  const HomeOfRelease home("1.1");
  const std::chrono::sys_days day = 2026y / 12 / 29;
  const Streak streak = streak_in(home.data).value();
  EXPECT_TRUE(streak.has_landed_on(Day::at(day + 12h)));
  EXPECT_EQ(streak.days_on(Day::at(day + 36h)), 1);
  EXPECT_EQ(streak.longest, 1);
  const Record record = record_in(home.data, *level_from(daily_level_text(day))).value();
  EXPECT_EQ(record.best_score, 5967);
  EXPECT_EQ(record.medal, Medal::gold);
}

TEST(HomeOfRelease1_1, KeepsItsArcadeTableAndTheSizeOfItsWindow) {
  const HomeOfRelease home("1.1");
  const ArcadeTable table = arcade_table_in(home.data);
  EXPECT_THAT(table.failures, testing::IsEmpty());
  ASSERT_EQ(table.runs.size(), 1);
  EXPECT_EQ(table.runs[0].seed, 80520);
  EXPECT_EQ(table.runs[0].landings, 2);
  EXPECT_EQ(table.runs[0].score, 865);
  EXPECT_EQ(window_size_in(home.data).value().width, 1100);
  EXPECT_EQ(window_size_in(home.data).value().height, 640);
}

}  // namespace
}  // namespace lander::test
