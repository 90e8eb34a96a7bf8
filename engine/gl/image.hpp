#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/files.hpp"

namespace engine {

struct PixelSize {
  int width = 0;
  int height = 0;
};

/// RGB, top row first.
struct Image {
  PixelSize size;
  std::vector<std::uint8_t> pixels;
};

/// Has the current GL context draw into memory of that size, in place of a window, from now on.
Result<> draw_into_memory(PixelSize size);

/// What has been drawn in the current GL context.
Image read_picture(PixelSize size);

Result<> save_png(const Image& image, const Path& path);

}  // namespace engine
