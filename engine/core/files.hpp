#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

// All use of the operating system's files. A failure's message gives the cause; the caller names the file.
namespace engine {

namespace platform {
class File;
}

using Path = std::filesystem::path;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// A file's bytes, or why they could not be read.
using FileContent = Result<std::string>;

/// Reads a regular file of at most `limit` bytes. Never waits on a pipe or a device.
FileContent read_file(const Path& path, std::size_t limit);

/// Whether anything, even a dangling link, has that name.
bool path_exists(const Path& path);

bool is_folder(const Path& path);

/// The path from the root, with its links as they are.
Path full_path(const Path& path);

/// The same for every way of spelling a path, whether or not its file exists.
Path real_path(const Path& path);

/// The visible files in `folder` with the lower-case `extension` (".toml") in any letter case, sorted.
std::vector<Path> files_in(const Path& folder, std::string_view extension);

/// The visible folders in `folder`, sorted.
std::vector<Path> folders_in(const Path& folder);

/// Makes the folder and its parents. Those on the way to or inside the user's config and data folders are
/// private, as the XDG convention asks.
Result<> make_folders(const Path& folder);

/// A digest of where a path leads and when that last changed; 0 where it leads nowhere.
std::uint64_t file_stamp(const Path& path);

/// A file that appears whole or not at all: written beside its place, synced, and renamed over it.
/// A symbolic link stays a link, a hard link is split, and a pipe or device is written directly. It also
/// removes temporary files that a killed program left in the same folder.
class PendingFile {
 public:
  enum class Existing { replace, keep };

  static Result<PendingFile> open(const Path& path);
  PendingFile(PendingFile&& other) noexcept;
  PendingFile& operator=(PendingFile&&) = delete;
  ~PendingFile();

  /// A failure here is kept for `commit` to report.
  void write(std::string_view bytes);
  Result<> commit(Existing existing = Existing::replace);

 private:
  PendingFile(std::unique_ptr<platform::File> file, Path target, Path draft);

  std::unique_ptr<platform::File> file_;
  Path target_;
  Path draft_;
  std::string buffer_;
};

Result<> save_file(const Path& path, std::string_view bytes,
                   PendingFile::Existing existing = PendingFile::Existing::replace);

/// Keeps other processes' locks on the same folder waiting, until its last copy is destroyed.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);

 private:
  std::shared_ptr<platform::File> folder_;
};

/// A lock that is released when its last copy is destroyed or its process ends. Even this process cannot take
/// it twice.
class FileLock {
 public:
  /// Makes the file where it is missing, and never waits. Nothing where the lock is held, or the file cannot
  /// be opened.
  static std::optional<FileLock> try_take(const Path& path);

 private:
  explicit FileLock(std::shared_ptr<platform::File> file) : file_(std::move(file)) {}

  std::shared_ptr<platform::File> file_;
};

/// The user's folders by the XDG convention, or on Windows the roaming and the local AppData; nothing where
/// there is no home.
std::optional<Path> config_home();
std::optional<Path> data_home();

/// `path` for a person to read, with `~` for the home folder.
std::string with_tilde(const Path& path);

}  // namespace engine
