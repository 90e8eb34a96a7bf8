#pragma once

#include "game/app/commands.hpp"

namespace lander {

/// Says which output, if any, would be written over a file that the command reads, or over another output.
std::optional<std::string> find_file_clash(const Arguments& arguments);

}  // namespace lander
