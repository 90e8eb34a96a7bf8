#include "engine/host/terminal.hpp"

#include <unistd.h>

#include <cstdlib>

namespace engine {

bool errors_may_be_coloured() {
  const char* const refusal = std::getenv("NO_COLOR");
  return ::isatty(STDERR_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

}  // namespace engine
