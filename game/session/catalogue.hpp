#pragma once

#include <span>

#include "game/levels/read_level.hpp"

namespace lander {

/// Where a level's text comes from.
struct LevelSource {
  std::string id;    ///< What opens it again from any folder: a built-in's name, or a full path.
  std::string file;  ///< What messages call it.
  std::optional<engine::Path> path;
  std::string text;  ///< Where there is no path.
  bool built_in = false;
  std::size_t number = 0;  ///< Its place in the campaign, from 1.

  static LevelSource at(const engine::Path& path);

  engine::FileContent read() const;
  ReadOptions read_options(std::optional<std::uint32_t> seed = std::nullopt) const;
};

/// The built-in levels: those in the program, or those in a folder that stands in for them.
class Catalogue {
 public:
  Catalogue() : Catalogue(std::nullopt) {}
  explicit Catalogue(const std::optional<engine::Path>& folder);

  std::span<const LevelSource> campaign() const { return campaign_; }

  /// Today's, by the UTC date.
  static LevelSource daily();

  /// A built-in level's name or `daily`. Anything else is a path.
  LevelSource find(std::string_view name) const;

  /// The campaign's next level; null after its last, and for any other level.
  const LevelSource* after(const LevelSource& source) const;

 private:
  std::vector<LevelSource> campaign_;
};

}  // namespace lander
