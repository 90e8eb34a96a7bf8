#pragma once

#include "engine/core/embedded_file.hpp"

namespace lander {

/// packaging/lander.png, which is lander.svg at 128 pixels. The build defines this.
std::span<const engine::EmbeddedFile> embedded_icon();

}  // namespace lander
