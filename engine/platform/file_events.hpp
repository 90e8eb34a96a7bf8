#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>

namespace engine::platform {

/// Hears from the system that a file may have been written, replaced or removed. Some mounts send nothing.
class FileEvents {
 public:
  /// `on_event` is called on another thread, and must be quick.
  explicit FileEvents(std::function<void()> on_event) : on_event_(std::move(on_event)) {}
  FileEvents(const FileEvents&) = delete;
  FileEvents& operator=(const FileEvents&) = delete;
  ~FileEvents() { follow({}); }

  /// Listens for these names, in the folders that their paths now lead to, in place of those before. False
  /// where it cannot, as when a folder is missing or the system has no watch to spare. Call it again after
  /// each event: Windows tells of one, which may be about any file in the folder.
  bool follow(std::span<const std::filesystem::path> files);

 private:
  std::function<void()> on_event_;
  std::shared_ptr<void> watches_;  ///< What the system needs kept, if anything.
};

}  // namespace engine::platform
