#include "engine/desktop/offscreen.hpp"

#include <glad/gl.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <span>

namespace engine {
namespace {

Result<> make_framebuffer(PixelSize size) {
  GLuint colours = 0;
  glGenRenderbuffers(1, &colours);
  glBindRenderbuffer(GL_RENDERBUFFER, colours);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
  GLuint framebuffer = 0;
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    return Failure{"OpenGL cannot make a picture that large"};
  return Done{};
}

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

}  // namespace

Result<std::unique_ptr<Offscreen>> Offscreen::open(PixelSize size) {
  auto offscreen = std::make_unique<Offscreen>();
  Failure failure{"there is no EGL driver to draw with; on Debian, install libegl-mesa0 and libgl1-mesa-dri"};
  for (EGLDisplay display : displays()) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) continue;
    Result<> made = offscreen->make_context(display);
    if (made) made = make_framebuffer(size);
    if (made) return offscreen;
    failure = made.failure();
    offscreen->close();
  }
  return failure;
}

Result<> Offscreen::make_context(void* display) {
  display_ = display;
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

void Offscreen::close() {
  if (display_ == EGL_NO_DISPLAY) return;
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  if (context_ != EGL_NO_CONTEXT) eglDestroyContext(display_, context_);
  eglTerminate(display_);
  display_ = context_ = nullptr;
}

}  // namespace engine
