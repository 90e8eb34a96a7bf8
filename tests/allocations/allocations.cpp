#include "tests/allocations/allocations.hpp"

#include <malloc.h>

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocation_count = 0;
// Relaxed, because any stronger order would hide races between its users from ThreadSanitizer.
std::atomic<std::size_t> bytes_in_use = 0;

void* allocate(std::size_t size) noexcept {
  ++allocation_count;
  void* const memory = std::malloc(size > 0 ? size : 1);
  bytes_in_use.fetch_add(malloc_usable_size(memory), std::memory_order_relaxed);
  return memory;
}

void* allocate_or_throw(std::size_t size) {
  if (void* const memory = allocate(size)) return memory;
  throw std::bad_alloc();
}

void release(void* memory) noexcept {
  bytes_in_use.fetch_sub(malloc_usable_size(memory), std::memory_order_relaxed);
  std::free(memory);
}

}  // namespace

std::size_t lander::test::allocations() {
  return allocation_count;
}

std::size_t lander::test::heap_in_use() {
  return bytes_in_use.load(std::memory_order_relaxed);
}

// A sanitizer has its own of each form, which would not pass through the plain one.
// clang-format off
void* operator new(std::size_t size) { return allocate_or_throw(size); }
void* operator new[](std::size_t size) { return allocate_or_throw(size); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void operator delete(void* memory) noexcept { release(memory); }
void operator delete[](void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t) noexcept { release(memory); }
void operator delete[](void* memory, std::size_t) noexcept { release(memory); }
// clang-format on
