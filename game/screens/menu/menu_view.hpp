#pragma once

#include "game/screens/menu/menu_screen.hpp"

namespace lander {

/// Fills the canvas with the menu, as it was last laid out. Only a `desktop` has folders to tell of.
void draw_menu(const Canvas& canvas, const MenuScreen& menu, bool desktop);

/// What is inside the frame of a level's card. Nothing until the card has been read.
void draw_level_card(const Canvas& canvas, const MenuScreen& menu, std::size_t item);

/// The headings above the levels' cards in view.
void draw_level_headings(const Canvas& canvas, const MenuScreen& menu);

/// All of a level, in its own colours, squeezed to fill `box`.
void draw_thumbnail(const Canvas& canvas, const Box& box, const Scenery& scenery);

}  // namespace lander
