#include "game/profile/records.hpp"

#include <fmt/format.h>

#include "engine/core/utf8.hpp"
#include "game/profile/stored_file.hpp"

namespace lander {
namespace {

using engine::bind_key;
using engine::KeyType;
using engine::Path;
using engine::Result;

constexpr std::array<std::string_view, 4> medal_words{"none", "bronze", "silver", "gold"};

// `attempts` is required and last, so that a file that was cut off never passes for a sound one.
constexpr std::array record_keys{
    bind_key<Record, &Record::format>(format_key),
    bind_key<Record, &Record::level>({.name = "level", .type = KeyType::text, .range = {0, 200}}),
    bind_key<Record, &Record::best_score>({.name = "best_score", .type = KeyType::whole, .range = any_count}),
    bind_key<Record, &Record::medal>({.name = "medal", .type = KeyType::keyword, .keywords = medal_words}),
    bind_key<Record, &Record::assisted>({.name = "assisted", .type = KeyType::flag}),
    bind_key<Record, &Record::attempts>(
        {.name = "attempts", .type = KeyType::whole, .range = any_count, .required = true}),
};
constexpr engine::KeyFile<Record> record_format{record_keys, {}};

struct Progress {
  std::int64_t format = 1;
  std::string last_level;
  std::optional<std::string> last_pack;
};

constexpr std::array progress_keys{
    bind_key<Progress, &Progress::format>(format_key),
    bind_key<Progress, &Progress::last_level>(
        {.name = "last_level", .type = KeyType::text, .range = {0, 4096}}),
    bind_key<Progress, &Progress::last_pack>(
        {.name = "last_pack", .type = KeyType::text, .range = {0, 4096}}),
};
constexpr engine::KeyFile<Progress> progress_format{progress_keys, {}};

constexpr engine::Range window_side{WindowSize::least_side, WindowSize::most_side};
constexpr std::array window_keys{
    bind_key<WindowSize, &WindowSize::format>(format_key),
    bind_key<WindowSize, &WindowSize::width>({.name = "width", .type = KeyType::whole, .range = window_side}),
    bind_key<WindowSize, &WindowSize::height>(
        {.name = "height", .type = KeyType::whole, .range = window_side}),
};
constexpr engine::KeyFile<WindowSize> window_format{window_keys, {}};

}  // namespace

Result<Record> read_record(const Result<std::string>& content) {
  return parse_stored(record_format, content);
}

std::optional<std::string> fingerprint_in_best_replay(const Path& path) {
  constexpr std::string_view prefix = "best-";
  constexpr std::size_t digits = 16;
  const std::string name = path.stem().string();
  if (!name.starts_with(prefix) ||
      name.find_first_not_of("0123456789abcdef", prefix.size()) != prefix.size() + digits)
    return std::nullopt;
  return name.substr(prefix.size(), digits);
}

bool DataFolder::has_landing() const {
  return std::ranges::any_of(engine::files_in(replays(), ".replay"),
                             [](const Path& path) { return fingerprint_in_best_replay(path).has_value(); });
}

Path DataFolder::best_replay(const Level& level, std::int64_t score) const {
  return replays() / fmt::format("best-{:016x}-{}.replay", level.fingerprint, score);
}

Path DataFolder::record_file(const Level& level) const {
  return record_file(fmt::format("{:016x}", level.fingerprint));
}

Path DataFolder::record_file(std::string_view fingerprint) const {
  return root_ / "records" / fmt::format("{}.toml", fingerprint);
}

Result<Record> DataFolder::record_of(const Level& level) const {
  return load_stored(record_format, record_file(level));
}

Result<Record> DataFolder::store(const Level& level, Record record) const {
  record.level = level.design.name;
  if (record.best_score) record.medal = medal_for(level.design, *record.best_score);
  if (const Result<> saved = save_stored(record_file(level), record_format.write(record)); !saved)
    return saved.failure();
  return record;
}

Result<Record> DataFolder::count_attempt(const Level& level) const {
  const engine::FolderLock lock = lock_data(root_);
  Result<Record> record = record_of(level);
  if (!record) return record;
  ++record->attempts;
  return store(level, *record);
}

Result<Record> DataFolder::add_landing(const Replay& replay, std::int64_t score) const {
  const Level& level = *replay.level;
  const engine::FolderLock lock = lock_data(root_);
  Result<Record> record = record_of(level);
  if (!record) return record;
  const std::optional<std::int64_t> old_best = record->best_score;
  const bool better =
      !old_best || score > *old_best || (score == *old_best && record->assisted && !replay.marks.assisted);
  if (!better) return record;

  // The new replay, then the record that names it, then the old replay: a kill between any two loses nothing.
  if (const Result<> saved = save_stored(best_replay(level, score), write_replay(replay)); !saved)
    return saved.failure();
  record->best_score = score;
  record->assisted = replay.marks.assisted;
  record = store(level, *record);
  if (record && old_best && old_best != score && load_replay(best_replay(level, *old_best)).verified) {
    std::error_code ignored;
    std::filesystem::remove(best_replay(level, *old_best), ignored);
  }
  return record;
}

Result<> DataFolder::finish_cut_saves() const {
  for (const Path& path : engine::files_in(replays(), ".replay")) {
    const std::string name = path.stem().string();
    const std::optional<std::string> fingerprint = fingerprint_in_best_replay(path);
    if (!fingerprint) continue;
    const Result<Record> record = load_stored(record_format, record_file(*fingerprint));
    if (!record || record->attempts == 0 ||
        name.ends_with(fmt::format("-{}", record->best_score.value_or(-1))))
      continue;

    const Result<Verified> left = load_replay(path).verified;
    if (!left || left->replay.marks.practice || path != best_replay(*left->replay.level, left->score))
      continue;
    const Result<Record> settled = add_landing(left->replay, left->score);
    if (!settled) return settled.failure();
    std::error_code ignored;
    if (settled->best_score > left->score) std::filesystem::remove(path, ignored);
  }
  return engine::Done{};
}

Result<> DataFolder::keep_as_last(const Replay& replay) const {
  return save_stored(last_replay(), write_replay(replay));
}

Result<LastLevel> DataFolder::last_level() const {
  const Result<Progress> progress = load_stored(progress_format, root_ / "progress.toml");
  if (!progress) return progress.failure();
  return LastLevel{progress->last_level, progress->last_pack.value_or("")};
}

Result<> DataFolder::remember_level(const LastLevel& last) const {
  const Result<LastLevel> known = last_level();
  if (!known) return known.failure();
  // A path that is not UTF-8 cannot stand in TOML.
  if (*known == last || engine::printable(last.id) != last.id) return engine::Done{};
  Progress progress{.last_level = last.id};
  if (!last.pack.empty()) progress.last_pack = last.pack;
  return save_stored(root_ / "progress.toml", progress_format.write(progress));
}

Result<WindowSize> DataFolder::window_size() const {
  return load_stored(window_format, root_ / "window.toml");
}

Result<> DataFolder::remember_window(const WindowSize& size) const {
  if (const Result<WindowSize> known = window_size(); !known) return known.failure();
  const auto allowed = [](std::int64_t side) {
    return std::clamp<std::int64_t>(side, WindowSize::least_side, WindowSize::most_side);
  };
  return save_stored(root_ / "window.toml",
                     window_format.write({.width = allowed(size.width), .height = allowed(size.height)}));
}

}  // namespace lander
