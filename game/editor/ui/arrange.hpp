#pragma once

#include "game/editor/model/editor.hpp"

// The toolbar's commands on a selection. Each is one step of undo, and gives a few words for the author, or
// says why nothing was done.
namespace lander {

using Outcome = engine::Result<std::string>;

Outcome duplicate(Editor& editor, double step);
Outcome mirror(Editor& editor);
Outcome flip(Editor& editor, bool upside_down);
Outcome smooth(Editor& editor);

/// With its middle at the pointer or, with none, where the text puts it.
Outcome paste(Editor& editor, std::string_view text, const std::optional<Pointer>& pointer);

}  // namespace lander
