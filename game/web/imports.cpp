#include "game/web/imports.hpp"

#include <fmt/format.h>

#include "game/document/free_name.hpp"
#include "game/levels/read_level.hpp"
#include "game/profile/arcade_table.hpp"
#include "game/profile/shared_flights.hpp"
#include "game/profile/streak.hpp"

namespace lander {
namespace {

using engine::Path;
using engine::Result;

/// A file in the folder with those bytes.
std::optional<Path> find_copy(const Path& folder, std::string_view extension, const std::string& bytes) {
  for (const Path& path : engine::files_in(folder, extension)) {
    if (engine::read_file(path, bytes.size()) == engine::FileContent(bytes)) return path;
  }
  return std::nullopt;
}

/// Whether the game would take a replay of that name for its own, and write over it or count it as a record.
bool is_named_by_the_game(const Path& stem) {
  return stem == "last" || stem.string().starts_with("best-");
}

Result<Path> keep_once(const Path& wanted, const std::string& bytes) {
  const std::optional<Path> copy = find_copy(wanted.parent_path(), wanted.extension().string(), bytes);
  return copy ? *copy : save_under_free_name(wanted, bytes);
}

LevelSource unstored(const std::string& name, const std::string& bytes) {
  return {.file = name, .text = bytes, .built_in = true};
}

Result<OpenedLevel> import_replay(const DataFolder& folder, Path name, const std::string& bytes) {
  if (const Result<Verified> flown = read_replay(bytes).playable(); !flown) return flown.failure();
  if (is_named_by_the_game(name)) name = "opened-" + name.string();
  const Result<Path> path = keep_once(folder.replays() / (name += ".replay"), bytes);
  return path ? OpenedLevel::of_replay(*path) : path.failure();
}

/// A level with errors is kept, since the text pane can mend it. One that cannot be stored still opens.
Result<OpenedLevel> import_level(const DataFolder& folder, Path name, const std::string& bytes) {
  const LoadedLevel loaded = read_level(bytes, {});
  if (!loaded.level && loaded.diagnostics.front().fault == engine::Fault::file)
    return engine::first_error(loaded.diagnostics);
  const Result<Path> path = keep_once(folder.levels() / (name += ".toml"), bytes);
  return path ? OpenedLevel::of_file(*path) : OpenedLevel::of_level(unstored(name.string(), bytes));
}

/// Copies a file into a folder, unless one there has the same bytes. True where it did.
Result<bool> add_file(const Path& path, const Path& folder, std::size_t limit) {
  const engine::FileContent bytes = engine::read_file(path, limit);
  if (!bytes) return engine::Failure{fmt::format("{}: {}", path.filename().string(), bytes.message())};
  if (find_copy(folder, path.extension().string(), *bytes)) return false;
  const Result<Path> kept = save_under_free_name(folder / path.filename(), *bytes);
  if (!kept) return kept.failure();
  return true;
}

void add_runs(const DataFolder& theirs, const DataFolder& mine, ArcadeKind kind,
              std::vector<std::string>& failures) {
  const auto runs_in = [](const ArcadeTable& table) {
    std::vector<ArcadeRun> runs = table.runs;
    std::ranges::copy_if(table.unfinished, std::back_inserter(runs),
                         [](const ArcadeRun& run) { return run.score == 0; });
    return runs;
  };
  const ArcadeTable table = arcade_table_in(theirs, kind);
  std::ranges::copy(table.failures, std::back_inserter(failures));
  const std::vector<ArcadeRun> own = runs_in(arcade_table_in(mine, kind));
  for (const ArcadeRun& run : runs_in(table)) {
    const auto as_good = [&](const ArcadeRun& other) {
      return other.is_same_run(run) && other.score >= run.score;
    };
    if (std::ranges::any_of(own, as_good)) continue;
    if (const auto kept = keep_arcade_run(mine, with_left_flight(theirs, run)); !kept)
      failures.push_back(kept.message());
  }
}

}  // namespace

Result<OpenedLevel> import_file(const DataFolder& folder, const std::string& name, const std::string& bytes) {
  if (is_archive(bytes)) return engine::Failure{"it is an archive. Unpack it, and open the levels in it"};
  // A file whose name starts with a dot would be hidden.
  const Path path = name.starts_with('.') ? "_" + name : name;
  const std::string extension = engine::lower_case(path.extension().string());
  if (extension == ".replay" || looks_like_replay(bytes)) return import_replay(folder, path.stem(), bytes);
  if (extension == ".toml" || read_level(bytes, {}).level) return import_level(folder, path.stem(), bytes);
  return engine::Failure{"it is neither a level nor a replay"};
}

LevelSource linked_source(const DataFolder& folder, const std::string& name, const std::string& bytes) {
  const std::optional<Path> own = find_copy(folder.levels(), ".toml", bytes);
  return own ? LevelSource::at(*own) : unstored(name, bytes);
}

Merged merge_folders(const DataFolder& theirs, const DataFolder& mine) {
  Merged merged;
  const auto count = [&](const Result<bool>& added) {
    if (!added) merged.failures.push_back(added.message());
    return added.value_or(false) ? 1 : 0;
  };
  for (const Path& path : engine::files_in(theirs.levels(), ".toml"))
    merged.levels += count(add_file(path, mine.levels(), level_size_limit));
  for (const Path& path : engine::files_in(theirs.records(), ".toml"))
    merged.records += count(merge_record(theirs, mine, path.stem()));
  for (const Path& path : engine::files_in(theirs.replays(), ".replay")) {
    if (!is_named_by_the_game(path.stem()))
      merged.replays += count(add_file(path, mine.replays(), replay_size_limit));
  }
  for (const ArcadeKind kind : {ArcadeKind::peaks, ArcadeKind::caves})
    add_runs(theirs, mine, kind, merged.failures);
  if (const auto streak = merge_streak(theirs, mine); !streak) merged.failures.push_back(streak.message());
  return merged;
}

}  // namespace lander
