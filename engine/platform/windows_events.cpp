#include <list>

#include "engine/platform/file_events.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/windows_handle.hpp"

namespace engine::platform {
namespace {

/// Calls back, on one of the system's threads, at the first change to anything in a folder.
class FolderWatch {
 public:
  FolderWatch(const std::filesystem::path& folder, const std::function<void()>& on_event)
      : on_event_(on_event), change_(::FindFirstChangeNotificationW(folder.c_str(), FALSE, wanted)) {
    if (change_ != INVALID_HANDLE_VALUE)
      ::RegisterWaitForSingleObject(&wait_, change_, tell, this, INFINITE, WT_EXECUTEONLYONCE);
  }
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;

  ~FolderWatch() {
    // This also waits for a callback that has begun.
    if (listening()) ::UnregisterWaitEx(wait_, INVALID_HANDLE_VALUE);
    if (change_ != INVALID_HANDLE_VALUE) ::FindCloseChangeNotification(change_);
  }

  bool listening() const { return wait_ != nullptr; }

 private:
  static constexpr DWORD wanted = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                                  FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_SIZE;

  static void CALLBACK tell(void* self, BOOLEAN) { static_cast<FolderWatch*>(self)->on_event_(); }

  const std::function<void()>& on_event_;
  HANDLE change_;
  HANDLE wait_ = nullptr;
};

}  // namespace

bool FileEvents::follow(std::span<const std::filesystem::path> files) {
  const auto watches = std::make_shared<std::list<FolderWatch>>();
  bool all_watched = true;
  for (const std::filesystem::path& file : files)
    all_watched = watches->emplace_back(full_path(file).parent_path(), on_event_).listening() && all_watched;
  watches_ = watches;
  return all_watched;
}

}  // namespace engine::platform
