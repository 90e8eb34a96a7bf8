#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

// What `std::filesystem` lacks. The rest of the engine uses it through engine/core/files.hpp.
namespace engine::platform {

/// An open file. It keeps its first error, and does nothing after that.
class File {
 public:
  /// `read` never waits on a pipe, `write` needs the file to exist, and `create` needs it not to. A `folder`
  /// is opened to be locked.
  enum class Mode : std::uint8_t { read, write, create, folder };

  File(const std::filesystem::path& path, Mode mode);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  /// How many bytes came: none at the end of the file.
  std::size_t read(std::span<char> buffer);
  void write(std::string_view bytes);
  /// Makes what was written last through a power cut.
  void sync();
  /// Waits until no other `File` has the lock, and keeps it until this one closes.
  void lock();
  /// Takes the lock only if it is free. On a file system with no locks it always is.
  bool try_lock() const;

  std::error_code error() const { return error_; }

 private:
  int descriptor_;  ///< On Windows a handle, which always fits.
  std::error_code error_;
};

/// Renames a file in one step, in a way that lasts through a power cut.
std::error_code put_in_place(const std::filesystem::path& draft, const std::filesystem::path& target,
                             bool may_replace);

/// As `std::filesystem::absolute` and `weakly_canonical`, which under MinGW know neither shares nor links.
/// They give the path itself where they fail.
std::filesystem::path full_path(const std::filesystem::path& path);
std::filesystem::path real_path(const std::filesystem::path& path);

/// Where a write to that path would go, whether or not a file is there.
std::filesystem::path follow_links(const std::filesystem::path& path);

/// Why this user may not write to an existing file, if so.
std::error_code check_writable(const std::filesystem::path& path);

/// The identity, size and times of the file that a path leads to.
std::optional<std::array<std::uint64_t, 7>> file_version(const std::filesystem::path& path);

enum class UserFolder : std::uint8_t { home, config, data };
std::optional<std::filesystem::path> user_folder(UserFolder which);

int process_id();
bool process_is_running(int id);

}  // namespace engine::platform
