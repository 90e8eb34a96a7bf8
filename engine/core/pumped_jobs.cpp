#include "engine/core/pumped_jobs.hpp"

namespace engine {

PumpedJobs::~PumpedJobs() {
  for (const Queue queue : queues) finish(queue);
}

void PumpedJobs::post(Queue queue, Job job) {
  ++posted_;
  jobs_[static_cast<std::size_t>(queue)].push_back(std::move(job));
}

std::shared_ptr<void> PumpedJobs::watch(SaveDetector detector, OnSave on_save, Duration) {
  auto watcher = std::make_shared<Watcher>(Watcher{std::move(detector), std::move(on_save)});
  watchers_.push_back(watcher);
  return watcher;
}

void PumpedJobs::pump() {
  std::erase_if(watchers_, [](const auto& watcher) { return watcher.expired(); });
  for (const std::weak_ptr<Watcher>& each : watchers_) {
    const std::shared_ptr<Watcher> watcher = each.lock();
    if (const auto content = watcher->detector.poll(std::chrono::steady_clock::now()))
      watcher->on_save(*content);
  }
  for (const Queue queue : queues) do_next(queue);
}

void PumpedJobs::finish(Queue queue) {
  while (do_next(queue)) {
  }
}

bool PumpedJobs::do_next(Queue queue) {
  std::deque<Job>& jobs = jobs_[static_cast<std::size_t>(queue)];
  if (jobs.empty()) return false;
  const Job job = std::move(jobs.front());
  jobs.pop_front();
  job();
  return true;
}

}  // namespace engine
