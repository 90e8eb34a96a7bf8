#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/platform/file_events.hpp"

namespace engine::platform {
namespace {

/// One instance serves the whole process, and is never closed: a user may have only 128, and closing one
/// takes as long as a frame.
class Inotify {
 public:
  using Callback = const std::function<void()>*;

  Inotify() {
    if (descriptor_ >= 0) std::thread([this] { listen(); }).detach();
  }

  bool follow(Callback callback, std::span<const std::filesystem::path> files) {
    // Editors replace files, so it is the folder that is watched. A write counts once it is closed.
    constexpr std::uint32_t wanted =
        IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_ATTRIB | IN_MOVE_SELF | IN_DELETE_SELF;
    const std::scoped_lock lock(mutex_);
    std::vector<int> before;
    for (const Listener& listener : listeners_) before.push_back(listener.watch);
    std::erase_if(listeners_, [&](const Listener& listener) { return listener.callback == callback; });
    bool all_watched = true;
    for (const std::filesystem::path& file : files) {
      const int watch = ::inotify_add_watch(descriptor_, (file.parent_path() / ".").c_str(), wanted);
      if (watch >= 0) listeners_.push_back({watch, file.filename(), callback});
      all_watched = all_watched && watch >= 0;
    }
    for (const int watch : before) {
      if (std::ranges::count(listeners_, watch, &Listener::watch) == 0)
        ::inotify_rm_watch(descriptor_, watch);
    }
    return all_watched;
  }

 private:
  struct Listener {
    int watch;
    std::string name;
    Callback callback;
  };

  void listen() {
    std::array<char, 4096> buffer{};
    while (true) {
      const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
      if (size < 0 && errno != EINTR) return;
      for (const char* next = buffer.data(); next - buffer.data() < size;) {
        inotify_event event{};
        std::memcpy(&event, next, sizeof event);
        tell(event.wd, event.len > 0 ? next + sizeof event : "");
        next += sizeof event + event.len;
      }
    }
  }

  /// An event with no name is about the folder itself.
  void tell(int watch, std::string_view name) {
    const std::scoped_lock lock(mutex_);
    for (const Listener& listener : listeners_) {
      if (listener.watch == watch && (name.empty() || name == listener.name)) (*listener.callback)();
    }
  }

  int descriptor_ = ::inotify_init1(IN_CLOEXEC);
  std::mutex mutex_;
  std::vector<Listener> listeners_;
};

}  // namespace

bool FileEvents::follow(std::span<const std::filesystem::path> files) {
  static Inotify& inotify = *new Inotify;
  return inotify.follow(&on_event_, files);
}

}  // namespace engine::platform
