#include <fmt/format.h>

#include "engine/core/utf8.hpp"
#include "engine/platform/process.hpp"
#include "game/app/console.hpp"
#include "game/app/json_reports.hpp"
#include "game/levels/schema.hpp"
#include "game/levels/starter.hpp"

// The short commands: `new`, `levels` and `schema`.
namespace lander {

Exit new_command(const Arguments& arguments) {
  constexpr std::string_view schema = "level.schema.json";
  const engine::Path path = arguments.targets.front();
  if (engine::path_exists(path))
    return fail(fmt::format("{} exists already, and is left as it is: choose another name", path.string()));
  engine::catch_signals();
  const bool has_schema = engine::path_exists(path.parent_path() / schema);
  const engine::Result<> saved =
      engine::save_file(path, starter_level(has_schema ? schema : ""), engine::PendingFile::Existing::keep);
  if (!saved) return check_saved(saved, path);
  return print(fmt::format("Wrote {0}. Play it with `lander {0}`; it reloads each time you save.\n",
                           engine::printable(path.string())));
}

Exit levels_command(const Arguments& arguments) {
  const Catalogue catalogue = arguments.catalogue();
  std::vector<ListedLevel> levels;
  std::string lines;
  for (const LevelSource& source : catalogue.campaign()) {
    const LevelPtr level = read_level(source.read(), source.read_options()).level;
    const ListedLevel& listed =
        levels.emplace_back(level ? ListedLevel{source, level->design.name, level->design.briefing}
                                  : ListedLevel{source, "(has errors)", ""});
    lines += engine::printable(fmt::format("{:<16} {}", source.id, listed.title)) + '\n';
  }
  return print(arguments.json ? levels_json(levels) : lines);
}

Exit schema_command(const Arguments&) {
  return print(level_schema());
}

}  // namespace lander
