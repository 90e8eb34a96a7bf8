#pragma once

#include <map>
#include <span>

#include "engine/data/keys.hpp"
#include "engine/toml_edit/text_patch.hpp"
#include "engine/toml_edit/toml_outline.hpp"

// Writes values, and the items between brackets or braces, in the style of those that a text already has.
namespace engine {

/// Changes a value that is not a list of points. Of a pair, only a number that differs is touched.
void replace_value(TextPatch& patch, const TomlItem& item, const Value& from, const Value& to);

/// A point, spaced like `model`, which is a pair or null.
std::string point_like(const TextPatch& patch, const TomlItem* model, Vec2 point);

/// A value for a new key, with any points spaced like `model`.
std::string value_like(const TextPatch& patch, const TomlItem* model, const Value& value);

/// The first `[x, y]` at or within `item`, if there is one.
const TomlItem* first_pair(const TextPatch& patch, const TomlItem& item);

/// New items' text, under the index of the item that they go before.
using Insertions = std::map<std::size_t, std::vector<std::string>>;

void insert_items(TextPatch& patch, const TomlItem& list, const Insertions& insertions);

/// `indices` ascend. Comments stay in place or, where braces forbid that, go above `statement`.
void remove_items(TextPatch& patch, const TomlItem& list, std::span<const std::size_t> indices,
                  std::size_t statement);

/// The text between two of its items on one line, comma included.
std::string_view separator_in(const TextPatch& patch, const TomlItem& list);

}  // namespace engine
