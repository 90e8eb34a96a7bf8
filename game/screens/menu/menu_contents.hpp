#pragma once

#include "game/scene/scenery.hpp"
#include "game/session/catalogue.hpp"
#include "game/view/cards/medals.hpp"

namespace lander {

/// Neighbouring levels under one heading.
struct Section {
  std::string title;
  std::size_t first = 0;
  std::optional<MedalCount> medals;  ///< Of a chapter of the campaign.
};

/// All that the menu offers to open. Only the campaign has been read: the player's files are known by name.
struct MenuContents {
  /// The arcade and the daily level, the campaign, the player's own, then their packs. An empty pack is there
  /// as its folder.
  std::vector<LevelSource> levels;
  std::vector<Section> sections;
  MedalCount campaign_medals;
  std::vector<engine::Path> replays;  ///< The last attempt, then from the newest.
  std::string own_levels_folder;

  const Section& section_of(std::size_t level) const;

  /// What a bonus level still waits for, such as "opens with 8 golds". Empty for a level that is open.
  std::string lock_on(const LevelSource& source) const;
};

MenuContents list_contents(const Catalogue& catalogue, const std::optional<DataFolder>& folder);

struct LevelCard {
  std::string name;
  std::string briefing;  ///< Or, for a broken level, its first error.
  SceneryPtr scenery;    ///< Null for a broken level.
  Record record;
  std::string standing;      ///< In a few words, how the player has done.
  std::string_view trouble;  ///< In two words, why there is no scenery.
};

LevelCard read_level_card(const LevelSource& source, const std::optional<DataFolder>& folder);

struct ReplayCard {
  std::string path_shown;
  std::string level;
  std::string kind;
  std::string outcome;  ///< Or why it cannot be played.
  bool playable = false;
};

ReplayCard read_replay_card(const engine::Path& path);

}  // namespace lander
