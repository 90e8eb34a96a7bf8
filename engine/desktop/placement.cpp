#include "engine/desktop/placement.hpp"

#include <GLFW/glfw3.h>

namespace engine {

Placement::Placement(GLFWwindow* window)
    : window_(window), finder_(MonitorFinder::of(window)), first_size_(unscaled_size()) {}

void Placement::set_full_screen(bool on) {
  full_screen_ = on;
  auto& [x, y, width, height] = windowed_place_;
  if (!on) return glfwSetWindowMonitor(window_, nullptr, x, y, width, height, GLFW_DONT_CARE);
  windowed_size_ = unscaled_size();
  glfwGetWindowPos(window_, &x, &y);
  glfwGetWindowSize(window_, &width, &height);
  GLFWmonitor* const screen = finder_->monitor();
  const GLFWvidmode* const mode = screen ? glfwGetVideoMode(screen) : nullptr;
  if (mode) glfwSetWindowMonitor(window_, screen, 0, 0, mode->width, mode->height, mode->refreshRate);
}

int Placement::refresh_rate() {
  // Nothing tells of a change of mode, and asking is too slow for every frame.
  if (const Instant now = std::chrono::steady_clock::now(); now >= rate_expires_) {
    rate_expires_ = now + std::chrono::seconds(1);
    GLFWmonitor* const screen = finder_->monitor();
    const GLFWvidmode* const mode = screen ? glfwGetVideoMode(screen) : nullptr;
    refresh_rate_ = std::max(mode ? mode->refreshRate : 0, 60);
  }
  return refresh_rate_;
}

std::optional<PixelSize> Placement::new_size() const {
  const PixelSize size = full_screen_ ? windowed_size_ : unscaled_size();
  const bool same = size.width == first_size_.width && size.height == first_size_.height;
  if (same || size.width <= 0 || size.height <= 0 ||
      glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) == GLFW_TRUE)
    return std::nullopt;
  return size;
}

PixelSize Placement::unscaled_size() const {
  PixelSize pixels;
  glfwGetFramebufferSize(window_, &pixels.width, &pixels.height);
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  const auto unscaled = [&](int side) {
    return static_cast<int>(std::lround(side / (scale > 0 ? double{scale} : 1)));
  };
  return {unscaled(pixels.width), unscaled(pixels.height)};
}

}  // namespace engine
