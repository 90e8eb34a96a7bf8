#include "game/app/file_clash.hpp"

#include <fmt/format.h>

namespace lander {
namespace {

struct FileUse {
  std::string_view name;
  std::optional<engine::Path> path;
};

/// A pipe or a device loses nothing by being written twice.
bool same_file(const FileUse& a, const FileUse& b) {
  std::error_code error;
  return a.path && b.path && engine::real_path(*a.path) == engine::real_path(*b.path) &&
         !std::filesystem::is_other(*a.path, error);
}

}  // namespace

std::optional<std::string> find_file_clash(const Arguments& arguments) {
  std::vector<FileUse> taken{
      {"--replay", arguments.replay}, {"--commands", arguments.commands}, {"--input", arguments.input_file}};
  if (arguments.targets.size() == 1)
    taken.push_back({"the level", arguments.catalogue().find(arguments.targets.front()).path});
  const std::array<FileUse, 4> outputs{{{"--record", arguments.record},
                                        {"--trace", arguments.trace},
                                        {"--screenshot", arguments.screenshot},
                                        {"--log", arguments.log == "-" ? std::nullopt : arguments.log}}};
  for (const FileUse& output : outputs) {
    for (const FileUse& other : taken) {
      // A replay that is taken over may be saved in its own place.
      if (output.name == "--record" && other.name == "--replay") continue;
      if (same_file(output, other)) {
        return fmt::format("{}: {} is also the file of {}, which would be lost: choose another name",
                           output.name, output.path->string(), other.name);
      }
    }
    taken.push_back(output);
  }
  return std::nullopt;
}

}  // namespace lander
