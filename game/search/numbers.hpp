#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace lander {

/// A vector with any number of dimensions.
using Numbers = std::vector<double>;

inline double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

inline void add_scaled(std::span<double> to, std::span<const double> from, double scale) {
  for (std::size_t i = 0; i < to.size(); ++i) to[i] += from[i] * scale;
}

}  // namespace lander
