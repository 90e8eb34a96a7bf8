#pragma once

#include <imgui.h>

#include <string_view>

#include "engine/draw/colour.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {

inline ImU32 packed(engine::Colour colour) {
  return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

/// Any text, a level's too: it is never taken as a format or an id.
void show_text(std::string_view text);
void show_text(std::string_view text, engine::Colour colour);

/// A field that grows to hold whatever is typed.
void edit_text(const char* label, std::string& text, bool select_all);

/// A tooltip for the last widget, while the mouse rests on it.
void show_tip(std::string_view text);

/// "world", "pad 2"
std::string heading_of(const engine::TableInfo& table, std::size_t item);

/// A slider for a key that is a number or a pair, with its help as a tooltip. `model` is the design as its
/// file has it, which keeps the slider's span still while it is dragged. True where `value` has changed.
bool slide_key(const LevelKey& key, const Design& model, std::size_t item, engine::Value& value);

/// The same, or the field, list or check box that suits a key of another type.
bool edit_key(const LevelKey& key, const Design& model, std::size_t item, engine::Value& value);

/// A key's value or, where it is left out, what holds in its place.
engine::Value value_in_force(const LevelKey& key, const Design& design, std::span<const Pad> pads,
                             std::size_t item);

}  // namespace lander
