#pragma once

#include <string>
#include <string_view>

namespace lander {

/// A commented level that is easy to land, for an author to start from. Unless `schema_path` is empty, its
/// first line points text editors at that schema.
std::string starter_level(std::string_view schema_path);

}  // namespace lander
