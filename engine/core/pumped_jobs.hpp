#pragma once

#include <deque>
#include <vector>

#include "engine/core/jobs.hpp"

namespace engine {

/// Jobs with no threads at all: each `pump` looks at the watched files, and does one job of each queue.
class PumpedJobs final : public Jobs {
 public:
  ~PumpedJobs() override;

  void post(Queue queue, Job job) override;
  std::shared_ptr<void> watch(SaveDetector detector, OnSave on_save, Duration interval) override;
  void pump() override;
  void finish(Queue queue) override;
  std::uint64_t posted() const override { return posted_; }
  bool threaded() const override { return false; }

 private:
  struct Watcher {
    SaveDetector detector;
    OnSave on_save;
  };

  bool do_next(Queue queue);

  std::array<std::deque<Job>, queues.size()> jobs_;
  std::vector<std::weak_ptr<Watcher>> watchers_;
  std::uint64_t posted_ = 0;
};

}  // namespace engine
