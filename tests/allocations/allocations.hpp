#pragma once

#include <cstddef>

namespace lander::test {

/// How often this thread has called `operator new`. Linking this replaces that operator.
std::size_t allocations();

}  // namespace lander::test
