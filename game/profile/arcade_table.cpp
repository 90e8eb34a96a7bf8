#include "game/profile/arcade_table.hpp"

#include "game/profile/stored_file.hpp"

namespace lander {
namespace {

// `score` is required and last, so that a file that was cut off never passes for a sound one.
constexpr std::array arcade_keys{
    engine::bind_key<ArcadeResult, &ArcadeResult::format>(format_key),
    engine::bind_key<ArcadeResult, &ArcadeResult::started>({.name = "started",
                                                            .type = engine::KeyType::whole,
                                                            .range = {0, 1e14},
                                                            .help = "Milliseconds since 1970."}),
    engine::bind_key<ArcadeResult, &ArcadeResult::seed>(
        {.name = "seed", .type = engine::KeyType::whole, .range = {0, UINT32_MAX}}),
    engine::bind_key<ArcadeResult, &ArcadeResult::landings>(
        {.name = "landings", .type = engine::KeyType::whole, .range = any_count}),
    engine::bind_key<ArcadeResult, &ArcadeResult::assisted>(
        {.name = "assisted", .type = engine::KeyType::flag}),
    engine::bind_key<ArcadeResult, &ArcadeResult::score>(
        {.name = "score", .type = engine::KeyType::whole, .range = any_count, .required = true}),
};
constexpr engine::KeyFile<ArcadeResult> arcade_format{arcade_keys, {}};

}  // namespace

ArcadeTable arcade_table_in(const DataFolder& folder) {
  ArcadeTable table;
  for (const engine::Path& path : engine::files_in(folder.arcade(), ".toml")) {
    const engine::Result<ArcadeResult> run = load_stored(arcade_format, path);
    if (run) table.runs.push_back(*run);
    if (!run) table.failures.push_back(run.message());
  }
  std::ranges::sort(table.runs, {},
                    [](const ArcadeResult& run) { return std::pair(-run.score, run.started); });
  return table;
}

engine::Result<> keep_arcade_result(const DataFolder& folder, const ArcadeResult& result) {
  return save_stored(folder.arcade() / fmt::format("{}-{}.toml", result.started, result.seed),
                     arcade_format.write(result));
}

}  // namespace lander
