#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "engine/platform/files.hpp"
#include "engine/platform/process.hpp"
#include "engine/platform/terminal.hpp"

namespace engine {
namespace {

namespace fs = std::filesystem;

/// For each `File::Mode`.
constexpr std::array open_flags{O_RDONLY | O_NONBLOCK, O_WRONLY, O_WRONLY | O_CREAT | O_EXCL,
                                O_RDONLY | O_DIRECTORY};

/// Makes a system call, again if a signal interrupts it. Gives 0 where it fails, or an earlier one has.
template <class Call>
std::size_t checked(std::error_code& error, Call call) {
  while (!error) {
    if (const auto result = call(); result >= 0) return static_cast<std::size_t>(result);
    if (errno != EINTR) error = {errno, std::generic_category()};
  }
  return 0;
}

std::error_code rename_unless_taken(const fs::path& draft, const fs::path& target) {
  std::error_code error;
  fs::create_hard_link(draft, target, error);
  if (!error) {
    fs::remove(draft, error);
    return {};
  }
  // Some file systems have no links. There it checks and then renames, which can race.
  if (exists(fs::symlink_status(target, error))) return make_error_code(std::errc::file_exists);
  fs::rename(draft, target, error);
  return error;
}

void ignore_alsa(const char*, int, const char*, int, const char*, ...) {}
void ignore_jack(const char*) {}

/// The library stays loaded, because unloading it would forget the handler.
template <class Returned, class Handler>
void install_handler(const char* library, const char* setter, Handler* handler) {
  void* const loaded = ::dlopen(library, RTLD_LAZY);
  void* const function = loaded ? ::dlsym(loaded, setter) : nullptr;
  if (function) reinterpret_cast<Returned (*)(Handler*)>(function)(handler);
}

}  // namespace

namespace platform {

File::File(const fs::path& path, Mode mode)
    : descriptor_(::open(path.c_str(), open_flags[static_cast<std::size_t>(mode)] | O_CLOEXEC, 0666)),
      error_(descriptor_ < 0 ? errno : 0, std::generic_category()) {}

File::~File() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::size_t File::read(std::span<char> buffer) {
  return checked(error_, [&] { return ::read(descriptor_, buffer.data(), buffer.size()); });
}

void File::write(std::string_view bytes) {
  while (!bytes.empty() && !error_)
    bytes.remove_prefix(checked(error_, [&] { return ::write(descriptor_, bytes.data(), bytes.size()); }));
}

void File::sync() {
  checked(error_, [&] { return ::fsync(descriptor_); });
}

void File::lock() {
  checked(error_, [&] { return ::flock(descriptor_, LOCK_EX); });
}

bool File::try_lock() const {
  return !error_ && (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

std::error_code put_in_place(const fs::path& draft, const fs::path& target, bool may_replace) {
  std::error_code error;
  if (may_replace) {
    fs::rename(draft, target, error);
  } else {
    error = rename_unless_taken(draft, target);
  }
  if (!error) File(target.parent_path() / ".", File::Mode::folder).sync();
  return error;
}

fs::path full_path(const fs::path& path) {
  std::error_code error;
  const fs::path full = fs::absolute(path, error);
  return error ? path : full;
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(full_path(path), error);
  return error ? path : real;
}

fs::path follow_links(const fs::path& path) {
  std::error_code error;
  fs::path end = path;
  for (int hops = 0; hops < 40 && fs::is_symlink(end, error); ++hops)
    end = end.parent_path() / fs::read_symlink(end, error);
  return end;
}

std::error_code check_writable(const fs::path& path) {
  return {::access(path.c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

std::optional<std::array<std::uint64_t, 7>> file_version(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  const auto widen = [](auto... parts) { return std::array{static_cast<std::uint64_t>(parts)...}; };
  return widen(status.st_dev, status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
               status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::optional<fs::path> user_folder(UserFolder which) {
  const char* const chosen = std::getenv(which == UserFolder::config ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
  if (which != UserFolder::home && chosen != nullptr && *chosen == '/') return chosen;
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') return std::nullopt;
  if (which == UserFolder::home) return home;
  return fs::path(home) / (which == UserFolder::config ? ".config" : ".local/share");
}

int process_id() {
  return ::getpid();
}

bool process_is_running(int id) {
  return ::getpgid(id) >= 0 || errno != ESRCH;
}

}  // namespace platform

void catch_signals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, note_signal);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

std::error_code write_to(Outlet stream, std::string_view text) {
  std::FILE* const file = stream == Outlet::output ? stdout : stderr;
  const bool written =
      std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
  return {written ? 0 : errno, std::generic_category()};
}

void alert_without_terminal(std::string_view, std::string_view) {}

bool errors_go_to_a_terminal() {
  return ::isatty(STDERR_FILENO) != 0;
}

bool enable_error_colours() {
  return errors_go_to_a_terminal();
}

std::string read_standard_input() {
  // A signal interrupts `poll`, but `read` would restart. The time limit covers a signal that another thread
  // catches.
  constexpr int limit_ms = 100;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  while (::poll(&input, 1, limit_ms) <= 0) {
    if (caught_signal()) return {};
  }
  std::string bytes(4096, '\0');
  std::error_code error;
  bytes.resize(checked(error, [&] { return ::read(STDIN_FILENO, bytes.data(), bytes.size()); }));
  return bytes;
}

void sharpen_timers() {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): Windows keeps them.
void handle_interruptions(Interruptions) {}

void quieten_drivers() {
  install_handler<int>("libasound.so.2", "snd_lib_error_set_handler", ignore_alsa);
  install_handler<void>("libjack.so.0", "jack_set_error_function", ignore_jack);
  install_handler<void>("libjack.so.0", "jack_set_info_function", ignore_jack);
}

}  // namespace engine
