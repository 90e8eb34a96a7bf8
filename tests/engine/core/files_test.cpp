#include "engine/core/files.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "engine/platform/files.hpp"
#include "tests/support/fixtures.hpp"

namespace engine::test {
namespace {

namespace fs = std::filesystem;
using lander::test::read_text;
using lander::test::write_text;
using testing::HasSubstr;

/// While it lives, a file cannot grow past a few bytes.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    ::getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit tight{4, before_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &tight);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    ::setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

class Files : public testing::Test {
 protected:
  Files() { write_text(file, "old"); }

  auto entry_count() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

  lander::test::ScratchFolder folder;
  Path file = folder / "луна 1.TOML";
};

TEST_F(Files, ReadingTakesAFileAtTheLimitAndRefusesOneByteMore) {
  write_text(file, std::string(mebibyte, 'x'));
  EXPECT_EQ(read_file(file, mebibyte)->size(), mebibyte);
  fs::resize_file(file, mebibyte + 1);
  EXPECT_THAT(read_file(file, mebibyte).message(), HasSubstr("limit of 1 MiB"));
}

TEST_F(Files, ReadingRefusesWhatIsNotAFileWithoutWaiting) {
  ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
  EXPECT_THAT(read_file(folder / "pipe", mebibyte).message(), HasSubstr("pipe"));
  EXPECT_THAT(read_file("/dev/zero", mebibyte).message(), HasSubstr("device"));
  EXPECT_THAT(read_file(folder.path(), mebibyte).message(), HasSubstr("folder"));
  EXPECT_THAT(read_file(folder / "gone", mebibyte).message(), HasSubstr("no such file"));
}

TEST_F(Files, AListingTakesAnyCaseAndLeavesOutHiddenFilesAndFolders) {
  for (const char* name : {"b.toml", ".c.toml", "d.toml~"}) write_text(folder / name, "");
  fs::create_directory(folder / "e.toml");
  EXPECT_THAT(files_in(folder.path(), ".toml"), testing::ElementsAre(folder / "b.toml", file));
  EXPECT_TRUE(files_in(folder / "gone", ".toml").empty());
}

TEST_F(Files, ASaveKeepsThePermissionsAndLeavesNothingBehind) {
  fs::permissions(file, fs::perms::owner_all);
  ASSERT_TRUE(save_file(file, "new"));
  EXPECT_EQ(read_text(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
  EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, ASaveGoesThroughLinksAndLeavesThemLinks) {
  fs::create_directory(folder / "inner");
  fs::create_symlink(".." / file.filename(), folder / "inner/link");
  fs::create_symlink("inner/link", folder / "link");
  ASSERT_TRUE(save_file(folder / "link", "new"));
  EXPECT_EQ(read_text(file), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link") && fs::is_symlink(folder / "inner/link"));
}

TEST_F(Files, ASaveRefusesALoopOfLinks) {
  fs::create_symlink("loop", folder / "loop");
  EXPECT_FALSE(save_file(folder / "loop", "new"));
  EXPECT_TRUE(fs::is_symlink(folder / "loop"));
}

TEST_F(Files, ASaveRefusesAFolderAMissingFolderAndAFullDevice) {
  EXPECT_FALSE(save_file(folder.path(), "new"));
  EXPECT_FALSE(save_file(folder / "gone/file", "new"));
  EXPECT_THAT(save_file("/dev/full", "new").message(), HasSubstr("no space"));
}

TEST_F(Files, ASaveRefusesAWriteProtectedFile) {
  if (::geteuid() == 0) GTEST_SKIP() << "nothing is write-protected for root";
  fs::permissions(file, fs::perms::owner_read);
  EXPECT_THAT(save_file(file, "new").message(), HasSubstr("permission"));
  EXPECT_EQ(read_text(file), "old");
}

TEST_F(Files, AFullDiskLeavesTheOldFileWhole) {
  const Result<> saved = (FullDisk(), save_file(file, "more than there is room for"));
  EXPECT_FALSE(saved);
  EXPECT_EQ(read_text(file), "old");
  EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, NothingShowsUntilTheCommitAndNothingIsLeftWithoutOne) {
  {
    Result<PendingFile> pending = PendingFile::open(file);
    pending->write(std::string(mebibyte, 'x'));
    EXPECT_EQ(read_text(file), "old");
  }
  EXPECT_EQ(read_text(file), "old");
  EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, KeepModeNeverOverwritesEvenAFileThatAppearsMeanwhile) {
  constexpr auto keep = PendingFile::Existing::keep;
  EXPECT_THAT(save_file(file, "new", keep).message(), HasSubstr("exists"));
  {
    Result<PendingFile> pending = PendingFile::open(folder / "late");
    ASSERT_TRUE(save_file(folder / "late", "first", keep));
    EXPECT_FALSE(pending->commit(keep));
  }
  EXPECT_EQ(read_text(file) + read_text(folder / "late"), "oldfirst");
  EXPECT_EQ(entry_count(), 2);
}

TEST_F(Files, ASaveRemovesDraftsThatKilledProgramsLeftAndNothingElse) {
  // No process has so high a number.
  const std::string running = ".saving-" + std::to_string(::getppid()) + "-0";
  const std::array<std::string, 4> kept{running, ".saving-99999999-1", ".saving-99999999-notes",
                                        ".saving-up"};
  for (const std::string& name : kept) write_text(folder / name, "");
  write_text(folder / ".saving-99999999-0", "half a sa");
  platform::File written_from_elsewhere(folder / kept[1], platform::File::Mode::write);
  written_from_elsewhere.lock();
  ASSERT_TRUE(save_file(file, "new"));
  EXPECT_FALSE(path_exists(folder / ".saving-99999999-0"));
  EXPECT_EQ(entry_count(), kept.size() + 1);
}

TEST_F(Files, NewFoldersArePrivateAmongTheUsersFoldersAndUsualElsewhere) {
  ::umask(022);
  ::setenv("XDG_DATA_HOME", (folder / "local/share/").c_str(), 1);
  fs::permissions(folder.path(), fs::perms{0755});
  ASSERT_TRUE(make_folders(folder / "local/share/game/records/"));
  ASSERT_TRUE(make_folders(folder / "mine/levels"));
  for (const char* name : {"local", "local/share", "local/share/game", "local/share/game/records"})
    EXPECT_EQ(fs::status(folder / name).permissions(), fs::perms::owner_all) << name;
  for (const char* name : {".", "mine", "mine/levels"})
    EXPECT_EQ(fs::status(folder / name).permissions(), fs::perms{0755}) << name;
  EXPECT_FALSE(make_folders(file / "below"));
}

TEST_F(Files, ALockHasOneHolderAtATimeAndNobodyWaitsForIt) {
  std::optional<FileLock> first = FileLock::try_take(folder / "lock");
  EXPECT_TRUE(first);
  EXPECT_FALSE(FileLock::try_take(folder / "lock"));
  first.reset();
  EXPECT_TRUE(FileLock::try_take(folder / "lock"));
  EXPECT_FALSE(FileLock::try_take(folder / "gone/lock"));
}

TEST_F(Files, OnlyAPathInsideTheHomeFolderIsShownWithATilde) {
  ::setenv("HOME", "/home/pilot", 1);
  EXPECT_EQ(with_tilde("/home/pilot/.local/share"), "~/.local/share");
  EXPECT_EQ(with_tilde("/home/pilots/levels"), "/home/pilots/levels");
  EXPECT_EQ(with_tilde("levels"), "levels");
}

}  // namespace
}  // namespace engine::test
