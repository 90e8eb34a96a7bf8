#pragma once

#include <string>
#include <string_view>

// The paths, such as `pad[1].left`, that name a place in a document.
namespace engine {

/// `table.name`, or `name` at the top of the file.
inline std::string key_path(std::string_view table, std::string_view name) {
  return std::string(table).append(table.empty() ? "" : ".").append(name);
}

/// `table[item]`
inline std::string item_path(std::string_view table, std::size_t item) {
  return std::string(table).append("[").append(std::to_string(item)).append("]");
}

}  // namespace engine
