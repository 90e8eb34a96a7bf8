#include "engine/core/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "engine/core/hash.hpp"
#include "engine/core/number_text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/platform/files.hpp"

namespace engine {
namespace {

namespace fs = std::filesystem;
using platform::File;

Failure system_failure(std::error_code error) {
  return {lower_case(error.message())};
}

constexpr std::string_view draft_prefix = ".saving-";

/// The process that named a draft `.saving-PROCESS-ATTEMPT`. Nothing for any other name.
std::optional<int> writer_of(std::string_view name) {
  if (!name.starts_with(draft_prefix)) return std::nullopt;
  name.remove_prefix(draft_prefix.size());
  const std::optional<int> process = parse_whole<int>(take_until(name, "-"));
  return parse_whole<int>(name) ? process : std::nullopt;
}

/// It also tries the lock, because the writer may be on another machine or in a container, where process
/// numbers differ.
void remove_abandoned_drafts(const Path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder / ".", error), end; entry != end; entry.increment(error)) {
    const std::optional<int> writer = writer_of(entry->path().filename().string());
    if (!writer || platform::process_is_running(*writer) || !entry->is_regular_file(error)) continue;
    if (File(*entry, File::Mode::write).try_lock()) fs::remove(*entry, error);
  }
}

/// Whether one of the two is the other, or is inside it.
bool in_line(const Path& a, const Path& b) {
  const auto [in_a, in_b] = std::ranges::mismatch(a, b);
  return in_a == a.end() || in_b == b.end() || in_a->empty() || in_b->empty();
}

std::vector<Path> visible_entries(const Path& folder) {
  std::vector<Path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) paths.push_back(entry->path());
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

Result<std::string> read_file(const Path& path, std::size_t limit) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) return system_failure(error);
  if (is_directory(status)) return Failure{"it is a folder, not a file"};
  if (!is_regular_file(status)) return Failure{"it is a pipe or a device, not a regular file"};
  File file(path, File::Mode::read);
  const std::uintmax_t expected = fs::file_size(path, error);
  if (file.error() || error) return system_failure(error ? error : file.error());
  // One byte more than expected shows whether the file has grown, or lied about its size.
  std::string bytes(static_cast<std::size_t>(std::min<std::uintmax_t>(expected, limit)) + 1, '\0');
  for (std::size_t filled = 0; expected <= limit && filled <= limit;) {
    if (filled == bytes.size()) bytes.resize(filled * 2);
    const std::size_t count = file.read(std::span(bytes).subspan(filled));
    if (file.error()) return system_failure(file.error());
    if (count == 0) return std::move(bytes.erase(filled));
    filled += count;
  }
  return Failure{fmt::format("it is larger than the limit of {} MiB", limit / mebibyte)};
}

bool path_exists(const Path& path) {
  std::error_code error;
  return exists(fs::symlink_status(path, error));
}

bool is_folder(const Path& path) {
  std::error_code error;
  return fs::is_directory(path, error);
}

Path full_path(const Path& path) {
  return platform::full_path(path);
}

Path real_path(const Path& path) {
  return platform::real_path(path);
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
  std::vector<Path> paths = visible_entries(folder);
  std::erase_if(paths, [&](const Path& path) {
    return lower_case(path.extension().string()) != extension || is_folder(path);
  });
  return paths;
}

std::vector<Path> folders_in(const Path& folder) {
  std::vector<Path> paths = visible_entries(folder);
  std::erase_if(paths, [](const Path& path) { return !is_folder(path); });
  return paths;
}

Result<> make_folders(const Path& folder) {
  if (is_folder(folder)) return Done{};
  const Path parent = folder.parent_path();
  if (const Result<> made = parent.empty() || parent == folder ? Done{} : make_folders(parent); !made)
    return made.failure();
  std::error_code error;
  const bool created = fs::create_directory(folder, error);
  if (error)
    return system_failure(error == std::errc::file_exists ? make_error_code(std::errc::not_a_directory)
                                                          : error);
  for (const std::optional<Path>& home : {config_home(), data_home()}) {
    if (created && home && in_line(real_path(folder), real_path(*home)))
      fs::permissions(folder, fs::perms::owner_all, error);
  }
  return Done{};
}

std::uint64_t file_stamp(const Path& path) {
  const auto version = platform::file_version(path);
  if (!version) return 0;
  Hash hash;
  for (const std::uint64_t part : *version) hash.whole(part);
  return hash.value();
}

Result<PendingFile> PendingFile::open(const Path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error && error != std::errc::no_such_file_or_directory) return system_failure(error);
  if (exists(status) && !is_regular_file(status)) {
    auto device = std::make_unique<File>(path, File::Mode::write);
    if (device->error()) return system_failure(device->error());
    return PendingFile(std::move(device), path, {});
  }
  // A rename would replace a write-protected file without a word.
  if (const auto refusal = platform::check_writable(path); refusal && exists(status))
    return system_failure(refusal);

  const Path target = platform::follow_links(path);
  remove_abandoned_drafts(target.parent_path());
  for (int attempt = 0;; ++attempt) {
    const Path draft =
        target.parent_path() / fmt::format("{}{}-{}", draft_prefix, platform::process_id(), attempt);
    auto file = std::make_unique<File>(draft, File::Mode::create);
    if (file->error() == std::errc::file_exists) continue;
    if (file->error()) return system_failure(file->error());
    file->try_lock();
    if (exists(status)) fs::permissions(draft, status.permissions() & fs::perms::all, error);
    return PendingFile(std::move(file), target, draft);
  }
}

PendingFile::PendingFile(std::unique_ptr<File> file, Path target, Path draft)
    : file_(std::move(file)), target_(std::move(target)), draft_(std::move(draft)) {}

PendingFile::PendingFile(PendingFile&& other) noexcept = default;

PendingFile::~PendingFile() {
  std::error_code error;
  if (file_ && !draft_.empty()) fs::remove(draft_, error);
}

void PendingFile::write(std::string_view bytes) {
  assert(file_);
  buffer_ += bytes;
  if (buffer_.size() < mebibyte / 16) return;
  file_->write(buffer_);
  buffer_.clear();
}

Result<> PendingFile::commit(Existing existing) {
  assert(file_);
  file_->write(std::exchange(buffer_, {}));
  if (!draft_.empty()) file_->sync();
  if (file_->error()) return system_failure(file_->error());
  if (draft_.empty()) return Done{};
  if (const std::error_code error = platform::put_in_place(draft_, target_, existing == Existing::replace))
    return system_failure(error);
  // The draft's name is now free for another save, whose file must not be removed.
  draft_.clear();
  return Done{};
}

Result<> save_file(const Path& path, std::string_view bytes, PendingFile::Existing existing) {
  if (existing == PendingFile::Existing::keep && path_exists(path))
    return system_failure(make_error_code(std::errc::file_exists));
  Result<PendingFile> file = PendingFile::open(path);
  if (!file) return file.failure();
  file->write(bytes);
  return file->commit(existing);
}

FolderLock::FolderLock(const Path& folder)
    : folder_(std::make_shared<File>(folder / ".", File::Mode::folder)) {
  folder_->lock();
}

std::optional<FileLock> FileLock::try_take(const Path& path) {
  auto file = std::make_shared<File>(path, File::Mode::create);
  if (file->error()) file = std::make_shared<File>(path, File::Mode::write);
  return file->try_lock() ? std::optional(FileLock(std::move(file))) : std::nullopt;
}

std::optional<Path> config_home() {
  return platform::user_folder(platform::UserFolder::config);
}
std::optional<Path> data_home() {
  return platform::user_folder(platform::UserFolder::data);
}

std::string with_tilde(const Path& path) {
  const std::optional<Path> home = platform::user_folder(platform::UserFolder::home);
  const Path below = home ? path.lexically_relative(*home) : Path{};
  return below.empty() || *below.begin() == ".." ? path.string() : "~/" + below.string();
}

}  // namespace engine
