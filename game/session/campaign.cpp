#include "game/session/campaign.hpp"

#include <fmt/format.h>

namespace lander {

Campaign Campaign::read(const Catalogue& catalogue, const std::optional<DataFolder>& folder) {
  Campaign campaign;
  // A broken level stays in the chapter before it.
  std::string chapter = "Campaign";
  for (const LevelSource& source : catalogue.campaign()) {
    const LevelPtr level = read_level(source.read(), source.read_options()).level;
    if (!level) {
      campaign.levels.push_back({source.id, source.id, chapter, source.price, {}});
      continue;
    }
    const Design& design = level->design;
    const Record record = record_or_none(folder, *level);
    chapter = design.chapter.empty() ? "Campaign" : design.chapter;
    campaign.levels.push_back(
        {source.id, design.name, chapter, source.price, award_for(design, record), record.attempts});
  }
  return campaign;
}

MedalCount Campaign::medals() const {
  MedalCount count;
  for (const CampaignLevel& level : levels) count.add(level.award);
  return count;
}

std::vector<std::string> Campaign::unlocked_since(const MedalCount& earlier) const {
  const MedalCount now = medals();
  const auto is_new = [&](const Price& price) { return price.is_paid(now) && !price.is_paid(earlier); };
  std::vector<std::string> unlocked;
  for (const ShipInfo& ship : ships) {
    if (is_new(ship.price)) unlocked.push_back(fmt::format("the ship {}", ship.title));
  }
  for (const CampaignLevel& level : levels) {
    if (level.price && is_new(*level.price)) unlocked.push_back("the bonus level " + level.name);
  }
  return unlocked;
}

}  // namespace lander
