#pragma once

#include <cstdio>
#include <cstdlib>

inline void check(bool holds, const char* claim, const char* file, int line) {
  if (holds) return;
  std::fprintf(stderr, "%s:%d: no longer true: %s\n", file, line, claim);
  std::exit(1);
}

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
