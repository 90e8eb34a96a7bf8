#pragma once

#include "game/view/ground_painter.hpp"
#include "game/view/key_hints.hpp"
#include "game/workshop/workshop.hpp"

namespace lander {

/// Pixels in one unit of the editor's layout, which fits in 410 by 420 units, since the panel takes room.
double workshop_unit(Vec2 size, double ui_scale);

/// Draws the level in the editor. It keeps the ground, cut up for drawing, until the level changes.
class WorkshopView {
 public:
  void draw(const Canvas& canvas, const Workshop& workshop);

 private:
  GroundPainter ground_;
  SceneryPtr scenery_;
  std::uint64_t revision_ = 0;
};

// workshop_handles.cpp
/// What can be dragged, what is selected, and what the tool is about to do.
void draw_handles(const Canvas& canvas, const Workshop& workshop);

// workshop_bars.cpp
/// The toolbar above the level, and the verdict and hints below it.
void draw_bars(const Canvas& canvas, const Workshop& workshop, const KeyNames& keys);
void draw_question(const Canvas& canvas, const Workshop& workshop, const KeyNames& keys);
void draw_way_back(const Canvas& canvas, const Workshop& workshop);

/// "pad 2", "corner 3 of rock 1"
Label name_of(Handle handle);

}  // namespace lander
