#pragma once

#include <string>
#include <vector>

namespace lander {

/// Reads the command line, runs the command that it names, and returns the exit code.
int run_program(std::vector<std::string> words);

}  // namespace lander
