#pragma once

#include <span>

#include "game/levels/read_level.hpp"
#include "game/profile/arcade_table.hpp"
#include "game/profile/awards.hpp"
#include "game/profile/last_visit.hpp"
#include "game/profile/streak.hpp"
#include "game/session/pack.hpp"

namespace lander {

/// Where a level's text comes from.
struct LevelSource {
  std::string id;    ///< What opens it again from any folder: a built-in's name, or a full path.
  std::string file;  ///< What messages call it.
  std::optional<engine::Path> path;
  std::string text;  ///< Where there is no path.
  bool built_in = false;
  std::size_t number = 0;  ///< Its place in its pack, or else in the campaign, from 1.
  std::shared_ptr<const Pack> pack;
  std::optional<Day> day;        ///< Of a daily level.
  std::optional<Price> price{};  ///< Of a bonus level.
  std::optional<ArcadeKind> arcade{};

  static LevelSource at(const engine::Path& path);
  static LevelSource in_pack(const std::shared_ptr<const Pack>& pack, std::size_t index);
  static LevelSource of_arcade(ArcadeKind kind, const Design& site);

  /// The full path of its pack's folder.
  std::optional<std::string> pack_id() const {
    return pack ? std::optional(at(pack->folder).id) : std::nullopt;
  }
  /// The level that a replay carries has no id, and may ask anything for its medals.
  LevelOrigin origin() const { return built_in && !id.empty() ? LevelOrigin::built_in : LevelOrigin::other; }
  bool in_campaign() const { return built_in && number > 0; }
  bool is_folder() const { return path && engine::is_folder(*path); }

  engine::FileContent read() const;
  ReadOptions read_options(std::optional<std::uint32_t> seed = std::nullopt) const;
};

/// The built-in levels: those in the program, or those in a folder that stands in for them. Bonus levels come
/// last, in files named `NN-bonus-name.toml`.
class Catalogue {
 public:
  Catalogue() : Catalogue(std::nullopt) {}
  explicit Catalogue(const std::optional<engine::Path>& folder);

  std::span<const LevelSource> campaign() const { return campaign_; }

  /// What stands for an arcade run in a list of levels.
  static LevelSource arcade(ArcadeKind kind);

  /// A built-in level's name, or `daily` or `daily-mission`, which go by the UTC date. Anything else is a
  /// path.
  LevelSource find(std::string_view name) const;

  /// The level last played. It stands alone if its pack no longer has it.
  LevelSource find_again(const LastLevel& last) const;

  /// The next level of its pack or of the campaign; nothing after the last, and for any other level. It
  /// never leads to a bonus level.
  std::optional<LevelSource> after(const LevelSource& source) const;
  bool has_after(const LevelSource& source) const;

  /// Whether it is the last level of the campaign.
  bool ends_with(const LevelSource& source) const {
    return source.in_campaign() && !source.price && !has_after(source);
  }

 private:
  std::vector<LevelSource> campaign_;
};

}  // namespace lander
