#pragma once

#include <cstddef>

// Linking this replaces `operator new`. Unlike the C library's own statistics, that also works under a
// sanitizer.
namespace lander::test {

/// How often this thread has called `operator new`.
std::size_t allocations();

/// The bytes that `operator new` has given to all threads, and has not had back.
std::size_t heap_in_use();

}  // namespace lander::test
