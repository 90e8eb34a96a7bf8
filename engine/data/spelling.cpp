#include "engine/data/spelling.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "engine/core/utf8.hpp"

namespace engine {
namespace {

std::string plain_letters(std::string_view name) {
  std::string letters = lower_case(name.substr(0, 64));
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return letters;
}

/// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> costs((a.size() + 1) * (b.size() + 1));
  const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& {
    return costs[i * (b.size() + 1) + j];
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      cost(i, j) = i + j;
      if (i == 0 || j == 0) continue;
      const std::size_t changed = a[i - 1] == b[j - 1] ? 0 : 1;
      cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, cost(i - 1, j - 1) + changed});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
    }
  }
  return costs.back();
}

}  // namespace

std::optional<std::string_view> closest_name(std::string_view typed,
                                             std::span<const std::string_view> names) {
  const std::string wanted = plain_letters(typed);
  const std::size_t tolerance = std::min<std::size_t>(wanted.size() / 3, 3);
  std::size_t best = tolerance + 1;
  std::optional<std::string_view> closest;
  for (const std::string_view name : names) {
    const std::string letters = plain_letters(name);
    std::size_t distance = edit_distance(wanted, letters);
    if (wanted.size() >= 4 && letters.find(wanted) != std::string::npos)
      distance = std::min(distance, tolerance);
    if (distance >= best) continue;
    best = distance;
    closest = name;
  }
  return closest;
}

bool is_slip_for(std::string_view typed, std::string_view name) {
  const std::string wanted = plain_letters(typed);
  return edit_distance(wanted, plain_letters(name)) <= std::min<std::size_t>(wanted.size() / 6, 2);
}

}  // namespace engine
