#include "engine/desktop/desktop.hpp"

#include <thread>

#include "engine/core/threaded_jobs.hpp"
#include "engine/desktop/offscreen.hpp"
#include "engine/desktop/window.hpp"
#include "engine/gl/host.hpp"
#include "engine/platform/process.hpp"

namespace engine {
namespace {

using namespace std::chrono_literals;

/// How often an idle window looks for what cannot wake it, such as a gamepad or news from a thread of the
/// module's.
constexpr Duration polling_wait = 25ms;

/// With nothing to poll it still looks for signals, and ticks before the clock would take the wait for a
/// stall.
constexpr Duration longest_wait = FixedClock::longest_frame - 10ms;

void run_frames(Host& host, Window& window, Loop& loop, const DesktopOptions& options, Duration idle_wait) {
  sharpen_timers();
  const auto frame = [&] {
    const Instant start = std::chrono::steady_clock::now();
    if (host.frame(start) && options.after_frame) options.after_frame();
    return start;
  };
  handle_interruptions({.while_held = frame, .before_log_off = options.before_log_off});
  for (Instant due;;) {
    Window::poll();
    const Instant start = frame();
    if (loop.closed()) return handle_interruptions({});
    // Waiting comes before reading input, so that a key press is in the very next picture.
    if (host.idle()) {
      window.wait(window.reads_gamepads() ? polling_wait : idle_wait);
    } else {
      // Counting from when a frame was due keeps the pace, though each sleep ends a little late.
      due = (start >= due && start < due + 1ms ? due : start) + window.shortest_frame();
      std::this_thread::sleep_until(due);
    }
    if (caught_signal()) loop.close(CloseReason::signal);
  }
}

Result<> open_and_run(Loop& loop, const DesktopOptions& options, Jobs& jobs, Duration idle_wait) {
  const auto opened = Window::open(options, loop.module().wishes().title);
  if (!opened) return opened.failure();
  Window& window = **opened;
  Shaders shaders(options.shader_folder, &jobs);
  if (!shaders.usable()) return Failure{"the graphics driver cannot compile OpenGL 3.3 shaders"};
  Host host(window, loop, jobs, shaders, options.panels);
  jobs.wake_with(Window::wake);
  run_frames(host, window, loop, options, idle_wait);
  jobs.wake_with({});
  if (const auto size = window.new_size(); size && options.keep_size) options.keep_size(*size);
  return Done{};
}

}  // namespace

Result<> run_in_window(Loop& loop, const DesktopOptions& options) {
  ThreadedJobs jobs;
  return open_and_run(loop, options, jobs, polling_wait);
}

Result<> run_in_window(Loop& loop, const DesktopOptions& options, Jobs& jobs) {
  return open_and_run(loop, options, jobs, longest_wait);
}

Result<Image> take_picture(Loop& loop, const DesktopOptions& options) {
  const auto offscreen = open_offscreen(options.size);
  if (!offscreen) return offscreen.failure();
  Shaders shaders(options.shader_folder);
  if (const auto broken = shaders.reload(); broken && !broken->diagnostics.empty()) {
    return Failure{"a shader is broken\n" + format_diagnostics(broken->diagnostics, broken->file)};
  }
  Painter painter(shaders, options.panels, nullptr);
  // ImGui lays a new window out over its first frames.
  const int frames = options.panels && options.panels->visible() ? 3 : 1;
  for (int i = 0; i < frames; ++i) painter.paint(loop, {options.size});
  return read_picture(options.size);
}

}  // namespace engine
