#include "engine/host/terminal.hpp"

#include <unistd.h>

#include <cstdlib>

namespace engine {

bool errors_may_be_coloured() {
  return ::isatty(STDERR_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
}

}  // namespace engine
