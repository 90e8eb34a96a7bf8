#include "engine/gl/image.hpp"

#include <glad/gl.h>

#include <stb_image_write.h>

#include <algorithm>
#include <cassert>

namespace engine {

Image read_picture(PixelSize size) {
  assert(size.width >= 0 && size.height >= 0);
  const std::ptrdiff_t row = std::ptrdiff_t{3} * size.width;
  Image image{size, std::vector<std::uint8_t>(static_cast<std::size_t>(row * size.height))};
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
  for (int y = 0; y < size.height / 2; ++y) {
    const auto upper = image.pixels.begin() + y * row;
    std::swap_ranges(upper, upper + row, image.pixels.end() - (y + 1) * row);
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
