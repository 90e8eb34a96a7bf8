#include "engine/desktop/wayland_marker.hpp"

#ifdef LANDER_WAYLAND

#include <wayland-client.h>

#include <algorithm>
#include <cstdio>
#include <string_view>

// Weak, because only a GLFW that was built for Wayland has them.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
[[gnu::weak]] wl_display* glfwGetWaylandDisplay();
[[gnu::weak]] wl_output* glfwGetWaylandMonitor(GLFWmonitor*);
[[gnu::weak]] wl_surface* glfwGetWaylandWindow(GLFWwindow*);
}
// NOLINTEND(readability-identifier-naming)

namespace engine {
namespace {

template <auto Destroy>
struct Destroyer {
  void operator()(auto* object) const { Destroy(object); }
};

template <class T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;

class Marker final : public WaylandMarker {
 public:
  explicit Marker(GLFWwindow* window) : registry_(wl_display_get_registry(glfwGetWaylandDisplay())) {
    static constexpr wl_registry_listener on_global{
        [](void* self, wl_registry*, std::uint32_t name, const char* interface, std::uint32_t) {
          static_cast<Marker*>(self)->bind(name, interface);
        },
        [](void*, wl_registry*, std::uint32_t) {}};
    wl_registry_add_listener(registry_.get(), &on_global, this);
    wl_display_roundtrip(glfwGetWaylandDisplay());
    if (compositor_ && subcompositor_ && memory_ && make_pixel()) show_over(glfwGetWaylandWindow(window));
  }

  void move_to(int x, int y) override {
    if (subsurface_) wl_subsurface_set_position(subsurface_.get(), x, y);
  }

  GLFWmonitor* monitor() const override { return monitor_on(output_); }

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
                                                       static_cast<Marker*>(self)->output_ = output;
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

}  // namespace

std::unique_ptr<WaylandMarker> WaylandMarker::put_on(GLFWwindow* window) {
  return on_wayland() ? std::make_unique<Marker>(window) : nullptr;
}

}  // namespace engine

#else

std::unique_ptr<engine::WaylandMarker> engine::WaylandMarker::put_on(GLFWwindow*) {
  return nullptr;
}

#endif
