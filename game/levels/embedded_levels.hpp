#pragma once

#include "engine/core/embedded_file.hpp"

namespace lander {

/// The files of levels/, in order. The build defines this.
std::span<const engine::EmbeddedFile> embedded_levels();

}  // namespace lander
