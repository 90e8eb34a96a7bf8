#pragma once

#include <imgui.h>

#include <string_view>

#include "engine/widgets/number_field.hpp"
#include "engine/widgets/text.hpp"
#include "game/editor/model/editor.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {

using engine::edit_number;
using engine::edit_numbers;
using engine::NumberChange;
using engine::NumberField;
using engine::show_text;
using engine::show_tip;
using engine::stop_typing;
using engine::typed_number_refusal;

inline ImU32 packed(engine::Colour colour) {
  return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

/// A button that is greyed out unless it is `enabled`.
bool button(const char* label, bool enabled, const ImVec2& size = {});

/// The widget that suits a key. `model` is the design as its file has it, which keeps a slider's span still
/// while it is dragged. True where `value` has changed.
bool edit_key(const LevelKey& key, const Design& model, std::size_t item, engine::Value& value);

/// A key's value or, where it is left out, what holds in its place.
engine::Value value_in_force(const LevelKey& key, const Design& design, std::span<const Pad> pads,
                             std::size_t item);

/// The editor's widgets for the keys of one table, or of one item of it, that are not dragged in the world.
void show_editor_keys(Editor& editor, std::string_view table, std::size_t item = 0);

/// A stop's keys, and the buttons that move it in the order or remove it.
void show_stop(Editor& editor, std::size_t stop);

}  // namespace lander
