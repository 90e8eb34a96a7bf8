#include "game/profile/records.hpp"

#include "game/profile/stored_file.hpp"
#include "game/replay/ghosts.hpp"

namespace lander {
namespace {

using engine::bind_key;
using engine::KeyType;
using engine::Path;
using engine::Result;

StoredFile<Record> record_file(Path path) {
  static constexpr std::array<std::string_view, 4> medals{"none", "bronze", "silver", "gold"};
  static constexpr std::array keys{
      format_key<Record>(1),
      bind_key<Record, &Record::level>({.name = "level", .type = KeyType::text, .range = {0, 200}}),
      bind_key<Record, &Record::best_score>(count_key("best_score")),
      bind_key<Record, &Record::medal>({.name = "medal", .type = KeyType::keyword, .keywords = medals}),
      bind_key<Record, &Record::assisted>({.name = "assisted", .type = KeyType::flag}),
      bind_key<Record, &Record::attempts>(required(count_key("attempts")))};
  return {keys, std::move(path)};
}

/// A level's name and its medals' scores can change while its rules stay.
void follow_level(Record& record, const Level& level, LevelOrigin origin) {
  record.level = level.design.name;
  if (!record.best_score) return;
  const Medal earned = medal_for(level.design, *record.best_score);
  if (origin == LevelOrigin::built_in) {
    record.medal = std::max(record.medal, earned);
  } else if (has_built_in_ghosts(level)) {
    // A copy of a campaign level shares its record, and neither raises its medal nor lowers it.
    record.medal = std::max(record.medal, Medal::bronze);
  } else {
    record.medal = earned;
  }
}

/// `record` is the name of the record's file, without its extension.
Path best_replay_path(const DataFolder& folder, std::string_view record, std::int64_t score) {
  return folder.replays() / fmt::format("best-{}-{}.replay", record, score);
}

}  // namespace

Result<Record> read_record(const Result<std::string>& content) {
  return record_file({}).parse(content);
}

Path record_path(const DataFolder& folder, const Level& level) {
  return folder.records() / fmt::format("{:016x}.toml", level.fingerprint);
}

Path best_replay_path(const DataFolder& folder, const Level& level, std::int64_t score) {
  return best_replay_path(folder, record_path(folder, level).stem().string(), score);
}

Result<Record> record_in(const DataFolder& folder, const Level& level) {
  return record_file(record_path(folder, level)).read();
}

Record record_or_none(const std::optional<DataFolder>& folder, const Level& level) {
  return folder ? record_in(*folder, level).value_or(Record{}) : Record{};
}

Result<> count_attempt(const DataFolder& folder, const Level& level, LevelOrigin origin) {
  const engine::FolderLock lock = folder.lock();
  return record_file(record_path(folder, level)).update([&](Record& record) {
    ++record.attempts;
    follow_level(record, level, origin);
  });
}

Result<> count_as_done(const DataFolder& folder, const Level& level) {
  const engine::FolderLock lock = folder.lock();
  return record_file(record_path(folder, level)).update([&](Record& record) {
    record.medal = std::max(record.medal, Medal::bronze);
    record.level = level.design.name;
  });
}

Result<bool> add_landing(const DataFolder& folder, const Replay& replay, std::int64_t score, const Tell& tell,
                         LevelOrigin origin) {
  const Level& level = *replay.level;
  const engine::FolderLock lock = folder.lock();
  Result<Record> record = record_in(folder, level);
  if (!record) return record.failure();
  const std::optional<std::int64_t> old_best = record->best_score;
  const bool higher = old_best < score;
  if (!higher && !(score == old_best && record->assisted && !replay.marks.assisted)) return false;

  // The new replay is saved first and the old one removed last, so a record's replay is there after any kill.
  record->best_score = score;
  record->assisted = replay.marks.assisted;
  follow_level(*record, level, origin);
  Result<> saved = save_own_replay(folder, best_replay_path(folder, level, score), replay, !higher, tell);
  if (saved) saved = record_file(record_path(folder, level)).save(*record);
  if (!saved) return saved.failure();
  if (higher && old_best) remove_own_replay(folder, best_replay_path(folder, level, *old_best));
  return higher;
}

Result<> keep_as_last(const DataFolder& folder, const Replay& replay, const Tell& tell) {
  const engine::FolderLock lock = folder.lock();
  return save_own_replay(folder, folder.last_replay(), replay, true, tell);
}

bool has_any_landing(const DataFolder& folder) {
  return std::ranges::any_of(engine::files_in(folder.records(), ".toml"), [](const Path& path) {
    return record_file(path).read().value_or(Record{}).medal != Medal::none;
  });
}

Result<bool> merge_record(const DataFolder& theirs, const DataFolder& mine, const std::string& name) {
  const engine::FolderLock lock = mine.lock();
  const StoredFile<Record> file = record_file(mine.records() / (name + ".toml"));
  const Result<Record> other = record_file(theirs.records() / (name + ".toml")).read();
  const Result<Record> own = file.read();
  if (!other || !own) return other ? own.failure() : other.failure();

  const auto rank = [](const Record& record) { return std::pair(record.best_score, !record.assisted); };
  const bool beaten = other->best_score && rank(*other) > rank(*own);
  Record merged = beaten || !engine::path_exists(file.path) ? *other : *own;
  merged.medal = std::max(own->medal, other->medal);
  merged.attempts = std::max(own->attempts, other->attempts);
  if (merged == *own) return false;

  // A record whose replay is missing or damaged still counts, and has no ghost.
  Result<> saved = engine::Done{};
  if (const auto flight = load_replay(best_replay_path(theirs, name, merged.best_score.value_or(0))).verified;
      beaten && flight) {
    saved = save_own_replay(mine, best_replay_path(mine, name, *merged.best_score), flight->replay, true,
                            [](const std::string&) {});
  }
  if (saved) saved = file.save(merged);
  if (!saved) return saved.failure();
  if (own->best_score && own->best_score < merged.best_score)
    remove_own_replay(mine, best_replay_path(mine, name, *own->best_score));
  return beaten || merged.medal > own->medal;
}

bool is_best_replay(const Path& path, const Verified& flight) {
  const DataFolder folder(engine::full_path(path).parent_path().parent_path());
  const Level& level = *flight.replay.level;
  return path.filename() == best_replay_path(folder, level, flight.score).filename() &&
         record_or_none(folder, level).best_score == flight.score;
}

}  // namespace lander
