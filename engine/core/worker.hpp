#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "engine/core/mailbox.hpp"

namespace engine {

/// A thread for work that a frame must not wait on. It does its jobs in order, and all of them before it
/// ends.
class Worker {
 public:
  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  void post(std::function<void()> job);

  /// Blocks until every job posted so far is done.
  void finish();

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;
  bool closing_ = false;
  std::thread thread_;
};

/// The answer to the latest question put to a worker. An earlier question is skipped where it has not begun.
template <class T>
class Answer {
 public:
  template <class Question>
  void ask(Worker& worker, Question question) {
    box_ = std::make_shared<Mailbox<T>>();
    worker.post([wanted = std::weak_ptr(box_), question = std::move(question)] {
      if (const auto box = wanted.lock()) box->put(question());
    });
  }

  void cancel() { box_.reset(); }
  bool awaited() const { return box_ != nullptr; }

  /// The answer, once, when it has come.
  std::optional<T> take() {
    std::optional<T> value = box_ ? box_->take() : std::nullopt;
    if (value) box_.reset();
    return value;
  }

 private:
  std::shared_ptr<Mailbox<T>> box_;
};

}  // namespace engine
