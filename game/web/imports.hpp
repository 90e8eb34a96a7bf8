#pragma once

#include "game/profile/records.hpp"
#include "game/session/level_file.hpp"

// Levels and flights that come to the page from outside. What fails leaves nothing behind.
namespace lander {

/// A file that was dropped or picked. It joins the player's levels or replays, unless it is there already.
engine::Result<OpenedLevel> import_file(const DataFolder& folder, const std::string& name,
                                        const std::string& bytes);

/// A level from a link is not stored, but one that the player has already is opened as their own.
LevelSource linked_source(const DataFolder& folder, const std::string& name, const std::string& bytes);

/// How many files were new or better, and why each of the others that were wanted was not taken.
struct Merged {
  int levels = 0;
  int records = 0;
  int replays = 0;
  std::vector<std::string> failures;
};

/// Adds another data folder's levels, records, replays, arcade runs and streak to the player's own. It
/// replaces no level or replay, and no better record. A second time, it changes nothing.
Merged merge_folders(const DataFolder& theirs, const DataFolder& mine);

}  // namespace lander
