#include "game/screens/menu/menu_contents.hpp"

#include <cassert>

#include "game/profile/shared_flights.hpp"
#include "game/session/campaign.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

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

std::string score_in_words(const Record& record) {
  if (!record.best_score && record.medal != Medal::none) return "by checkpoints";
  if (!record.best_score) return record.attempts > 0 ? "not landed" : "not flown";
  return fmt::format("{}{}", with_commas(*record.best_score).view(), record.assisted ? " assisted" : "");
}

std::string standing_on(const LevelSource& source, const Record& record,
                        const std::optional<DataFolder>& folder) {
  if (folder && source.arcade) {
    const ArcadeTable table = arcade_table_in(*folder, *source.arcade);
    if (!table.unfinished.empty()) return fmt::format("left at site {}", table.unfinished.front().site());
    if (!table.runs.empty()) return score_in_words(table.best);
  }
  if (folder && source.day) {
    if (const std::int64_t days = streak_in(*folder).value_or(Streak{}).days_on(*source.day); days > 0)
      return fmt::format("{}, streak {}", score_in_words(record), days);
  }
  return score_in_words(record);
}

void begin_section(MenuContents& contents, std::string title) {
  contents.sections.push_back({std::move(title), contents.levels.size()});
}

void add_campaign(MenuContents& contents, const Catalogue& catalogue,
                  const std::optional<DataFolder>& folder) {
  const Campaign campaign = Campaign::read(catalogue, folder);
  for (std::size_t i = 0; const CampaignLevel& level : campaign.levels) {
    if (!contents.sections.back().medals || contents.sections.back().title != level.chapter) {
      begin_section(contents, level.chapter);
      contents.sections.back().medals = MedalCount{};
    }
    contents.levels.push_back(catalogue.campaign()[i++]);
    contents.sections.back().medals->add(level.award);
  }
  contents.campaign_medals = campaign.medals();
  // A single chapter, after the section for the arcade, would only repeat the total.
  if (contents.sections.size() == 2) contents.sections.back().medals.reset();
}

/// Each sub-folder of the pack has a heading of its own, such as "tour/moon".
void add_pack(MenuContents& contents, const engine::Path& folder) {
  const std::shared_ptr<const Pack> pack = Pack::in(folder);
  if (pack->files.empty()) {
    begin_section(contents, folder.filename().string());
    contents.levels.push_back(LevelSource::at(folder));
  }
  for (std::size_t i = 0; i < pack->files.size(); ++i) {
    const engine::Path inner = pack->files[i].parent_path();
    if (i == 0 || inner != pack->files[i - 1].parent_path())
      begin_section(contents, inner.lexically_relative(folder.parent_path()).generic_string());
    contents.levels.push_back(LevelSource::in_pack(pack, i));
  }
}

void add_own_levels(MenuContents& contents, const engine::Path& folder) {
  std::vector<engine::Path> loose = in_order_of_names(engine::files_in(folder, ".toml"));
  // An archive gets a card, which says what to do with it.
  std::ranges::move(in_order_of_names(archives_in(folder)), std::back_inserter(loose));
  if (!loose.empty()) begin_section(contents, "Your levels");
  for (const engine::Path& path : loose) contents.levels.push_back(LevelSource::at(path));
  for (const engine::Path& path : in_order_of_names(engine::folders_in(folder))) add_pack(contents, path);
}

}  // namespace

const Section& MenuContents::section_of(std::size_t level) const {
  assert(level < levels.size());
  return *std::prev(std::ranges::upper_bound(sections, level, {}, &Section::first));
}

std::string MenuContents::lock_on(const LevelSource& source) const {
  if (!source.price || source.price->is_paid(campaign_medals)) return "";
  return "opens with " + source.price->in_words();
}

MenuContents list_contents(const Catalogue& catalogue, const std::optional<DataFolder>& folder) {
  MenuContents contents;
  begin_section(contents, "New each time");
  contents.levels = {Catalogue::arcade(ArcadeKind::peaks), catalogue.find("daily"),
                     Catalogue::arcade(ArcadeKind::caves), catalogue.find("daily-mission")};
  add_campaign(contents, catalogue, folder);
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
  if (has_archive_name(file))
    return {.name = file, .briefing = std::string(archive_message), .trouble = "unpack it"};
  const LoadedLevel loaded = read_level(source.read(), source.read_options());
  if (!loaded.level)
    return {.name = file, .briefing = loaded.diagnostics.front().sentence(), .trouble = "has errors"};
  const Record record = record_or_none(folder, *loaded.level);
  return {loaded.level->design.name, loaded.level->design.briefing, scenery_of(loaded.level), record,
          standing_on(source, record, folder)};
}

ReplayCard read_replay_card(const engine::Path& path) {
  const engine::Result<Verified> verified = load_replay(path).playable();
  if (!verified)
    return {engine::with_tilde(path), path.filename().string(), "cannot be played", verified.message(),
            false};
  const Marks marks = verified->replay.marks;
  engine::Label outcome = clock_reading(verified->end.time());
  if (verified->end.phase == Phase::landed) {
    outcome.add("  landed, {}", with_commas(verified->score).view());
  } else {
    outcome.add("  {}", verified->end.ended() ? "crashed" : "unfinished");
  }
  outcome.add("{}{}", marks.practice ? ", practice" : "", marks.assisted ? ", assisted" : "");
  return {engine::with_tilde(path), verified->replay.level->design.name, title_of_replay(path, *verified),
          std::string(outcome.view()), true};
}

}  // namespace lander
