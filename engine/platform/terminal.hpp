#pragma once

#include <string>

namespace engine {

bool errors_go_to_a_terminal();

/// Whether standard error is a terminal, and the user has not set `NO_COLOR`.
bool errors_may_be_coloured();

/// Waits for more of standard input. Empty at its end, and once a signal has been caught.
std::string read_standard_input();

}  // namespace engine
