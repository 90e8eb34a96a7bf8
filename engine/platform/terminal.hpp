#pragma once

#include <cstdint>
#include <string>
#include <system_error>

namespace engine {

enum class Outlet : std::uint8_t { output, errors };

/// Writes UTF-8 text at once. A file or a pipe gets the same bytes on every system.
std::error_code write_to(Outlet stream, std::string_view text);

/// Shows a message in a box where standard error leads nowhere, as after a click on Windows. It waits for the
/// user.
void alert_without_terminal(std::string_view title, std::string_view message);

bool errors_go_to_a_terminal();

/// False where standard error is not a terminal that can show them.
bool enable_error_colours();

/// Waits for more of standard input. Empty at its end, and once a signal has been caught.
std::string read_standard_input();

}  // namespace engine
