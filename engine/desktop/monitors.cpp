#include "engine/desktop/monitors.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdio>
#include <span>
#include <string_view>

#include "engine/core/geometry.hpp"

#ifdef LANDER_WAYLAND
#include <wayland-client.h>

// Weak, because only a GLFW that was built for Wayland has them.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
[[gnu::weak]] wl_display* glfwGetWaylandDisplay();
[[gnu::weak]] wl_output* glfwGetWaylandMonitor(GLFWmonitor*);
[[gnu::weak]] wl_surface* glfwGetWaylandWindow(GLFWwindow*);
}
// NOLINTEND(readability-identifier-naming)
#endif

namespace engine {
namespace {

std::span<GLFWmonitor*> monitors() {
  int count = 0;
  GLFWmonitor** const first = glfwGetMonitors(&count);
  return {first, static_cast<std::size_t>(count)};
}

#ifdef LANDER_WAYLAND
template <auto Destroy>
struct Destroyer {
  void operator()(auto* object) const { Destroy(object); }
};

template <class T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;

/// Wayland tells a window which output it is on, but not its place, and GLFW passes neither on. So this puts
/// one transparent pixel over the window, and listens for the output that the pixel is on.
class WaylandMarker final : public MonitorFinder {
 public:
  explicit WaylandMarker(GLFWwindow* window)
      : MonitorFinder(window), registry_(wl_display_get_registry(glfwGetWaylandDisplay())) {
    static constexpr wl_registry_listener on_global{
        [](void* self, wl_registry*, std::uint32_t name, const char* interface, std::uint32_t) {
          static_cast<WaylandMarker*>(self)->bind(name, interface);
        },
        [](void*, wl_registry*, std::uint32_t) {}};
    wl_registry_add_listener(registry_.get(), &on_global, this);
    wl_display_roundtrip(glfwGetWaylandDisplay());
    if (compositor_ && subcompositor_ && memory_ && make_pixel()) show_over(glfwGetWaylandWindow(window));
  }

  void follow_size(int width, int height) override {
    if (subsurface_) wl_subsurface_set_position(subsurface_.get(), width / 2, height / 2);
  }

  GLFWmonitor* monitor() const override {
    GLFWmonitor* const marked = monitor_on(output_);
    return marked ? marked : MonitorFinder::monitor();
  }

 private:
  static GLFWmonitor* monitor_on(wl_output* output) {
    const auto all = monitors();
    const auto found = std::ranges::find(all, output, glfwGetWaylandMonitor);
    return found == all.end() ? nullptr : *found;
  }

  void bind(std::uint32_t name, std::string_view offered) {
    const auto take = [&]<class T, class Deleter>(std::unique_ptr<T, Deleter>& global,
                                                  const wl_interface& kind) {
      if (offered == kind.name)
        global.reset(static_cast<T*>(wl_registry_bind(registry_.get(), name, &kind, 1)));
    };
    take(compositor_, wl_compositor_interface);
    take(subcompositor_, wl_subcompositor_interface);
    take(memory_, wl_shm_interface);
  }

  bool make_pixel() {
    constexpr std::uint32_t clear = 0;
    const Owned<std::FILE, std::fclose> file(std::tmpfile());
    if (!file || std::fwrite(&clear, sizeof clear, 1, file.get()) != 1 || std::fflush(file.get()) != 0)
      return false;
    const Owned<wl_shm_pool, wl_shm_pool_destroy> pool(
        wl_shm_create_pool(memory_.get(), fileno(file.get()), sizeof clear));
    pixel_.reset(wl_shm_pool_create_buffer(pool.get(), 0, 1, 1, sizeof clear, WL_SHM_FORMAT_ARGB8888));
    return true;
  }

  void show_over(wl_surface* window) {
    // Other libraries in the process have their own names for the same outputs.
    static constexpr wl_surface_listener on_output{[](void* self, wl_surface*, wl_output* output) {
                                                     if (monitor_on(output))
                                                       static_cast<WaylandMarker*>(self)->output_ = output;
                                                   },
                                                   [](void*, wl_surface*, wl_output*) {}};
    surface_.reset(wl_compositor_create_surface(compositor_.get()));
    wl_surface_add_listener(surface_.get(), &on_output, this);
    subsurface_.reset(wl_subcompositor_get_subsurface(subcompositor_.get(), surface_.get(), window));
    const Owned<wl_region, wl_region_destroy> nowhere(wl_compositor_create_region(compositor_.get()));
    wl_surface_set_input_region(surface_.get(), nowhere.get());
    wl_surface_attach(surface_.get(), pixel_.get(), 0, 0);
    wl_surface_commit(surface_.get());
  }

  Owned<wl_registry, wl_registry_destroy> registry_;
  Owned<wl_compositor, wl_compositor_destroy> compositor_;
  Owned<wl_subcompositor, wl_subcompositor_destroy> subcompositor_;
  Owned<wl_shm, wl_shm_destroy> memory_;
  Owned<wl_buffer, wl_buffer_destroy> pixel_;
  Owned<wl_surface, wl_surface_destroy> surface_;
  Owned<wl_subsurface, wl_subsurface_destroy> subsurface_;
  wl_output* output_ = nullptr;
};
#endif

}  // namespace

bool on_wayland() {
#ifdef GLFW_PLATFORM  // Since 3.4. Before that, a library was built for one system.
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

std::unique_ptr<MonitorFinder> MonitorFinder::of(GLFWwindow* window) {
#ifdef LANDER_WAYLAND
  if (on_wayland()) return std::make_unique<WaylandMarker>(window);
#endif
  return std::make_unique<MonitorFinder>(window);
}

GLFWmonitor* MonitorFinder::monitor() const {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  glfwGetWindowPos(window_, &x, &y);
  glfwGetWindowSize(window_, &width, &height);
  const Vec2 middle{x + width / 2, y + height / 2};
  for (GLFWmonitor* monitor : monitors()) {
    glfwGetMonitorPos(monitor, &x, &y);
    const GLFWvidmode* const mode = glfwGetVideoMode(monitor);
    if (mode && Box::at({x, y}, {mode->width, mode->height}).contains(middle)) return monitor;
  }
  return glfwGetPrimaryMonitor();
}

}  // namespace engine
