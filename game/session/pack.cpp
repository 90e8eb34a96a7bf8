#include "game/session/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "engine/core/utf8.hpp"

namespace lander {
namespace {

constexpr std::array<std::string_view, 7> archive_extensions{".7z",  ".gz", ".rar", ".tar",
                                                             ".tgz", ".xz", ".zip"};

/// The name in small letters, with zeros in front of each number to make all equally long.
std::string sort_key(const engine::Path& path) {
  // A level's extension would put "a 2.toml" before "a.toml". A folder's dot is part of its name.
  const bool is_level = engine::lower_case(path.extension().string()) == ".toml";
  const std::string name = engine::without_case((is_level ? path.stem() : path.filename()).string());
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
    key += digits == 0 ? name.substr(at, 1) : fmt::format("{:0>20}", name.substr(at, digits));
    at += std::max<std::size_t>(digits, 1);
  }
  return key;
}

/// `seen` ends the search where a link leads back to a folder that has been listed.
void list_levels(const engine::Path& folder, std::set<engine::Path>& seen, std::vector<engine::Path>& files) {
  if (!seen.insert(engine::real_path(folder)).second) return;
  std::ranges::move(in_order_of_names(engine::files_in(folder, ".toml")), std::back_inserter(files));
  for (const engine::Path& inner : in_order_of_names(engine::folders_in(folder)))
    list_levels(inner, seen, files);
}

}  // namespace

bool is_archive(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr std::array starts{"PK\3\4"sv, "PK\5\6"sv, "\37\213"sv, "\3757zXZ"sv, "7z\274\257"sv, "Rar!\32"sv};
  // A tar file begins with a name that is padded with zeros, and has its mark after that.
  constexpr std::size_t tar_mark = 256;
  return std::ranges::any_of(starts, [&](std::string_view start) { return bytes.starts_with(start); }) ||
         bytes.substr(std::min(bytes.size(), tar_mark)).starts_with("\0ustar"sv);
}

bool has_archive_name(const engine::Path& path) {
  return std::ranges::count(archive_extensions, engine::lower_case(path.extension().string())) > 0;
}

std::vector<engine::Path> archives_in(const engine::Path& folder) {
  std::vector<engine::Path> archives;
  for (const std::string_view extension : archive_extensions)
    std::ranges::move(engine::files_in(folder, extension), std::back_inserter(archives));
  return archives;
}

std::vector<engine::Path> in_order_of_names(std::vector<engine::Path> paths) {
  std::vector<std::pair<std::string, engine::Path>> keyed(paths.size());
  std::ranges::transform(paths, keyed.begin(),
                         [](const engine::Path& path) { return std::pair(sort_key(path), path); });
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, paths.begin(), [](const auto& entry) { return entry.second; });
  return paths;
}

std::shared_ptr<const Pack> Pack::in(const engine::Path& folder) {
  Pack pack{folder, {}};
  std::set<engine::Path> seen;
  list_levels(folder, seen, pack.files);
  return std::make_shared<const Pack>(std::move(pack));
}

}  // namespace lander
