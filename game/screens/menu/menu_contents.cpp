#include "game/screens/menu/menu_contents.hpp"

#include <cassert>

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

Record record_in(const std::optional<DataFolder>& folder, const Level& level) {
  const engine::Result<Record> record = folder ? folder->record_of(level) : Record{};
  return record ? *record : Record{};
}

void begin_section(MenuContents& contents, std::string title) {
  contents.sections.push_back({std::move(title), contents.levels.size()});
}

void add_level(MenuContents& contents, LevelSource source) {
  contents.levels.push_back(std::move(source));
  ++contents.sections.back().count;
}

void add_campaign(MenuContents& contents, const Catalogue& catalogue,
                  const std::optional<DataFolder>& folder) {
  std::string title = "Campaign";
  for (const LevelSource& source : catalogue.campaign()) {
    // A broken level stays in the chapter before it.
    const LevelPtr level = read_level(source.read(), source.read_options()).level;
    if (level) title = level->design.chapter.empty() ? "Campaign" : level->design.chapter;
    if (contents.sections.empty() || contents.sections.back().title != title) {
      begin_section(contents, title);
      contents.sections.back().medals = MedalCount{};
    }
    add_level(contents, source);
    const Award award = level ? award_for(level->design, record_in(folder, *level)) : Award{};
    contents.sections.back().medals->add(award);
    contents.campaign_medals.add(award);
  }
  // The total says it all.
  if (contents.sections.size() == 1) contents.sections.front().medals.reset();
}

void add_own_levels(MenuContents& contents, const engine::Path& folder) {
  const std::vector<engine::Path> loose = in_order_of_names(engine::files_in(folder, ".toml"));
  if (!loose.empty()) begin_section(contents, "Your levels");
  for (const engine::Path& path : loose) add_level(contents, LevelSource::at(path));

  for (const engine::Path& path : in_order_of_names(engine::folders_in(folder))) {
    const std::shared_ptr<const Pack> pack = Pack::in(path);
    begin_section(contents, path.filename().string());
    for (std::size_t i = 0; i < pack->files.size(); ++i) add_level(contents, LevelSource::in_pack(pack, i));
    if (pack->files.empty()) add_level(contents, LevelSource::at(path));
  }
}

}  // namespace

Award award_for(const Design& design, const Record& record) {
  if (!record.best_score) return {};
  return {medal_for(design, *record.best_score), is_ace(design, *record.best_score)};
}

void MedalCount::add(Award award) {
  ++levels;
  ++by_medal[static_cast<std::size_t>(award.medal)];
  if (award.ace) ++aces;
}

const Section& MenuContents::section_of(std::size_t level) const {
  assert(level < levels.size());
  return *std::prev(std::ranges::upper_bound(sections, level, {}, &Section::first));
}

MenuContents list_contents(const Catalogue& catalogue, const std::optional<DataFolder>& folder) {
  MenuContents contents;
  add_campaign(contents, catalogue, folder);
  begin_section(contents, "Today");
  add_level(contents, Catalogue::daily());
  if (!folder) return contents;

  add_own_levels(contents, folder->levels());
  contents.replays = replays_in(*folder);
  contents.own_levels_folder = engine::with_tilde(folder->levels());
  return contents;
}

LevelCard read_level_card(const LevelSource& source, const std::optional<DataFolder>& folder) {
  const std::string file = engine::Path(source.file).filename().string();
  if (source.is_folder())
    return {.name = file, .briefing = std::string(empty_pack_message), .trouble = "no levels"};
  const LoadedLevel loaded = read_level(source.read(), source.read_options());
  if (!loaded.level)
    return {.name = file, .briefing = loaded.diagnostics.front().sentence(), .trouble = "has errors"};
  return {loaded.level->design.name, loaded.level->design.briefing, scenery_of(loaded.level),
          record_in(folder, *loaded.level)};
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
