#include "game/editor/model/free_name.hpp"

#include <fmt/format.h>

namespace lander {

engine::Result<engine::Path> save_under_free_name(const engine::Path& wanted, std::string_view bytes) {
  engine::Path path = wanted;
  for (int number = 2;; ++number) {
    const engine::Result<> saved = engine::save_file(path, bytes, engine::PendingFile::Existing::keep);
    if (saved) return path;
    if (!engine::path_exists(path))
      return engine::Failure{fmt::format("cannot write {}: {}", path.string(), saved.message())};
    path.replace_filename(
        fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
  }
}

}  // namespace lander
