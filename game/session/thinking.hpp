#pragma once

#include "engine/core/jobs.hpp"
#include "engine/core/steps.hpp"
#include "game/levels/level.hpp"

namespace lander {

/// A long computation about a level, and its result. It runs as a chain of short jobs, so that others get
/// their turn and no frame waits. Dropping or replacing it cancels the rest.
template <class T>
class Thinking {
 public:
  Thinking() = default;
  /// One that is done already.
  explicit Thinking(T done) : result_(std::move(done)) {}

  /// It keeps `level`, whose rules the steps refer to.
  Thinking(engine::Jobs& jobs, LevelPtr level, engine::Steps<T> steps)
      : task_(std::make_shared<Task>(std::move(level), std::move(steps))) {
    post_slice(jobs, task_);
  }

  bool begun() const { return task_ || result_; }
  const std::optional<T>& result() const { return result_; }
  /// How far it had got at the last `take_news`, while it runs.
  std::optional<int> percent() const { return task_ ? std::optional(percent_) : std::nullopt; }

  /// Collects what the jobs have done. True when that is the result.
  bool take_news() {
    if (!task_) return false;
    percent_ = task_->percent.take().value_or(percent_);
    result_ = task_->result.take();
    if (result_) task_.reset();
    return result_.has_value();
  }

 private:
  /// In a `Budget`'s units: a few milliseconds. Without threads, a slice is part of a frame.
  static constexpr std::int64_t short_slice = 30'000;
  static constexpr std::int64_t long_slice = 8 * short_slice;

  struct Task {
    Task(LevelPtr kept, engine::Steps<T> to_do) : level(std::move(kept)), steps(std::move(to_do)) {}

    LevelPtr level;
    engine::Steps<T> steps;  ///< Only jobs touch it.
    engine::Mailbox<int> percent;
    engine::Mailbox<T> result;
  };

  static void post_slice(engine::Jobs& jobs, const std::weak_ptr<Task>& wanted) {
    jobs.post(engine::Queue::thinking, [&jobs, wanted] {
      const std::shared_ptr<Task> task = wanted.lock();
      if (!task) return;
      task->steps.advance(jobs.threaded() ? long_slice : short_slice);
      if (task->steps.done()) return task->result.put(task->steps.finish());
      task->percent.put(task->steps.percent().value_or(0));
      post_slice(jobs, wanted);
    });
  }

  std::shared_ptr<Task> task_;
  std::optional<T> result_;
  int percent_ = 0;
};

}  // namespace lander
