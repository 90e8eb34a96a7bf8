#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace engine {

/// Passes the latest value from one thread to another. A newer one replaces one not yet taken.
template <class T>
class Mailbox {
 public:
  void put(T value) {
    std::optional<T> stale;  // Freed after the lock is, so that a taker never waits on that.
    const std::scoped_lock lock(mutex_);
    stale = std::exchange(value_, std::move(value));
    filled_.notify_all();
  }

  std::optional<T> take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(value_, std::nullopt);
  }

  /// Blocks, so it is for tests and tools: a frame never waits.
  T wait_and_take() {
    std::unique_lock lock(mutex_);
    filled_.wait(lock, [this] { return value_.has_value(); });
    return *std::exchange(value_, std::nullopt);
  }

 private:
  std::mutex mutex_;
  std::condition_variable filled_;
  std::optional<T> value_;
};

}  // namespace engine
