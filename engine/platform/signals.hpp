#pragma once

#include <optional>

namespace engine {

/// From now on SIGINT, SIGTERM and SIGHUP only ask for a tidy exit, and a closed pipe or a file size limit
/// is an error from the write, not the end of the process. On Windows, Ctrl-C counts as SIGINT and
/// closing the console as SIGHUP.
void catch_signals();

/// The first of those signals that has come.
std::optional<int> caught_signal();

}  // namespace engine
