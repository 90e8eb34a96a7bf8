#include <glad/gl.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <span>

#include "engine/desktop/offscreen.hpp"

namespace engine {
namespace {

/// Mesa's own, the desktop's, and then each device, which is how other drivers draw with no desktop.
std::vector<EGLDisplay> displays() {
  std::vector all{eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr),
                  eglGetDisplay(EGL_DEFAULT_DISPLAY)};
  std::array<EGLDeviceEXT, 8> devices{};
  EGLint count = 0;
  if (const auto list = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT")))
    list(devices.size(), devices.data(), &count);
  for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count)))
    all.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
  return all;
}

/// A display that has been started, and its context.
class EglOffscreen final : public Offscreen {
 public:
  explicit EglOffscreen(EGLDisplay display) : display_(display) {}

  ~EglOffscreen() override {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (context_ != EGL_NO_CONTEXT) eglDestroyContext(display_, context_);
    eglTerminate(display_);
  }

  Result<> make_context() {
    constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
    if (eglBindAPI(EGL_OPENGL_API) == EGL_TRUE)
      context_ = eglCreateContext(display_, nullptr, EGL_NO_CONTEXT, wanted.data());
    if (context_ == EGL_NO_CONTEXT ||
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE ||
        gladLoadGL(eglGetProcAddress) == 0) {
      return Failure{"the graphics driver does not offer OpenGL 3.3"};
    }
    return Done{};
  }

 private:
  EGLDisplay display_;
  EGLContext context_ = EGL_NO_CONTEXT;
};

}  // namespace

Result<std::unique_ptr<Offscreen>> Offscreen::open(PixelSize size) {
  Failure failure{"there is no EGL driver to draw with; on Debian, install libegl-mesa0 and libgl1-mesa-dri"};
  for (EGLDisplay display : displays()) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) continue;
    auto offscreen = std::make_unique<EglOffscreen>(display);
    Result<> made = offscreen->make_context();
    if (made) made = make_framebuffer(size);
    if (made) return std::unique_ptr<Offscreen>(std::move(offscreen));
    failure = made.failure();
  }
  return failure;
}

}  // namespace engine
