#pragma once

#include <string>

#include "game/levels/design.hpp"

namespace lander {

/// The design as fresh TOML that reads back exactly. Keys at their defaults are left out.
std::string write_level(const Design& design);

}  // namespace lander
