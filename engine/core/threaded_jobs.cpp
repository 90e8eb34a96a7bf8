#include "engine/core/threaded_jobs.hpp"

namespace engine {

void ThreadedJobs::post(Queue queue, Job job) {
  Worker& worker = workers_[static_cast<std::size_t>(queue)];
  const std::scoped_lock lock(worker.mutex);
  ++posted_;
  worker.jobs.push_back(std::move(job));
  if (!worker.thread.joinable())
    worker.thread = std::jthread([&worker](const std::stop_token& stop) { worker.work(stop); });
  worker.changed.notify_all();
}

std::shared_ptr<void> ThreadedJobs::watch(SaveDetector detector, OnSave on_save, Duration interval) {
  return std::make_shared<FileWatcher>(std::move(detector), std::move(on_save), interval);
}

void ThreadedJobs::finish(Queue queue) {
  Worker& worker = workers_[static_cast<std::size_t>(queue)];
  std::unique_lock lock(worker.mutex);
  worker.changed.wait(lock, [&] { return worker.jobs.empty(); });
}

void ThreadedJobs::wake_with(const std::function<void()>& wake) {
  for (Worker& worker : workers_) {
    const std::scoped_lock lock(worker.mutex);
    worker.wake = wake;
  }
}

void ThreadedJobs::Worker::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex);
  while (changed.wait(lock, stop, [this] { return !jobs.empty(); })) {
    // The job's place stays in the queue while it runs, which is what `finish` waits on.
    Job job = std::move(jobs.front());
    lock.unlock();
    job();
    job = nullptr;
    lock.lock();
    jobs.pop_front();
    if (wake) wake();
    changed.notify_all();
  }
}

}  // namespace engine
