#include "engine/desktop/offscreen.hpp"

#include <glad/gl.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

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

}  // namespace

Result<std::unique_ptr<Offscreen>> Offscreen::open(PixelSize size) {
  auto offscreen = std::make_unique<Offscreen>();
  if (const Result<> made = offscreen->make_context(); !made) return made.failure();
  if (const Result<> made = make_framebuffer(size); !made) return made.failure();
  return offscreen;
}

Result<> Offscreen::make_context() {
  display_ = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (display_ == EGL_NO_DISPLAY) display_ = eglGetDisplay(EGL_DEFAULT_DISPLAY);
  if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
    return Failure{
        "there is no EGL driver to draw with; on Debian, install libegl-mesa0 and libgl1-mesa-dri"};
  }
  constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                         3,
                                         EGL_CONTEXT_MINOR_VERSION,
                                         3,
                                         EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                         EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                         EGL_NONE};
  context_ = eglCreateContext(display_, nullptr, EGL_NO_CONTEXT, wanted.data());
  if (context_ == EGL_NO_CONTEXT ||
      eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE ||
      gladLoadGL(eglGetProcAddress) == 0) {
    return Failure{"the graphics driver does not offer OpenGL 3.3"};
  }
  return Done{};
}

Offscreen::~Offscreen() {
  if (display_ == EGL_NO_DISPLAY) return;
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  if (context_ != EGL_NO_CONTEXT) eglDestroyContext(display_, context_);
  eglTerminate(display_);
}

}  // namespace engine
