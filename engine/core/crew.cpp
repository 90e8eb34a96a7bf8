#include "engine/core/crew.hpp"

#include <sched.h>

#include <algorithm>

namespace engine {
namespace {

/// In a run the next job comes within microseconds, and waking a sleeping thread takes longer than that.
void wait_for_change(const std::atomic<std::uint32_t>& value, std::uint32_t old) {
  constexpr int spins = 100'000;
  for (int i = 0; i < spins; ++i) {
    if (value.load(std::memory_order_acquire) != old) return;
  }
  value.wait(old);
}

}  // namespace

Crew::Crew(std::size_t size) : lots_(std::max<std::size_t>(size, 1)) {
  for (std::size_t member = 1; member < size; ++member)
    threads_.emplace_back([this, member] { work(member); });
}

Crew::~Crew() {
  closing_ = true;
  ++round_;
  round_.notify_all();
}

std::size_t Crew::cores() {
  cpu_set_t allowed{};
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return static_cast<std::size_t>(CPU_COUNT(&allowed));
  return std::max(std::thread::hardware_concurrency(), 1U);
}

void Crew::share(std::uint32_t parts, void* job, Call call) {
  job_ = job;
  call_ = call;
  unfinished_ = parts;
  const auto boundary = [&](std::size_t lot) {
    return static_cast<std::uint32_t>(parts * lot / lots_.size());
  };
  for (std::size_t i = 0; i < lots_.size(); ++i) {
    lots_[i].first = boundary(i);
    lots_[i].untaken = static_cast<std::int32_t>(boundary(i + 1) - boundary(i));
  }
  ++round_;
  round_.notify_all();
  take_parts(0);
  for (std::uint32_t left = unfinished_; left != 0; left = unfinished_) wait_for_change(unfinished_, left);
}

void Crew::take_parts(std::size_t member) {
  for (std::size_t i = 0; i < lots_.size(); ++i) {
    Lot& lot = lots_[(member + i) % lots_.size()];
    for (std::int32_t part = --lot.untaken; part >= 0; part = --lot.untaken) {
      call_(job_, lot.first + static_cast<std::uint32_t>(part));
      if (--unfinished_ == 0) unfinished_.notify_all();
    }
  }
}

void Crew::work(std::size_t member) {
  for (std::uint32_t seen = 0; !closing_;) {
    wait_for_change(round_, seen);
    seen = round_;
    take_parts(member);
  }
}

}  // namespace engine
