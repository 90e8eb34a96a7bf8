#pragma once

#include <memory>

#include "engine/core/fixed_clock.hpp"
#include "engine/desktop/desktop.hpp"
#include "engine/desktop/joysticks.hpp"
#include "engine/desktop/placement.hpp"
#include "engine/gl/surface.hpp"

namespace engine {

/// A resizable window with a current GL 3.3 context. Its size is in window units, which may be several
/// pixels each; everything that it reports is in pixels.
class Window final : public Surface {
 public:
  static Result<std::unique_ptr<Window>> open(const DesktopOptions& options, std::string_view title);

  Window(GLFWwindow* handle, const DesktopOptions& options);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() override;

  /// Collects the system's events for `take_news`. Windows may keep it for as long as a drag lasts.
  static void poll();
  /// Sleeps until there is an event, for `longest` at most.
  void wait(Duration longest);
  /// Ends a `wait`, from any thread. A window must be open.
  static void wake();
  /// The least time from one frame to the next.
  Duration shortest_frame();
  bool reads_gamepads() const { return focused_ && joysticks_.any_gamepad(); }
  std::optional<PixelSize> new_size() const { return placement_->new_size(); }

  void read_key_labels(ControlLabels& labels) const override;
  void use_clipboard(const ClipboardRequest& request) override;
  void follow(const Wishes& wishes) override;
  Shape shape() const override;
  void present() override;
  void start_imgui() override;
  void begin_imgui_frame() override;
  void stop_imgui() override;

 private:
  static Window& of(GLFWwindow* handle);
  void read_devices() override;
  void listen_to_input();
  void listen_to_window();
  double density() const {
    return units_.width > 0 && pixels_.width > 0 ? static_cast<double>(pixels_.width) / units_.width : 1;
  }

  GLFWwindow* handle_;
  std::optional<Placement> placement_;
  Joysticks joysticks_;
  Gamepads gamepads_;
  PixelSize pixels_;
  PixelSize units_;
  std::string title_;
  std::optional<bool> vsync_;
  /// On Wayland only a keyboard gives the focus, and GLFW crashes if asked for a key's name before that.
  bool has_keyboard_ = !on_wayland();
  bool focused_;
  bool minimised_ = false;
};

}  // namespace engine
