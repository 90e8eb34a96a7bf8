#include "game/screens/menu/menu_contents.hpp"

#include "game/view/readings.hpp"

namespace lander {
namespace {

LevelCard level_card(const LevelSource& source, const std::optional<DataFolder>& folder) {
  const LoadedLevel loaded = read_level(source.read(), source.read_options());
  if (!loaded.level)
    return {source,
            engine::Path(source.file).filename().string(),
            loaded.diagnostics.front().sentence(),
            nullptr,
            {}};
  const engine::Result<Record> record = folder ? folder->record_of(*loaded.level) : Record{};
  return {source, loaded.level->design.name, loaded.level->design.briefing, scenery_of(loaded.level),
          record ? *record : Record{}};
}

std::string kind_of_replay(const engine::Path& path, const DataFolder& folder) {
  if (path == folder.last_replay()) return "last attempt";
  return path.filename().string().starts_with("best-") ? "best" : path.stem().string();
}

ReplayCard replay_card(const engine::Path& path, const DataFolder& folder) {
  const engine::Result<Verified> verified = load_replay(path).verified;
  if (!verified)
    return {path, engine::with_tilde(path), path.filename().string(), "damaged", verified.message(), false};
  const Marks marks = verified->replay.marks;
  engine::Label outcome = clock_reading(verified->end.time());
  if (verified->end.phase == Phase::landed) {
    outcome.add("  landed, {}", with_commas(verified->score).view());
  } else {
    outcome.add("  {}", verified->end.ended() ? "crashed" : "unfinished");
  }
  outcome.add("{}{}", marks.practice ? ", practice" : "", marks.assisted ? ", assisted" : "");
  return {path,
          engine::with_tilde(path),
          verified->replay.level->design.name,
          kind_of_replay(path, folder),
          std::string(outcome.view()),
          true};
}

}  // namespace

MenuContents read_contents(const Catalogue& catalogue, const std::optional<DataFolder>& folder) {
  MenuContents contents;
  for (const LevelSource& source : catalogue.campaign())
    contents.levels.push_back(level_card(source, folder));
  contents.levels.push_back(level_card(Catalogue::daily(), folder));
  if (!folder) return contents;

  contents.own_levels_folder = engine::with_tilde(folder->levels());
  for (const engine::Path& path : engine::files_in(folder->levels(), ".toml"))
    contents.levels.push_back(level_card(LevelSource::at(path), folder));
  for (const engine::Path& path : engine::files_in(folder->replays(), ".replay"))
    contents.replays.push_back(replay_card(path, *folder));
  const engine::Path last = folder->last_replay();
  std::ranges::sort(contents.replays, {}, [&](const ReplayCard& card) {
    return std::tuple(card.path != last, card.level, card.path);
  });
  return contents;
}

}  // namespace lander
