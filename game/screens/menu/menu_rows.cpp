#include "game/screens/menu/menu_rows.hpp"

#include <algorithm>
#include <cassert>

namespace lander {

void MenuRows::add_section(std::size_t items, std::size_t columns) {
  const std::size_t end = starts_.back() + items;
  while (starts_.back() < end) starts_.push_back(std::min(starts_.back() + columns, end));
}

std::size_t MenuRows::first_of(std::size_t row) const {
  return starts_[std::min(row, count())];
}

std::size_t MenuRows::row_of(std::size_t item) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(starts_, item) - starts_.begin()) - 1;
}

std::size_t MenuRows::nearest_in(std::size_t row, std::size_t item) const {
  assert(row < count());
  return std::min(first_of(row) + column_of(item), first_of(row + 1) - 1);
}

}  // namespace lander
