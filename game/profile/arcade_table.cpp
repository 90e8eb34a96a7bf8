#include "game/profile/arcade_table.hpp"

#include <chrono>

#include "game/profile/stored_file.hpp"

namespace lander {
namespace {

StoredFile<ArcadeRun> run_file(engine::Path path) {
  using engine::bind_key;
  using engine::KeyType;
  static constexpr std::array keys{
      format_key<ArcadeRun>(2),
      bind_key<ArcadeRun, &ArcadeRun::started>({.name = "started",
                                                .type = KeyType::whole,
                                                .range = {0, 1e14},
                                                .help = "Milliseconds since 1970."}),
      bind_key<ArcadeRun, &ArcadeRun::seed>(
          {.name = "seed", .type = KeyType::whole, .range = {0, UINT32_MAX}}),
      bind_key<ArcadeRun, &ArcadeRun::landings>(count_key("landings")),
      bind_key<ArcadeRun, &ArcadeRun::assisted>({.name = "assisted", .type = KeyType::flag}),
      bind_key<ArcadeRun, &ArcadeRun::fuel>(
          {.name = "fuel", .range = {0, ArcadeRun::tank}, .help = "With none, the run is over."}),
      bind_key<ArcadeRun, &ArcadeRun::score>(required(count_key("score")))};
  return {keys, std::move(path)};
}

engine::Path runs_folder(const DataFolder& folder, ArcadeKind kind) {
  return kind == ArcadeKind::caves ? folder.arcade() / "caves" : folder.arcade();
}

engine::Path path_of(const DataFolder& folder, const ArcadeRun& run, std::string_view extension) {
  return runs_folder(folder, run.kind) / fmt::format("{}-{}{}", run.started, run.seed, extension);
}

}  // namespace

ArcadeRun ArcadeRun::begin(std::optional<std::uint32_t> seed, ArcadeKind kind) {
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  const std::int64_t started = now.time_since_epoch().count();
  // A short seed is easy to tell a friend.
  return {.started = started,
          .seed = seed.value_or(static_cast<std::uint32_t>(started % 100'000)),
          .fuel = tank,
          .seed_chosen = seed.has_value(),
          .kind = kind};
}

ArcadeTable arcade_table_in(const DataFolder& folder, ArcadeKind kind) {
  ArcadeTable table;
  for (const engine::Path& path : engine::files_in(runs_folder(folder, kind), ".toml")) {
    engine::Result<ArcadeRun> run = run_file(path).read();
    if (run) run->kind = kind;
    if (run && run->score > 0) table.runs.push_back(*run);
    if (run && !run->over()) table.unfinished.push_back(*run);
    if (!run) table.failures.push_back(run.message());
  }
  std::ranges::sort(table.runs, {}, [](const ArcadeRun& run) { return std::pair(-run.score, run.started); });
  std::ranges::sort(table.unfinished, std::greater(), &ArcadeRun::started);
  if (!table.runs.empty())
    table.best = {.best_score = table.runs[0].score, .assisted = table.runs[0].assisted};
  return table;
}

engine::Result<> keep_arcade_run(const DataFolder& folder, const ArcadeRun& run) {
  const engine::FolderLock lock = folder.lock();
  const StoredFile<ArcadeRun> file = run_file(path_of(folder, run, ".toml"));
  const engine::Result<ArcadeRun> stored = file.read();
  if (!stored) return stored.failure();
  // Another window has taken up the same run, and got further with it.
  if (stored->score > run.score) return engine::Done{};

  engine::Result<> saved = file.save(run);
  if (!saved) return saved;
  const engine::Path flight = path_of(folder, run, ".replay");
  if (run.left_flight) return save_stored(flight, write_replay(*run.left_flight));
  std::error_code ignored;
  std::filesystem::remove(flight, ignored);
  if (run.over() && run.score == 0) std::filesystem::remove(file.path, ignored);
  return saved;
}

ArcadeRun with_left_flight(const DataFolder& folder, ArcadeRun run) {
  if (const engine::Result<Verified> left = load_replay(path_of(folder, run, ".replay")).verified)
    run.left_flight = left->replay;
  return run;
}

}  // namespace lander
