#include "engine/core/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "engine/core/hash.hpp"
#include "engine/core/utf8.hpp"

namespace engine {
namespace {

using FileStatus = struct stat;

Failure system_failure(int code) {
  return {lower_case(std::generic_category().message(code))};
}

Result<std::string> read_descriptor(int descriptor, std::size_t expected, std::size_t limit) {
  // One byte more than expected shows whether the file has grown, or lied about its size.
  std::string bytes(std::min(expected, limit) + 1, '\0');
  std::size_t filled = 0;
  while (expected <= limit && filled <= limit) {
    if (filled == bytes.size()) bytes.resize(filled * 2);
    const ssize_t count = ::read(descriptor, &bytes[filled], bytes.size() - filled);
    if (count < 0 && errno != EINTR) return system_failure(errno);
    if (count > 0) filled += static_cast<std::size_t>(count);
    if (count == 0) {
      bytes.resize(filled);
      return bytes;
    }
  }
  return Failure{fmt::format("it is larger than the limit of {} MiB", limit / mebibyte)};
}

Path follow_links(Path path) {
  std::error_code error;
  for (int hops = 0; hops < 40 && std::filesystem::is_symlink(path, error); ++hops) {
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return path;
}

int open_folder(const Path& folder) {
  return ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/// Makes a rename last through a power cut.
void sync_folder(const Path& folder) {
  const int descriptor = open_folder(folder);
  if (descriptor < 0) return;
  ::fsync(descriptor);
  ::close(descriptor);
}

/// Returns `errno`, or 0.
int put_in_place(const Path& draft, const Path& target, PendingFile::Existing existing) {
  if (existing == PendingFile::Existing::keep) {
    if (::link(draft.c_str(), target.c_str()) == 0) {
      ::unlink(draft.c_str());
      return 0;
    }
    // Some file systems have no links, which leaves only the look before the leap.
    if (path_exists(target)) return EEXIST;
  }
  return ::rename(draft.c_str(), target.c_str()) == 0 ? 0 : errno;
}

std::optional<Path> user_folder(const char* variable, const char* below_home) {
  const char* const chosen = std::getenv(variable);
  if (chosen != nullptr && Path(chosen).is_absolute()) return chosen;
  const char* const home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return Path(home) / below_home;
  return std::nullopt;
}

}  // namespace

Result<std::string> read_file(const Path& path, std::size_t limit) {
  FileStatus status{};
  if (::stat(path.c_str(), &status) != 0) return system_failure(errno);
  if (S_ISDIR(status.st_mode)) return Failure{"it is a folder, not a file"};
  if (!S_ISREG(status.st_mode)) return Failure{"it is a pipe or a device, not a regular file"};
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return system_failure(errno);
  Result<std::string> bytes = read_descriptor(descriptor, static_cast<std::size_t>(status.st_size), limit);
  ::close(descriptor);
  return bytes;
}

bool path_exists(const Path& path) {
  FileStatus status{};
  return ::lstat(path.c_str(), &status) == 0;
}

bool is_folder(const Path& path) {
  std::error_code error;
  return std::filesystem::is_directory(path, error);
}

Path real_path(const Path& path) {
  std::error_code error;
  const Path full = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return error ? path : full;
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
  std::vector<Path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const Path& path = entry->path();
    const bool hidden = path.filename().string().starts_with('.');
    if (!hidden && lower_case(path.extension().string()) == extension && !is_folder(path))
      files.push_back(path);
  }
  std::ranges::sort(files);
  return files;
}

Result<> make_folders(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return system_failure(error.value());
  return Done{};
}

std::uint64_t file_stamp(const Path& path) {
  FileStatus status{};
  if (::stat(path.c_str(), &status) != 0) return 0;
  Hash hash;
  hash.whole(status.st_dev).whole(status.st_ino);
  for (const auto part : {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                          status.st_ctim.tv_sec, status.st_ctim.tv_nsec}) {
    hash.whole(static_cast<std::uint64_t>(part));
  }
  return hash.value();
}

Result<PendingFile> PendingFile::open(const Path& path) {
  FileStatus status{};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  if (!exists && errno != ENOENT) return system_failure(errno);
  if (exists && !S_ISREG(status.st_mode)) {
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) return system_failure(errno);
    return PendingFile(descriptor, path, {});
  }
  // A rename would replace a write-protected file without a word.
  if (exists && ::access(path.c_str(), W_OK) != 0) return system_failure(errno);

  const Path target = follow_links(path);
  for (int attempt = 0;; ++attempt) {
    const Path draft = target.parent_path() / fmt::format(".saving-{}-{}", ::getpid(), attempt);
    const int descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0 && errno == EEXIST) continue;
    if (descriptor < 0) return system_failure(errno);
    if (exists) ::fchmod(descriptor, status.st_mode & 0777);
    return PendingFile(descriptor, target, draft);
  }
}

PendingFile::PendingFile(int descriptor, Path target, Path draft)
    : descriptor_(descriptor), target_(std::move(target)), draft_(std::move(draft)) {}

PendingFile::PendingFile(PendingFile&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)),
      error_(other.error_),
      target_(std::move(other.target_)),
      draft_(std::exchange(other.draft_, {})),
      buffer_(std::move(other.buffer_)) {}

PendingFile::~PendingFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void PendingFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= mebibyte / 16) flush();
}

void PendingFile::flush() {
  for (std::string_view rest = buffer_; !rest.empty() && error_ == 0;) {
    const ssize_t count = ::write(descriptor_, rest.data(), rest.size());
    if (count < 0 && errno != EINTR) error_ = errno;
    if (count > 0) rest.remove_prefix(static_cast<std::size_t>(count));
  }
  buffer_.clear();
}

Result<> PendingFile::commit(Existing existing) {
  flush();
  if (error_ == 0 && !draft_.empty()) {
    error_ = ::fsync(descriptor_) == 0 ? put_in_place(draft_, target_, existing) : errno;
    // The draft's name is now free for another save, whose file must not be removed.
    if (error_ == 0) draft_.clear();
    sync_folder(target_.parent_path());
  }
  if (error_ != 0) return system_failure(error_);
  return Done{};
}

Result<> save_file(const Path& path, std::string_view bytes, PendingFile::Existing existing) {
  if (existing == PendingFile::Existing::keep && path_exists(path)) return system_failure(EEXIST);
  Result<PendingFile> file = PendingFile::open(path);
  if (!file) return file.failure();
  file->write(bytes);
  return file->commit(existing);
}

FolderLock::FolderLock(const Path& folder) : descriptor_(open_folder(folder)) {
  while (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::optional<Path> config_home() {
  return user_folder("XDG_CONFIG_HOME", ".config");
}
std::optional<Path> data_home() {
  return user_folder("XDG_DATA_HOME", ".local/share");
}

std::string with_tilde(const Path& path) {
  const char* const home = std::getenv("HOME");
  const Path below = home != nullptr ? path.lexically_relative(home) : Path{};
  return below.empty() || *below.begin() == ".." ? path.string() : "~/" + below.string();
}

}  // namespace engine
