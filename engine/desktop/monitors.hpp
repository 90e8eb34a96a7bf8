#pragma once

#include <span>

struct GLFWmonitor;
struct GLFWwindow;

namespace engine {

bool on_wayland();

std::span<GLFWmonitor*> monitors();

/// The monitor under the middle of a window, or else the first. It cannot tell on Wayland: see
/// `WaylandMarker`.
GLFWmonitor* monitor_under(GLFWwindow* window);

}  // namespace engine
