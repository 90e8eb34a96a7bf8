#include <glad/gl.h>

#include "engine/gl/gl_renderer.hpp"
#include "engine/gl/image.hpp"
#include "game/python/film.hpp"
#include "game/python/module/bindings.hpp"

namespace lander {
namespace {

/// Paints into memory, in the GL context that was current when it was made.
class MemoryPainter {
 public:
  MemoryPainter() : renderer_(shaders_) {
    if (!shaders_.usable()) throw std::runtime_error("the graphics driver cannot compile OpenGL 3.3 shaders");
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
  }

  void paint(Film& film, GuardedEpisodes& episodes, std::size_t lane,
             const Array<std::uint8_t, -1, -1, 3>& picture) {
    if (!episodes.having(lane).recorded()) throw nb::value_error("these episodes are not recorded");
    const engine::PixelSize pixels{static_cast<int>(picture.shape(1)), static_cast<int>(picture.shape(0))};
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, pixels.width, pixels.height);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
      throw nb::value_error("OpenGL cannot make a picture that large");
    const Vec2 size{pixels.width, pixels.height};
    list_.clear();
    film.draw(episodes.get(), lane, list_, size);
    renderer_.render(list_, size);
    std::ranges::copy(engine::read_picture(pixels).pixels, picture.data());
  }

 private:
  engine::Shaders shaders_;
  engine::GlRenderer renderer_;
  engine::DrawList list_;
};

/// The module links no GL library: Python finds `eglGetProcAddress`, and passes its address.
bool load_gl(std::uintptr_t get_proc_address) {
  return gladLoadGL(std::bit_cast<GLADloadfunc>(get_proc_address)) != 0;
}

}  // namespace

void bind_pictures(nb::module_& module) {
  module.def("load_gl", load_gl);
  nb::class_<Film>(module, "Film").def(nb::init<>());
  nb::class_<MemoryPainter>(module, "Painter").def(nb::init<>()).def("paint", &MemoryPainter::paint);
}

}  // namespace lander
