#pragma once

#include <cstddef>
#include <vector>

namespace lander {

/// A page's items, numbered from 0, broken into rows. Each section begins a row of its own.
class MenuRows {
 public:
  void clear() { starts_.assign(1, 0); }
  void add_section(std::size_t items, std::size_t columns);

  std::size_t count() const { return starts_.size() - 1; }

  /// The first item of a row; past the last row, the number of items.
  std::size_t first_of(std::size_t row) const;
  std::size_t row_of(std::size_t item) const;
  std::size_t column_of(std::size_t item) const { return item - first_of(row_of(item)); }

  /// The item of `row` that is nearest to being straight above or below `item`.
  std::size_t nearest_in(std::size_t row, std::size_t item) const;

 private:
  std::vector<std::size_t> starts_{0};  ///< Of each row, and then the number of items.
};

}  // namespace lander
