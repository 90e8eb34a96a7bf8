#include "game/session/pack.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/utf8.hpp"

namespace lander {
namespace {

/// The name in lower case, with every number as wide as any other.
std::string sort_key(const engine::Path& path) {
  const std::string name = engine::lower_case(path.stem().string());
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
    key += digits == 0 ? name.substr(at, 1) : fmt::format("{:0>20}", name.substr(at, digits));
    at += std::max<std::size_t>(digits, 1);
  }
  return key;
}

}  // namespace

std::vector<engine::Path> in_order_of_names(std::vector<engine::Path> paths) {
  std::vector<std::pair<std::string, engine::Path>> keyed(paths.size());
  std::ranges::transform(paths, keyed.begin(),
                         [](const engine::Path& path) { return std::pair(sort_key(path), path); });
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, paths.begin(), [](const auto& entry) { return entry.second; });
  return paths;
}

std::shared_ptr<const Pack> Pack::in(const engine::Path& folder) {
  return std::make_shared<const Pack>(Pack{folder, in_order_of_names(engine::files_in(folder, ".toml"))});
}

}  // namespace lander
