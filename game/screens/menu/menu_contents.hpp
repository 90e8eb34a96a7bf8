#pragma once

#include "game/profile/records.hpp"
#include "game/session/catalogue.hpp"
#include "game/session/scenery.hpp"

namespace lander {

/// All that the menu offers to open, by name alone.
struct MenuContents {
  std::vector<LevelSource> levels;    ///< The campaign, the daily level, then the player's own.
  std::vector<engine::Path> replays;  ///< The last attempt, then from the newest.
  std::string own_levels_folder;
};

MenuContents list_contents(const Catalogue& catalogue, const std::optional<DataFolder>& folder);

struct LevelCard {
  std::string name;
  std::string briefing;  ///< Or, for a broken level, its first error.
  SceneryPtr scenery;    ///< Null for a broken level.
  Record record;
};

LevelCard read_level_card(const LevelSource& source, const std::optional<DataFolder>& folder);

struct ReplayCard {
  std::string path_shown;
  std::string level;
  std::string kind;
  std::string outcome;  ///< Or why it cannot be played.
  bool playable = false;
};

ReplayCard read_replay_card(const engine::Path& path, const DataFolder& folder);

}  // namespace lander
