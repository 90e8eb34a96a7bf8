#pragma once

#include <memory>
#include <vector>

#include "engine/core/fixed_clock.hpp"
#include "engine/gl/surface.hpp"
#include "engine/input/gamepad.hpp"

struct GLFWwindow;

namespace engine {

/// A resizable window with a current GL 3.3 context. Its size is in window units, which may be several
/// pixels each; everything that it reports is in pixels.
class Window final : public Surface {
 public:
  static constexpr PixelSize smallest{640, 360};

  static Result<std::unique_ptr<Window>> open(PixelSize size, std::string_view title,
                                              const std::string& program);

  explicit Window(GLFWwindow* handle);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() override;

  /// Sleeps until there is an event, for `longest` at most.
  void wait(Duration longest);
  int refresh_rate() const { return refresh_rate_; }

  std::span<const Event> take_events() override;
  bool take_exposure() override { return std::exchange(exposed_, false); }
  void read_key_labels(ControlLabels& labels) const override;
  void follow(const Wishes& wishes) override;
  Shape shape() const override;
  void present() override;
  void start_imgui() override;
  void begin_imgui_frame() override;
  void stop_imgui() override;

 private:
  static Window& of(GLFWwindow* handle);
  void listen_to_input();
  void listen_to_window();
  void set_full_screen(bool on);
  double density() const {
    return units_.width > 0 && pixels_.width > 0 ? static_cast<double>(pixels_.width) / units_.width : 1;
  }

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
