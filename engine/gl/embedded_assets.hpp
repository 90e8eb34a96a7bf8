#pragma once

#include "engine/core/embedded_file.hpp"

// The build defines these.
namespace engine {

std::span<const EmbeddedFile> embedded_shaders();

/// The regular weight, then the bold.
std::span<const EmbeddedFile> embedded_fonts();

}  // namespace engine
