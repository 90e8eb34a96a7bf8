#include "game/document/level_document.hpp"
#include "game/levels/identity.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {
namespace {

auto ground_of(auto& design) {
  return std::tie(design.points, design.generator, design.pads, design.rocks, design.stops);
}

/// Where an item of the old file is in the new one, if it is still there.
std::optional<std::size_t> find_again(std::string_view table, std::size_t item, const Design& before,
                                      const Design& after) {
  if (table_named(table).repeats()) return origins_of(after, before, table).at(item);
  return table_count(after, table) > 0 ? std::optional(item) : std::nullopt;
}

std::string name_of(const LevelKey& key, std::size_t item) {
  return (table_named(key.table).repeats() ? item_name(key.table, item) + ' ' : "").append(key.name);
}

}  // namespace

MergedTuning merge_tuning(const Design& old_file, const Design& tuned, const Design& new_file) {
  MergedTuning result;
  Design base = old_file;
  Design merged = new_file;
  if (replaces_drawn_ground(old_file, tuned)) {
    const bool clashes = ground_of(old_file) != ground_of(new_file);
    (clashes ? result.dropped : result.kept).emplace_back("the new terrain");
    if (!clashes) ground_of(merged) = ground_of(tuned);
    ground_of(base) = ground_of(tuned);
  }

  for (const LevelKey& key : level_keys()) {
    for (std::size_t item = 0; item < table_count(tuned, key.table); ++item) {
      const engine::Value mine = key.get(tuned, item);
      if (mine == key.get(base, item)) continue;
      const std::optional<std::size_t> now = find_again(key.table, item, base, new_file);
      if (now && mine == key.get(new_file, *now)) continue;
      const bool clashes = !now || key.get(base, item) != key.get(new_file, *now);
      (clashes ? result.dropped : result.kept).push_back(name_of(key, item));
      if (!clashes) key.set(merged, mine, *now);
    }
  }

  if (!result.kept.empty() && build_level(merged).level) result.design = std::move(merged);
  if (result.design) return result;
  result.dropped.insert(result.dropped.end(), result.kept.begin(), result.kept.end());
  result.kept.clear();
  return result;
}

}  // namespace lander
