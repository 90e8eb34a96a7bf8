#include "engine/core/file_watcher.hpp"

#include <condition_variable>
#include <mutex>

namespace engine {

SaveDetector::SaveDetector(Path path, std::size_t size_limit, FileContent known)
    : path_(std::move(path)), size_limit_(size_limit), known_(std::move(known)) {}

std::optional<FileContent> SaveDetector::poll(Instant now) {
  // The stamp only saves reading. A coarse clock can leave it unchanged by a save, so the file is also
  // read for a while after each change, and now and then regardless.
  const std::uint64_t stamp = file_stamp(path_);
  if (stamp != stamp_) stamp_since_ = now;
  stamp_ = stamp;
  const bool worth_reading = candidate_ || now - stamp_since_ < patience || now - last_read_ >= patience;
  if (!worth_reading) return std::nullopt;
  last_read_ = now;

  FileContent content = read_file(path_, size_limit_);
  if (content == known_) {
    candidate_.reset();
    return std::nullopt;
  }
  if (candidate_ != content) {
    candidate_ = std::move(content);
    candidate_since_ = now;
    return std::nullopt;
  }
  const bool empty_or_missing = !content || content->empty();
  if (empty_or_missing && now - candidate_since_ < patience) return std::nullopt;
  known_ = std::move(content);
  return std::exchange(candidate_, std::nullopt);
}

FileWatcher::FileWatcher(SaveDetector detector, std::function<void(const FileContent&)> on_save,
                         Duration interval)
    : thread_([detector = std::move(detector), on_save = std::move(on_save),
               interval](const std::stop_token& stop) mutable {
        std::mutex mutex;
        std::condition_variable_any alarm;
        std::unique_lock lock(mutex);
        const auto stopping = [&] { return stop.stop_requested(); };
        while (!alarm.wait_for(lock, stop, detector.settling() ? second_look : interval, stopping)) {
          if (const auto content = detector.poll(std::chrono::steady_clock::now())) on_save(*content);
        }
      }) {}

}  // namespace engine
