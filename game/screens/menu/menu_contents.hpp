#pragma once

#include "game/profile/records.hpp"
#include "game/session/catalogue.hpp"
#include "game/session/scenery.hpp"

namespace lander {

struct LevelCard {
  LevelSource source;
  std::string name;
  std::string briefing;  ///< Or, for a broken level, its first error.
  SceneryPtr scenery;    ///< Null for a broken level.
  Record record;
};

struct ReplayCard {
  engine::Path path;
  std::string path_shown;
  std::string level;
  std::string kind;
  std::string outcome;  ///< Or why it cannot be played.
  bool playable = false;
};

/// All that the menu offers to open.
struct MenuContents {
  std::vector<LevelCard> levels;  ///< The campaign, the daily level, then the player's own.
  std::vector<ReplayCard> replays;
  std::string own_levels_folder;
};

/// Reads every level, record and replay, so it belongs on another thread than the frame's.
MenuContents read_contents(const Catalogue& catalogue, const std::optional<DataFolder>& folder);

}  // namespace lander
