#include "game/profile/last_visit.hpp"

#include "engine/core/utf8.hpp"
#include "game/profile/stored_file.hpp"

namespace lander {
namespace {

using engine::bind_key;
using engine::KeyType;

StoredFile<LastLevel> progress_file(const DataFolder& folder) {
  static constexpr std::array keys{
      format_key<LastLevel>(1),
      bind_key<LastLevel, &LastLevel::id>({.name = "last_level", .type = KeyType::text, .range = {0, 4096}}),
      bind_key<LastLevel, &LastLevel::pack>(
          {.name = "last_pack", .type = KeyType::text, .range = {0, 4096}})};
  return {keys, folder.root() / "progress.toml"};
}

StoredFile<WindowSize> window_file(const DataFolder& folder) {
  constexpr engine::Range side{WindowSize::least_side, WindowSize::most_side};
  static constexpr std::array keys{
      format_key<WindowSize>(1),
      bind_key<WindowSize, &WindowSize::width>({.name = "width", .type = KeyType::whole, .range = side}),
      bind_key<WindowSize, &WindowSize::height>({.name = "height", .type = KeyType::whole, .range = side})};
  return {keys, folder.root() / "window.toml"};
}

}  // namespace

engine::Result<LastLevel> last_level_in(const DataFolder& folder) {
  return progress_file(folder).read();
}

engine::Result<> remember_level(const DataFolder& folder, const LastLevel& last) {
  // TOML cannot hold a path that is not UTF-8.
  if (engine::printable(last.id) != last.id) return engine::Done{};
  return progress_file(folder).update([&](LastLevel& stored) { stored = last; });
}

engine::Result<WindowSize> window_size_in(const DataFolder& folder) {
  return window_file(folder).read();
}

engine::Result<> remember_window(const DataFolder& folder, WindowSize size) {
  size = {std::clamp(size.width, WindowSize::least_side, WindowSize::most_side),
          std::clamp(size.height, WindowSize::least_side, WindowSize::most_side)};
  return window_file(folder).update([&](WindowSize& stored) { stored = size; });
}

}  // namespace lander
