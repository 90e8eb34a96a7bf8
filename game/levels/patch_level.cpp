#include "game/levels/patch_level.hpp"

#include "engine/data/encoding.hpp"
#include "engine/toml_edit/toml_patch.hpp"
#include "game/levels/identity.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {
namespace {

using engine::Failure;
using engine::TomlPatch;

void patch_table(TomlPatch& patch, const Design& before, const Design& wanted, std::string_view table) {
  for (const LevelKey& key : keys_of(table)) {
    const TomlPatch::Change change{std::nullopt, key.get(before), key.get(wanted)};
    if (change.from != change.to) patch.change(key, {&change, 1});
  }
}

void patch_objects(TomlPatch& patch, const Design& before, const Design& wanted, std::string_view table) {
  std::vector<TomlPatch::Settings> items;
  for (std::size_t i = 0; i < table_count(wanted, table); ++i)
    items.push_back(keys_to_write(wanted, table, i));
  const engine::Origins origins =
      patch.rearrange(table, table_count(before, table), origins_of(before, wanted, table), items);
  for (const LevelKey& key : keys_of(table)) {
    std::vector<TomlPatch::Change> changes;
    for (std::size_t i = 0; i < origins.size(); ++i) {
      if (!origins[i]) continue;
      TomlPatch::Change change{i, key.get(before, *origins[i]), key.get(wanted, i)};
      if (change.from == change.to) continue;
      // A name or a list that has been emptied is taken out, where the key has a meaning without it.
      if (!key.otherwise.empty() && change.to == key.get(default_design())) change.to = {};
      changes.push_back(std::move(change));
    }
    patch.change(key, changes);
  }
}

std::string patched_text(std::string text, Design before, const Design& wanted) {
  TomlPatch patch(std::move(text), level_tables());
  // The new kind of terrain goes in before the old comes out, so that it takes its place and manner.
  if (wanted.generator && !before.generator) {
    patch.add_table("terrain.generate");
    before.generator.emplace();
  }
  patch_table(patch, before, wanted, "");
  for (const engine::TableInfo& table : level_tables()) {
    if (table.repeats()) {
      patch_objects(patch, before, wanted, table.name);
    } else if (table_count(wanted, table.name) > 0) {
      patch_table(patch, before, wanted, table.name);
    }
  }
  if (before.generator && !wanted.generator) patch.remove_table("terrain.generate");
  return patch.text();
}

}  // namespace

engine::Result<std::string> patch_level(std::string_view original_bytes, const Design& wanted,
                                        const std::string& default_name) {
  const ReadOptions plain{.default_name = default_name};
  const engine::Result<Design> before = read_design(original_bytes, plain);
  if (!before) return Failure{"the file as it stands cannot be read: " + before.message()};

  engine::Diagnostics ignored;
  const engine::DecodedText original = *engine::decode_text(original_bytes, ignored);
  const std::string text = patched_text(original.text, *before, wanted);
  std::optional<std::string> bytes = engine::encode_text(text, original.encoding);
  if (!bytes) return Failure{"one of the level's texts is not valid Unicode"};
  if (bytes->size() > level_size_limit) return Failure{"the file would be larger than the limit of 4 MiB"};
  const engine::Result<Design> after = read_design(*bytes, plain);
  if (!after) return after.failure();
  if (*after != wanted) return Failure{"the new text would not read back as the edited level"};
  return std::move(*bytes);
}

}  // namespace lander
