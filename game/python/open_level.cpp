#include "game/python/open_level.hpp"

#include "game/session/catalogue.hpp"

namespace lander {

engine::Result<LevelPtr> open_level(const std::string& name) {
  const Catalogue catalogue;
  const LevelSource source = catalogue.find(name);
  if (source.path && !engine::path_exists(*source.path)) {
    std::string message = "`" + name + "` is neither a file nor a built-in level. Those are: daily";
    for (const LevelSource& built_in : catalogue.campaign()) message += ", " + built_in.id;
    return engine::Failure{message};
  }
  LoadedLevel loaded = read_level(source.read(), source.read_options());
  if (!loaded.level) return engine::Failure{engine::format_diagnostics(loaded.diagnostics, source.file)};
  return std::move(loaded.level);
}

}  // namespace lander
