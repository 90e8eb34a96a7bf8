#pragma once

#include <cstdint>

#include "game/view/canvas.hpp"

namespace lander {

enum class Page : std::uint8_t { levels, replays, settings, controls };
inline constexpr std::size_t page_count = 4;

/// What the menu's layout follows from. The defaults serve for keys that come before the first frame.
struct MenuShape {
  Vec2 size{1280, 720};
  double ui_scale = 1;
  double margin = 32;
  bool compact = false;
  bool narrow = false;
  bool touch = false;

  static MenuShape of(const Canvas& canvas) {
    return {canvas.size,    canvas.ui_scale, canvas.margin(),
            canvas.compact, canvas.narrow(), canvas.keys.touch()};
  }
};

/// Where a page's tabs and items are. Drawing and the mouse share it, so they cannot disagree.
struct MenuLayout {
  MenuShape shape;
  Box frame;  ///< All of the menu, which stays a readable width in a wide window.
  Box tabs;
  Box area;  ///< The items show through this.
  std::size_t columns = 1;
  Vec2 pitch{1, 1};
  double gap = 0;
  double headroom = 0;  ///< Above each row, for its headings.

  static MenuLayout of(Page page, const MenuShape& shape);

  /// The place of an item, once the list has been scrolled by `offset`.
  Box cell(std::size_t row, std::size_t column, double offset) const;

  /// The bar of a setting that is a number.
  Box slider(const Box& row) const;
};

}  // namespace lander
