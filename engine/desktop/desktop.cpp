#include "engine/desktop/desktop.hpp"

#include <thread>

#include "engine/core/threaded_jobs.hpp"
#include "engine/desktop/offscreen.hpp"
#include "engine/desktop/window.hpp"
#include "engine/gl/host.hpp"
#include "engine/platform/signals.hpp"

namespace engine {
namespace {

/// How long an idle window sleeps before it looks for reloads, signals and gamepads again.
constexpr Duration idle_wait = std::chrono::milliseconds(25);

/// Vsync does nothing on some displays, so there is always a limit. It is a little quicker than the
/// display, so that vsync sets the pace where it works.
Duration shortest_frame(const Window& window, const Wishes& wishes) {
  const Duration refresh = Duration(std::chrono::seconds(1)) / window.refresh_rate();
  return wishes.vsync ? refresh * 19 / 20 : refresh / 2;
}

}  // namespace

Result<> run_in_window(Loop& loop, const DesktopOptions& options) {
  const auto opened = Window::open(options.size, loop.module().wishes().title, options.program);
  if (!opened) return opened.failure();
  Window& window = **opened;
  ThreadedJobs own_jobs;
  Jobs& jobs = options.jobs ? *options.jobs : own_jobs;
  Shaders shaders(options.shader_folder, &jobs);
  if (!shaders.usable()) return Failure{"the graphics driver cannot compile OpenGL 3.3 shaders"};
  Host host(window, loop, jobs, shaders, options.panels);
  while (true) {
    const Instant start = std::chrono::steady_clock::now();
    if (host.frame(start) && options.after_frame) options.after_frame();
    if (loop.closed()) return Done{};
    // Waiting comes before reading input, so that a key press is in the very next picture.
    if (host.idle()) {
      window.wait(idle_wait);
    } else {
      std::this_thread::sleep_until(start + shortest_frame(window, loop.module().wishes()));
    }
    if (caught_signal()) loop.close(CloseReason::signal);
  }
}

Result<Image> take_picture(Loop& loop, const DesktopOptions& options) {
  const auto offscreen = Offscreen::open(options.size);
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
