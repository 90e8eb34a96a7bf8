#pragma once

#include <memory>

struct GLFWmonitor;
struct GLFWwindow;

namespace engine {

bool on_wayland();

/// Finds the monitor under the middle of a window.
class MonitorFinder {
 public:
  /// One that suits the system.
  static std::unique_ptr<MonitorFinder> of(GLFWwindow* window);

  explicit MonitorFinder(GLFWwindow* window) : window_(window) {}
  virtual ~MonitorFinder() = default;

  /// Call after each change of the window's size, which is in window units.
  virtual void follow_size(int /*width*/, int /*height*/) {}

  /// The first monitor, where it cannot tell.
  virtual GLFWmonitor* monitor() const;

 private:
  GLFWwindow* window_;
};

}  // namespace engine
