#pragma once

#include <memory>
#include <vector>

#include "engine/core/fixed_clock.hpp"
#include "engine/desktop/image.hpp"
#include "engine/host/module.hpp"
#include "engine/input/gamepad.hpp"

struct GLFWwindow;

namespace engine {

/// A resizable window with a current GL 3.3 context. Its size is in window units, which may be several
/// pixels each; everything that it reports is in pixels.
class Window {
 public:
  static constexpr PixelSize smallest{640, 360};

  static Result<std::unique_ptr<Window>> open(PixelSize size, std::string_view title,
                                              const std::string& program);

  explicit Window(GLFWwindow* handle);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// All that has happened since the last call, waiting up to `patience` for the first of it.
  std::span<const Event> take_events(Duration patience);

  /// Whether the system has asked for the picture again, once.
  bool take_exposure() { return std::exchange(exposed_, false); }

  /// Applies the title, full screen and vsync, where they have changed.
  void follow(const Wishes& wishes);

  void present();

  /// Empty while the window is minimised.
  PixelSize pixels() const { return minimised_ ? PixelSize{} : pixels_; }
  double pixels_per_unit() const {
    return units_.width > 0 && pixels_.width > 0 ? static_cast<double>(pixels_.width) / units_.width : 1;
  }

  /// How many pixels the desktop wants for each one of a plain display.
  double content_scale() const;
  int refresh_rate() const { return refresh_rate_; }
  GLFWwindow* handle() { return handle_; }

 private:
  static Window& of(GLFWwindow* handle);
  void listen_to_input();
  void listen_to_window();
  void set_full_screen(bool on);

  GLFWwindow* handle_;
  std::vector<Event> arriving_;
  std::vector<Event> taken_;
  Gamepads gamepads_;
  PixelSize pixels_;
  PixelSize units_;
  std::array<int, 4> windowed_place_{};
  std::string title_;
  std::optional<bool> vsync_;
  int refresh_rate_ = 60;
  bool full_screen_ = false;
  bool minimised_ = false;
  bool exposed_ = true;
};

}  // namespace engine
