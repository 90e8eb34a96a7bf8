#pragma once

#include <span>

#include "engine/data/key_binding.hpp"
#include "game/levels/design.hpp"

namespace lander {

using LevelKey = engine::Key<Design>;

/// Every key of the level format, once. Those of one table come in the order of a well-kept file.
std::span<const LevelKey> level_keys();
std::span<const LevelKey> keys_of(std::string_view table);

std::span<const engine::TableInfo> level_tables();
engine::TableInfo table_named(std::string_view name);

/// For a person to read: "world", or "pad 2".
std::string item_name(std::string_view table, std::size_t item);

/// How many of that table the design has; the top of the file, named "", is always 1.
std::size_t table_count(const Design& design, std::string_view table);

/// Adds or removes items at the end of a table that repeats, and leaves any other alone.
void resize_table(Design& design, std::string_view table, std::size_t count);

/// A design with every default, and one of each table that is optional.
const Design& default_design();

using KeyValue = std::pair<std::string_view, engine::Value>;

/// The keys of one table that a file has to give: those that are required, or not at their defaults.
std::vector<KeyValue> keys_to_write(const Design& design, std::string_view table, std::size_t item);

}  // namespace lander
