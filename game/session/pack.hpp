#pragma once

#include <memory>

#include "engine/core/files.hpp"

namespace lander {

/// A folder of levels, as it was when it was listed.
struct Pack {
  engine::Path folder;
  std::vector<engine::Path> files;

  static std::shared_ptr<const Pack> in(const engine::Path& folder);
};

inline constexpr std::string_view empty_pack_message =
    "this folder has no levels: a pack is a folder of files whose names end in .toml";

/// Sorts as a file manager does: letter case counts for nothing, and `2` comes before `10`.
std::vector<engine::Path> in_order_of_names(std::vector<engine::Path> paths);

}  // namespace lander
