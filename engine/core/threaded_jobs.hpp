#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <thread>

#include "engine/core/jobs.hpp"

namespace engine {

/// A thread for each queue, started by its first job. All jobs are done before it ends.
class ThreadedJobs final : public Jobs {
 public:
  void post(Queue queue, Job job) override;
  std::shared_ptr<void> watch(SaveDetector detector, OnSave on_save, Duration interval) override;
  void pump() override {}
  void finish(Queue queue) override;
  std::uint64_t posted() const override { return posted_; }
  void wake_with(const std::function<void()>& wake) override;
  bool threaded() const override { return true; }

 private:
  struct Worker {
    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<Job> jobs;
    std::function<void()> wake;
    std::jthread thread;

    void work(const std::stop_token& stop);
  };

  std::atomic<std::uint64_t> posted_ = 0;
  std::array<Worker, queues.size()> workers_;
};

}  // namespace engine
