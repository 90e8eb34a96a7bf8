#pragma once

#include "game/editor/ui/editor_ui.hpp"
#include "game/scene/scenery.hpp"
#include "game/view/key_hints.hpp"
#include "game/view/world/world_painter.hpp"

namespace lander {

/// Pixels in one unit of the editor's layout, which fits in 410 by 420 units, since the panel takes room.
double editor_ui_scale(Vec2 size, double chosen);

/// The toolbar above the level, and the verdict and hints below it.
void draw_bars(const Canvas& canvas, const EditorUi& ui);

/// Every key of the editor, as a `HelpPage` draws.
double draw_editor_keys(const Canvas& canvas, const Box& box);

/// What can be dragged, what fires what, what is selected, and what the tool is about to do.
void draw_handles(const Canvas& canvas, const EditorUi& ui);

/// "pad 2", "corner 3 of rock 1"
Label name_of(const Shapes& shapes, Handle handle);

/// Draws the level in the editor. It keeps the ground, cut up for drawing, until the level changes.
class EditorView {
 public:
  void draw(const Canvas& canvas, const EditorUi& ui);

 private:
  WorldPainter world_;
  SceneryPtr scenery_;
  std::uint64_t revision_ = 0;
};

}  // namespace lander
