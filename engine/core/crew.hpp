#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <thread>
#include <vector>

namespace engine {

/// Threads that share out the parts of one short job after another, with the caller as one of them.
class Crew {
 public:
  explicit Crew(std::size_t size);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  /// How many threads the machine lets this process run at once.
  static std::size_t cores();

  /// Calls `job(part)` once for each part below `parts`, in any order, and returns when all are done.
  template <class Job>
  void run(std::uint32_t parts, Job job) {
    share(parts, &job, [](void* erased, std::uint32_t part) { (*static_cast<Job*>(erased))(part); });
  }

 private:
  using Call = void (*)(void*, std::uint32_t);

  /// The parts that one thread takes first, so that it finds their data in its own cache at the next job.
  struct alignas(64) Lot {
    std::uint32_t first = 0;
    std::atomic<std::int32_t> untaken{0};
  };

  void share(std::uint32_t parts, void* job, Call call);
  void take_parts(std::size_t member);
  void work(std::size_t member);

  void* job_ = nullptr;
  Call call_ = nullptr;
  std::vector<Lot> lots_;
  std::atomic<std::uint32_t> unfinished_{0};
  std::atomic<std::uint32_t> round_{0};
  std::atomic<bool> closing_{false};
  std::vector<std::jthread> threads_;
};

}  // namespace engine
