#include "engine/host/signals.hpp"

#include <atomic>
#include <csignal>

namespace engine {
namespace {

/// A handler has nowhere but a global to leave its news.
std::atomic<int> signal_number{0};

void note_signal(int number) {
  int none = 0;
  signal_number.compare_exchange_strong(none, number);
}

}  // namespace

void catch_signals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, note_signal);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

std::optional<int> caught_signal() {
  const int number = signal_number.load(std::memory_order_relaxed);
  return number == 0 ? std::nullopt : std::optional(number);
}

}  // namespace engine
