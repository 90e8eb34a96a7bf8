#include "engine/desktop/offscreen.hpp"

#ifdef LANDER_EGL
#include <EGL/egl.h>

#include "engine/gl/egl_context.hpp"
#else
#include <GLFW/glfw3.h>

#include "engine/desktop/window.hpp"
#endif

namespace engine {

Result<std::shared_ptr<void>> open_offscreen(PixelSize size) {
#ifdef LANDER_EGL
  auto context = EglContext::open(eglGetProcAddress);
#else
  // Starting GLFW again, as the window does, keeps the hint.
  glfwInit();
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  auto context = Window::open({}, "");
#endif
  if (!context) return context.failure();
  if (const Result<> made = draw_into_memory(size); !made) return made.failure();
  return std::shared_ptr<void>(std::move(*context));
}

}  // namespace engine
