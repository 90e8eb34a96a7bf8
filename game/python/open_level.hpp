#pragma once

#include "game/levels/level.hpp"

namespace lander {

/// A built-in level's name or a path, as on the command line. A failure has every diagnostic in its message.
engine::Result<LevelPtr> open_level(const std::string& name);

}  // namespace lander
