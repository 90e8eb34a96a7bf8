#include "engine/data/key_reference.hpp"

#include <fmt/format.h>

namespace engine {
namespace {

std::string default_text(const KeyInfo& key, const Value& fallback) {
  if (key.required) return "required";
  return key.otherwise.empty() ? fmt::format("`{}`", toml_text(fallback)) : std::string(key.otherwise);
}

std::string key_rows(const Format& format, std::span<const Value> defaults, std::string_view table) {
  std::string rows;
  for (std::size_t i = 0; i < format.keys.size(); ++i) {
    const KeyInfo& key = format.keys[i];
    if (key.table != table) continue;
    rows += fmt::format("| `{}` | {} | {} | {} | {} |\n", key.name, default_text(key, defaults[i]),
                        describe(key), key.unit, key.help);
  }
  return rows.empty() ? rows : "\n| Key | Default | Takes | Unit | Meaning |\n|---|---|---|---|---|\n" + rows;
}

}  // namespace

std::string key_reference(const Format& format, std::span<const Value> defaults) {
  std::string text = "### The top of the file\n" + key_rows(format, defaults, {});
  for (const TableInfo& table : format.tables) {
    text += fmt::format("\n### `{}`\n\n{}", table.heading(), table.help);
    if (table.repeats())
      text += fmt::format(" At most {}; a single `[{}]` also serves.", table.most, table.name);
    text += '\n' + key_rows(format, defaults, table.name);
  }
  return text;
}

}  // namespace engine
