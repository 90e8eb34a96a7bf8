#pragma once

#include <atomic>
#include <functional>
#include <optional>

// What the system does to the whole process: it interrupts it, times it, and loads sound drivers into it.
namespace engine {

/// From now on SIGINT, SIGTERM and SIGHUP only ask for a tidy exit, and a closed pipe or a file size limit
/// is an error from the write, not the end of the process. On Windows, Ctrl-C counts as SIGINT and
/// closing the console as SIGHUP.
void catch_signals();

/// A signal handler can report only through a global.
inline std::atomic<int> first_signal{0};

inline void note_signal(int number) {
  int none = 0;
  first_signal.compare_exchange_strong(none, number);
}

/// The first of those signals that has come.
inline std::optional<int> caught_signal() {
  const int number = first_signal.load(std::memory_order_relaxed);
  return number == 0 ? std::nullopt : std::optional(number);
}

/// What to do where the system does not give a window's thread back. Only Windows does that, and both are
/// called from within the wait for events.
struct Interruptions {
  /// About once a frame, while a window is being dragged or resized, or its menu is open.
  std::function<void()> while_held;
  /// The user is logging off, and the process ends once this returns.
  std::function<void()> before_log_off;
};

/// For the windows of this thread, until it is called with none.
void handle_interruptions(Interruptions interruptions);

/// From now on a sleep ends within about a millisecond of its time. On Windows it could take a whole frame
/// more.
void sharpen_timers();

/// OpenAL tries one sound system after another, and each reports its own failure on standard error. This
/// silences ALSA and JACK. It loads their libraries, so it takes a moment.
void quieten_drivers();

}  // namespace engine
