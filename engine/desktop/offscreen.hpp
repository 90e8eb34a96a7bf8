#pragma once

#include <memory>

#include "engine/gl/image.hpp"

namespace engine {

/// Makes a GL 3.3 context that draws into memory, and is current for as long as the result lives. It is
/// EGL's, which needs no display, or on Windows that of a hidden window.
Result<std::shared_ptr<void>> open_offscreen(PixelSize size);

}  // namespace engine
