#pragma once

#include <array>

#include "engine/core/fixed_clock.hpp"
#include "engine/desktop/monitors.hpp"
#include "engine/gl/image.hpp"

namespace engine {

/// Where a window is on the desktop: its monitor, whether it fills that, and its size when it does not.
class Placement {
 public:
  explicit Placement(GLFWwindow* window);

  /// Call after each change of the window's size.
  void follow_size(PixelSize units) { finder_->follow_size(units.width, units.height); }

  bool full_screen() const { return full_screen_; }
  /// Fills the monitor that the window is on, or puts the window back.
  void set_full_screen(bool on);

  /// The refresh rate of the window's monitor. It may be a second out of date, and is never under 60.
  int refresh_rate();

  /// The size to open the window with next time, if it has been resized and is not maximised.
  std::optional<PixelSize> new_size() const;

 private:
  /// The size before the desktop's scale, which is applied again when a window opens.
  PixelSize unscaled_size() const;

  GLFWwindow* window_;
  std::unique_ptr<MonitorFinder> finder_;
  PixelSize first_size_;
  PixelSize windowed_size_;
  std::array<int, 4> windowed_place_{};
  bool full_screen_ = false;
  int refresh_rate_ = 0;
  Instant rate_expires_;
};

}  // namespace engine
