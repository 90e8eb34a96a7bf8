#include "engine/core/worker.hpp"

namespace engine {

Worker::~Worker() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void Worker::post(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
  changed_.notify_all();
}

void Worker::finish() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Worker::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    // The job's place stays in the queue while it runs, which is what `finish` waits on.
    std::function<void()> job = std::move(jobs_.front());
    lock.unlock();
    job();
    job = nullptr;
    lock.lock();
    jobs_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace engine
