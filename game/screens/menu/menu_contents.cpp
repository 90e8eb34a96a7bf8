#include "game/screens/menu/menu_contents.hpp"

#include "game/view/readings.hpp"

namespace lander {
namespace {

std::string kind_of_replay(const engine::Path& path, const DataFolder& folder) {
  if (path == folder.last_replay()) return "last attempt";
  return path.filename().string().starts_with("best-") ? "best" : path.stem().string();
}

std::vector<engine::Path> replays_in(const DataFolder& folder) {
  std::vector<std::tuple<bool, std::filesystem::file_time_type, engine::Path>> dated;
  for (const engine::Path& path : engine::files_in(folder.replays(), ".replay")) {
    std::error_code ignored;
    dated.emplace_back(path == folder.last_replay(), std::filesystem::last_write_time(path, ignored), path);
  }
  std::ranges::sort(dated, std::greater{});
  std::vector<engine::Path> paths(dated.size());
  std::ranges::transform(dated, paths.begin(),
                         [](const auto& entry) { return std::get<engine::Path>(entry); });
  return paths;
}

}  // namespace

MenuContents list_contents(const Catalogue& catalogue, const std::optional<DataFolder>& folder) {
  MenuContents contents{{catalogue.campaign().begin(), catalogue.campaign().end()}};
  contents.levels.push_back(Catalogue::daily());
  if (!folder) return contents;

  for (const engine::Path& path : engine::files_in(folder->levels(), ".toml"))
    contents.levels.push_back(LevelSource::at(path));
  contents.replays = replays_in(*folder);
  contents.own_levels_folder = engine::with_tilde(folder->levels());
  return contents;
}

LevelCard read_level_card(const LevelSource& source, const std::optional<DataFolder>& folder) {
  const LoadedLevel loaded = read_level(source.read(), source.read_options());
  if (!loaded.level)
    return {engine::Path(source.file).filename().string(), loaded.diagnostics.front().sentence()};
  const engine::Result<Record> record = folder ? folder->record_of(*loaded.level) : Record{};
  return {loaded.level->design.name, loaded.level->design.briefing, scenery_of(loaded.level),
          record ? *record : Record{}};
}

ReplayCard read_replay_card(const engine::Path& path, const DataFolder& folder) {
  const engine::Result<Verified> verified = load_replay(path).verified;
  if (!verified)
    return {engine::with_tilde(path), path.filename().string(), "damaged", verified.message(), false};
  const Marks marks = verified->replay.marks;
  engine::Label outcome = clock_reading(verified->end.time());
  if (verified->end.phase == Phase::landed) {
    outcome.add("  landed, {}", with_commas(verified->score).view());
  } else {
    outcome.add("  {}", verified->end.ended() ? "crashed" : "unfinished");
  }
  outcome.add("{}{}", marks.practice ? ", practice" : "", marks.assisted ? ", assisted" : "");
  return {engine::with_tilde(path), verified->replay.level->design.name, kind_of_replay(path, folder),
          std::string(outcome.view()), true};
}

}  // namespace lander
