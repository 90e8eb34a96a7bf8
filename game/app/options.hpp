#pragma once

#include <CLI/CLI.hpp>

#include "game/app/commands.hpp"

namespace lander {

/// Gives a command the options that go with its name. Parsing then fills `arguments`.
void add_options(CLI::App& command, Arguments& arguments);

}  // namespace lander
