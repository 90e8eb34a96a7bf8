#include "engine/desktop/desktop.hpp"

#include <thread>

#include "engine/core/threaded_jobs.hpp"
#include "engine/desktop/gl_renderer.hpp"
#include "engine/desktop/glfw_input.hpp"
#include "engine/desktop/imgui_layer.hpp"
#include "engine/desktop/offscreen.hpp"
#include "engine/desktop/window.hpp"
#include "engine/host/signals.hpp"

namespace engine {
namespace {

Instant now() {
  return std::chrono::steady_clock::now();
}

/// Paints a module, and its panels over it.
class Painter {
 public:
  Painter(const DesktopOptions& options, GLFWwindow* window)
      : renderer_(options.shader_folder), panels_(options.panels), window_(window) {}

  Shaders& shaders() { return renderer_.shaders(); }
  FrameCost& cost() { return cost_; }

  /// `scale` is the desktop's, in pixels, and `density` the pixels in a window unit.
  void paint(Loop& loop, PixelSize pixels, double scale = 1, double density = 1) {
    const Vec2 size{pixels.width, pixels.height};
    double width = size.x;
    if (panels_ && panels_->visible()) {
      const double panel_scale =
          ImGuiLayer::scale_that_fits(panels_->scale() * scale / density, size.x / density);
      if (!imgui_ || !imgui_->made_for(panel_scale, density)) imgui_.emplace(window_, panel_scale, density);
      width -= std::floor(imgui_->docked_width(size.x / density) * density);
    }
    loop.draw(renderer_, size, width);
    cost_.draw_calls = renderer_.draw_calls();
    cost_.triangles = renderer_.triangles();
    cost_.lines = renderer_.lines();
    if (imgui_) imgui_->draw(*panels_, cost_, size);
  }

  /// The panels take presses only. A release always goes on to the game, so that nothing sticks.
  bool panels_take(const Event& event) const {
    if (!imgui_ || !panels_->visible()) return false;
    if (std::holds_alternative<Scrolled>(event)) return imgui_->wants_pointer();
    const auto* const change = std::get_if<ControlChanged>(&event);
    if (!change || change->level == 0 || is_gamepad(change->control)) return false;
    // No text field has a use for Ctrl+S, and whoever types in one expects it to save.
    if (change->ctrl && change->label.value_or(change->control) == control("s")) return false;
    return is_mouse(change->control) ? imgui_->wants_pointer() : imgui_->wants_keys();
  }

 private:
  GlRenderer renderer_;
  Panels* panels_;
  GLFWwindow* window_;
  std::optional<ImGuiLayer> imgui_;
  FrameCost cost_;
};

class WindowHost {
 public:
  WindowHost(Window& window, Loop& loop, const DesktopOptions& options)
      : window_(window), loop_(loop), options_(options), painter_(options, window.handle()) {}

  Result<> run() {
    if (!painter_.shaders().usable()) return Failure{"the graphics driver cannot compile OpenGL 3.3 shaders"};
    read_key_labels(loop_.labels());
    // The first frame shows the game as it starts, before any time has passed.
    window_.follow(loop_.module().wishes());
    show_frame(now());
    last_turn_ = now();
    while (!loop_.closed()) turn();
    return Done{};
  }

 private:
  /// How long an idle window sleeps before it looks for reloads, signals and gamepads again.
  static constexpr Duration idle_wait = std::chrono::milliseconds(25);
  /// Ticks that are still due after this long are dropped, so that the window always answers.
  static constexpr Duration longest_catch_up = std::chrono::milliseconds(50);
  /// ImGui needs a few frames to settle after an event.
  static constexpr int frames_per_change = 3;

  void turn() {
    const bool idle = minimised() || (loop_.module().wishes().still && frames_owed_ == 0);
    // Waiting comes before reading input, so that a key press is in the very next picture.
    if (!idle) std::this_thread::sleep_until(next_frame_);
    const std::span<const Event> events = window_.take_events(idle ? idle_wait : Duration{0});
    const Instant start = now();
    for (const Event& event : events) deliver(event);
    collect_news();
    if (caught_signal()) loop_.close(CloseReason::signal);
    loop_.advance(start - std::exchange(last_turn_, start),
                  [start] { return now() - start < longest_catch_up; });

    const Wishes wishes = loop_.module().wishes();
    window_.follow(wishes);
    // A picture that has just come to rest is still owed its last frame.
    if (!wishes.still) frames_owed_ = std::max(frames_owed_, 2);
    if (frames_owed_ > 0 || loop_.closed()) show_frame(start);
  }

  void deliver(const Event& event) {
    frames_owed_ = frames_per_change;
    if (std::holds_alternative<FocusChanged>(event)) read_key_labels(loop_.labels());
    if (!painter_.panels_take(event)) loop_.handle(event);
  }

  void collect_news() {
    if (auto reloaded = painter_.shaders().reload()) deliver(*reloaded);
    if (auto saved = screenshots_.take()) deliver(*saved);
    if (loop_.module().take_news()) frames_owed_ = frames_per_change;
    if (window_.take_exposure()) frames_owed_ = frames_per_change;
  }

  void show_frame(Instant start) {
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    if (!minimised()) {
      painter_.paint(loop_, window_.pixels(), window_.content_scale(), window_.pixels_per_unit());
      if (const std::optional<Path> path = loop_.module().take_screenshot_request()) save_screenshot(*path);
      window_.present();
      painter_.cost().work = now() - start;
      painter_.cost().interval = start - std::exchange(last_frame_, start);
      next_frame_ = start + shortest_frame();
    }
    if (options_.after_frame) options_.after_frame();
  }

  /// Vsync does nothing on some displays, so there is always a limit. It is a little quicker than the
  /// display, so that vsync sets the pace where it works.
  Duration shortest_frame() const {
    const Duration refresh = Duration(std::chrono::seconds(1)) / window_.refresh_rate();
    return loop_.module().wishes().vsync ? refresh * 19 / 20 : refresh / 2;
  }

  void save_screenshot(const Path& path) {
    jobs_.post(Queue::saving, [this, path, image = read_picture(window_.pixels())] {
      const Result<> folder = make_folders(path.parent_path());
      screenshots_.put({path, folder ? save_png(image, path) : folder});
    });
  }

  bool minimised() const { return window_.pixels().width <= 0 || window_.pixels().height <= 0; }

  Window& window_;
  Loop& loop_;
  const DesktopOptions& options_;
  Painter painter_;
  Mailbox<ScreenshotSaved> screenshots_;
  ThreadedJobs jobs_;
  Instant last_turn_;
  Instant last_frame_ = now();
  Instant next_frame_;
  int frames_owed_ = frames_per_change;
};

}  // namespace

Result<> run_in_window(Loop& loop, const DesktopOptions& options) {
  const auto window = Window::open(options.size, loop.module().wishes().title, options.program);
  if (!window) return window.failure();
  return WindowHost(**window, loop, options).run();
}

Result<Image> take_picture(Loop& loop, const DesktopOptions& options) {
  const auto offscreen = Offscreen::open(options.size);
  if (!offscreen) return offscreen.failure();
  Painter painter(options, nullptr);
  if (const auto broken = painter.shaders().reload(); broken && !broken->diagnostics.empty()) {
    return Failure{"a shader is broken\n" + format_diagnostics(broken->diagnostics, broken->file)};
  }
  // ImGui lays a new window out over its first frames.
  const int frames = options.panels && options.panels->visible() ? 3 : 1;
  for (int i = 0; i < frames; ++i) painter.paint(loop, options.size);
  return read_picture(options.size);
}

}  // namespace engine
