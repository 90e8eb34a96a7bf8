#include "engine/gl/image.hpp"

#include <glad/gl.h>

#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <span>

namespace engine {

Result<> draw_into_memory(PixelSize size) {
  GLint bound = 0;
  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &bound);
  if (bound == 0) {
    // These stay bound, and end with the context.
    GLuint framebuffer = 0;
    GLuint colours = 0;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &colours);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, colours);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
  }
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    return Failure{"OpenGL cannot make a picture that large"};
  return Done{};
}

Image read_picture(PixelSize size) {
  assert(size.width >= 0 && size.height >= 0);
  const auto width = static_cast<std::size_t>(size.width);
  const auto height = static_cast<std::size_t>(size.height);
  // WebGL reads no other format.
  std::vector<std::array<std::uint8_t, 4>> rgba(width * height);
  glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
  Image image{size, std::vector<std::uint8_t>(3 * rgba.size())};
  std::uint8_t* out = image.pixels.data();
  for (std::size_t y = height; y-- > 0;) {
    for (const auto& pixel : std::span(rgba).subspan(y * width, width))
      out = std::copy_n(pixel.data(), 3, out);
  }
  return image;
}

Result<> save_png(const Image& image, const Path& path) {
  assert(std::ssize(image.pixels) >= std::ptrdiff_t{3} * image.size.width * image.size.height);
  std::string png;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
  };
  if (stbi_write_png_to_func(append, &png, image.size.width, image.size.height, 3, image.pixels.data(), 0) ==
      0) {
    return Failure{"there is not enough memory to encode it"};
  }
  return save_file(path, png);
}

}  // namespace engine
